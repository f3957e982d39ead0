<script setup lang="ts">
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'

const session = useSession()

// Without the network there is only no picture; the page behind the link explains.
session.restore().catch(() => undefined)
</script>

<template>
  <RouterLink to="/account" class="felt-link" data-test="account">
    <SeatAvatar v-if="session.user" :user="session.user" />
    <AppIcon v-else name="person" />
    <span :class="{ known: session.token }">{{
      $t(session.token ? 'account.short' : 'account.signIn')
    }}</span>
  </RouterLink>
</template>

<style scoped>
.avatar {
  margin-right: 0.375rem;
}

/* The picture has to do alone, while a screen reader still gets the word. */
@media (max-width: 374px) {
  .known {
    font-size: 0;
  }
}
</style>
