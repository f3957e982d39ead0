<script setup lang="ts">
import { computed } from 'vue'
import type { Seat } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import SeatAvatar from './SeatAvatar.vue'
import { nameInSentence } from './names'
import RemarkBubble from '../remarks/RemarkBubble.vue'
import { isPerson } from '../table/roles'

const props = defineProps<{ seats: Seat[]; isAwaited: boolean }>()

const ICONS = { ready: 'check', autoplay: 'robot', away: 'offline', waiting: 'clock' } as const

function stateOf({ ready, autoplay, connected }: Seat): keyof typeof ICONS {
  if (ready) return 'ready'
  if (autoplay) return 'autoplay'
  return connected ? 'waiting' : 'away'
}

const people = computed(() =>
  props.seats.flatMap((seat, index) =>
    isPerson(seat)
      ? [{ seat, index, name: nameInSentence(seat, index), state: stateOf(seat) }]
      : [],
  ),
)
</script>

<template>
  <div class="marks" data-test="readiness">
    <span
      v-for="{ seat, index, name, state } in people"
      :key="index"
      class="person"
      :class="state"
      role="img"
      :aria-label="isAwaited ? $t(`readiness.${state}`, { name }) : name"
    >
      <SeatAvatar :seat="seat" :index="index" />
      <span v-if="isAwaited" class="mark"><AppIcon :name="ICONS[state]" /></span>
      <RemarkBubble :seat="index" above />
    </span>
  </div>
</template>

<style scoped>
.marks {
  display: flex;
  flex: none;
  margin-right: 0.25rem;
}

.person {
  position: relative;
  margin-right: 0.125rem;
  font-size: 0.9375rem;
}

.mark {
  position: absolute;
  bottom: -0.6875rem;
  left: calc(50% - 0.5rem);
  display: flex;
  align-items: center;
  justify-content: center;
  width: 1rem;
  height: 1rem;
  border-radius: 50%;
  background: var(--paper-sunk);
  box-shadow: 0 0 0 1.5px var(--paper);
  color: var(--ink-soft);
  font-size: 0.625rem;
}

.mark .icon {
  stroke-width: 2.6;
}

.ready .mark {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
