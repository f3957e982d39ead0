<script setup lang="ts">
import { computed } from 'vue'
import { useTableSession } from '@/game-kit/table/session'
import AppIcon, { type IconName } from '@/shared/ui/AppIcon.vue'
import { useMenuPage } from './menu-page'
import { isQueueStage } from './queue'
import { lostSeats, type Interruption } from './roles'

const props = defineProps<{ interruption: Interruption }>()
const table = useTableSession()
const page = useMenuPage()

/** Someone who could be a player without their sign-in is asked which they are. */
function join() {
  if (table.snapshot && lostSeats(table.snapshot).length > 0) page.value = 'claim'
  else void table.command('queue')
}

const REMEDIES: Partial<Record<Interruption | 'waiting', { icon: IconName; run(): unknown }>> = {
  left: { icon: 'person', run: () => table.command('join') },
  displaced: { icon: 'person', run: () => table.command('join') },
  latecomer: { icon: 'plus', run: join },
  waiting: { icon: 'close', run: () => table.command('queue', { on: false }) },
  lost: { icon: 'person', run: () => (page.value = 'claim') },
  resume: { icon: 'play', run: () => table.command('resume') },
  autoplay: { icon: 'robot', run: () => table.command('autoplay', { on: false }) },
}
const kind = computed(() => (isQueueStage(props.interruption) ? 'waiting' : props.interruption))
const remedy = computed(() => REMEDIES[kind.value])
</script>

<template>
  <button
    v-if="remedy"
    type="button"
    class="remedy"
    :class="kind"
    :data-test="`remedy-${kind}`"
    @click="remedy.run"
  >
    <AppIcon :name="remedy.icon" />{{ $t(`interruptions.remedies.${kind}`) }}
  </button>
</template>

<style scoped>
.remedy {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  max-width: 21rem;
  min-height: max(44px, 3rem);
  margin-top: 0.1875rem;
  padding: 0 0.5rem;
  border-radius: var(--radius);
  background: var(--brass-plate);
  box-shadow:
    inset 0 1px rgba(255, 255, 255, 0.6),
    0 0.1875rem 0.5rem rgba(0, 0, 0, 0.35);
  color: var(--on-brass);
  font-size: 1.125rem;
  font-weight: 700;
  line-height: 1.15;
}

/* Few want these, and nobody should be tempted. */
.lost,
.waiting {
  flex: 0 1 auto;
  padding: 0 1rem;
  background: none;
  box-shadow: inset 0 0 0 1px var(--brass-dull);
  color: inherit;
  font-size: 1rem;
}

.icon {
  margin-right: 0.375rem;
}
</style>
