<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'

defineProps<{ isConnected: boolean }>()
</script>

<template>
  <span
    class="presence"
    :class="{ connected: isConnected }"
    role="img"
    :aria-label="$t(isConnected ? 'presence.connected' : 'presence.disconnected')"
  >
    <AppIcon v-if="!isConnected" name="offline" />
  </span>
</template>

<style scoped>
.presence {
  display: flex;
  flex: none;
  margin-left: 0.125rem;
  color: #ffb4a0;
  font-size: 0.6875rem;
}

.connected {
  width: 0.4375rem;
  height: 0.4375rem;
  border-radius: 50%;
  background: #7fe0a5;
  box-shadow: 0 0 0.25rem rgba(127, 224, 165, 0.7);
}

.icon {
  stroke-width: 2.4;
}
</style>
