<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'

defineProps<{ move: string; reason: string }>()
defineEmits<{ follow: [] }>()
</script>

<template>
  <div class="note paper" data-test="hint">
    <AppIcon name="hint" />
    <p dir="auto">
      <b>{{ move }}</b>
      <span v-if="reason" class="small-print">{{ reason }}</span>
    </p>
    <button type="button" class="text-button" @click="$emit('follow')">
      {{ $t('generic.follow') }}
    </button>
  </div>
</template>

<style scoped>
.note {
  display: flex;
  flex: none;
  align-items: center;
  align-self: center;
  margin: 0.25rem 0.5rem;
  padding: 0 0.25rem 0 0.625rem;
  border-radius: var(--radius);
  box-shadow: 0 0.25rem 0.75rem rgba(0, 0, 0, 0.35);
}

.icon {
  color: var(--accent);
}

p {
  display: grid;
  padding: 0.25rem 0.5rem;
  line-height: 1.25;
  word-break: break-word;
}

button {
  flex: none;
  min-width: var(--touch);
  padding: 0 0.5rem;
}
</style>
