<script setup lang="ts">
import { watch } from 'vue'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useOwnCircles } from './store'

const session = useSession()
const own = useOwnCircles()

// Without the network it shows what is stored; the page behind the link explains.
watch(
  () => session.token,
  () => own.refresh().catch(() => undefined),
  { immediate: true },
)
</script>

<template>
  <RouterLink
    :to="own.homePath ?? '/circles'"
    class="circle-link"
    :class="{ joined: own.lastVisited }"
    data-test="circle-link"
  >
    <AppIcon name="house" />
    <span v-if="own.lastVisited" class="for-readers">{{ $t('circle.yours') }}</span>
    <bdi v-if="own.lastVisited" class="one-line">{{ own.lastVisited.name }}</bdi>
    <span v-else>{{ $t('circle.start') }}</span>
    <AppIcon v-if="own.lastVisited" name="next" />
  </RouterLink>
</template>

<style scoped>
.circle-link {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  min-width: 0;
  min-height: 2.75rem;
  padding: 0 0.625rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--felt-well);
  color: var(--brass-bright);
  font-size: 1rem;
  font-weight: 600;
}

.icon:first-child {
  margin-right: 0.5rem;
}

.joined {
  background: var(--brass-plate);
  color: var(--on-brass);
  font-size: 1.0625rem;
}
</style>
