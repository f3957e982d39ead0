<script setup lang="ts">
import { useSession } from '@/shared/session'
import KeptGuests from './KeptGuests.vue'

defineProps<{ afterSwitch?: () => unknown }>()
const session = useSession()
</script>

<template>
  <!-- For someone who is not signed in: why not, and whom they have been here before. -->
  <div v-if="!session.token" class="ways-back spaced">
    <p v-if="session.signedOut" class="caution" role="status" data-test="signed-out">
      <b>{{ $t('signedOut.title') }}</b>
      {{ $t(`signedOut.${session.signedOut}`) }}
    </p>
    <KeptGuests :after-switch="afterSwitch" />
  </div>
</template>

<style scoped>
.ways-back {
  margin-bottom: 0.5rem;
}

.ways-back:empty {
  display: none;
}

b {
  display: block;
}
</style>
