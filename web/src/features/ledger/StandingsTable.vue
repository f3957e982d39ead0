<script setup lang="ts">
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { glazeOf, personName } from '@/game-kit/seats/names'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import type { Standing } from './api'
import { placeOf } from './standings'

/** With `most`, it shows that many from the top, and the viewer. */
const props = defineProps<{ standings: Standing[]; most?: number }>()
const session = useSession()

const isShown = ({ user }: Standing, index: number) =>
  index < (props.most ?? Infinity) || user.id === session.user?.id
</script>

<template>
  <ol data-test="ledger-standings">
    <li
      v-for="each in standings.filter(isShown)"
      :key="each.user.id"
      :class="{ first: placeOf(standings, each) === 1 }"
    >
      <span class="place">{{ placeOf(standings, each) }}</span>
      <SeatAvatar :user="each.user" :index="glazeOf(each.user)" />
      <p class="who">
        <bdi class="one-line">{{ personName(each.user) }}</bdi>
        <small v-if="each.user.id === session.user?.id">{{ $t('ledger.you') }}</small>
      </p>
      <p class="figures">
        <span>{{ $t('ledger.roundCount', each.rounds) }}</span>
        <span>{{ $t('ledger.winCount', each.wins) }}</span>
        <span v-if="each.bot_rounds && !most">
          <AppIcon name="robot" /> {{ $t('ledger.botRounds', each.bot_rounds) }}
        </span>
      </p>
      <SignedPoints :points="each.points" />
    </li>
  </ol>
</template>

<style scoped>
li {
  display: grid;
  grid-gap: 0 0.5rem;
  grid-template-areas: 'place avatar who points' 'place avatar figures points';
  grid-template-columns: minmax(1.125rem, auto) auto minmax(0, 1fr) auto;
  align-items: center;
  padding: 0.375rem 0.5rem;
  font-size: 1.25rem;
}

.large-type li {
  grid-template-areas: 'place avatar who points' 'place avatar figures figures';
  padding: 0.375rem 0.25rem;
}

.avatar {
  grid-area: avatar;
}

b {
  grid-area: points;
}

li + li {
  border-top: 1px solid var(--rule);
}

.first {
  border-radius: var(--radius);
  background: var(--paper-raised);
  box-shadow: inset 0 0 0 1px var(--brass);
}

.first + li {
  margin-top: 0.125rem;
  border-top: 0;
}

.place {
  grid-area: place;
  color: var(--ink-soft);
  font-family: var(--font-brush);
  text-align: center;
}

.who {
  display: flex;
  grid-area: who;
  align-items: center;
  font-size: 1.0625rem;
  font-weight: 600;
  line-height: 1.3;
}

small {
  flex: none;
  margin-left: 0.375rem;
  padding: 0 0.375rem;
  border-radius: 1rem;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 0.75rem;
}

.figures {
  display: flex;
  flex-wrap: wrap;
  grid-area: figures;
  color: var(--ink-soft);
  font-size: 0.875rem;
  line-height: 1.3;
}

.figures span:not(:last-child) {
  margin-right: 0.625rem;
}

.icon {
  margin-top: -0.25em;
  font-size: 0.8125rem;
}
</style>
