<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'

defineProps<{ title: string; text: string; pending: string; acceptLabel: string }>()
defineEmits<{ answer: [accept: boolean] }>()

/** It has been folded away, to get at the cards under it. */
const isPostponed = ref(false)
</script>

<template>
  <button v-if="isPostponed" type="button" class="folded paper" @click="isPostponed = false">
    <AppIcon name="person" />{{ pending }}
  </button>
  <!-- At the top and not modal, so that a tap meant for a card cannot give a hand away. -->
  <section v-else class="request paper" data-test="seat-request">
    <div class="words" role="alert">
      <h2>{{ title }}</h2>
      <p>{{ text }}</p>
    </div>
    <VanButton @click="isPostponed = true">{{ $t('lostSeat.later') }}</VanButton>
    <VanButton @click="$emit('answer', false)">{{ $t('lostSeat.refuse') }}</VanButton>
    <VanButton type="primary" @click="$emit('answer', true)">{{ acceptLabel }}</VanButton>
  </section>
</template>

<style scoped>
.request,
.folded {
  border: 1px solid var(--brass);
  border-radius: var(--radius-large);
  box-shadow: var(--shadow);
  pointer-events: auto;
}

.request {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  padding: 0.75rem 0.875rem;
}

.folded {
  justify-self: center;
  min-height: var(--touch);
  padding: 0 0.75rem;
  font-size: 0.875rem;
  font-weight: 600;
}

.icon {
  margin-right: 0.25rem;
  color: var(--accent);
}

.words {
  grid-column: 1 / -1;
  overflow-wrap: break-word;
}

h2 {
  margin-bottom: 0.25rem;
  font-size: 1.125rem;
}

p {
  font-size: 0.9375rem;
}

.van-button {
  padding: 0.25rem;
  font-size: 1rem;
}
</style>
