<script setup lang="ts">
import type { Seat, Snapshot } from '@/shared/api/types'
import SeatAvatar from './SeatAvatar.vue'
import { seatName, signed } from './names'
import PresenceMark from './PresenceMark.vue'
import { isPerson } from '../table/roles'
import SeatState from './SeatState.vue'
import TurnClock from './TurnClock.vue'

defineProps<{
  seat: Seat
  index: number
  cardCount?: number
  isDealer?: boolean
  isOnTurn: boolean
  clock: Snapshot['clock']
}>()
</script>

<template>
  <div class="plate" :class="{ 'on-turn': isOnTurn, absent: isPerson(seat) && !seat.connected }">
    <div class="portrait">
      <SeatAvatar :seat="seat" :index="index" />
      <TurnClock v-if="clock && isOnTurn" class="fill" :clock="clock" />
      <span v-if="isDealer" class="dealer" role="img" :aria-label="$t('table.dealer')">
        {{ $t('table.dealerMark') }}
      </span>
    </div>
    <div class="details">
      <p class="who">
        <bdi class="one-line">{{ seatName(seat, index) }}</bdi>
        <PresenceMark v-if="isPerson(seat)" :is-connected="seat.connected" />
      </p>
      <p class="figures">
        <span class="for-readers">{{ $t('table.score') }}</span>
        <b data-test="score">{{ signed(seat.score) }}</b>
        <span
          v-if="cardCount !== undefined"
          class="held"
          role="img"
          :aria-label="$t('table.cardsHeld', { n: cardCount })"
        >
          {{ cardCount }}
        </span>
      </p>
    </div>
    <slot name="aside" />
    <SeatState :seat="seat" />
  </div>
</template>

<style scoped>
.plate {
  position: relative;
  display: flex;
  align-items: center;
  height: 2.625rem;
  padding: 0 0.375rem 0 0.25rem;
  border-radius: 1.3125rem 0.625rem 0.625rem 1.3125rem;
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px rgba(255, 255, 255, 0.07);
}

.plate::after {
  content: '';
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border: 2px solid var(--brass);
  border-radius: inherit;
  box-shadow: 0 0 0.75rem var(--brass-line);
  opacity: 0;
  transition: opacity 0.25s;
  will-change: opacity;
}

.on-turn::after {
  opacity: 1;
}

.portrait {
  position: relative;
  z-index: 1;
  font-size: 1.25rem;
}

.dealer {
  position: absolute;
  top: -0.4375rem;
  left: -0.375rem;
  width: 1.125rem;
  border-radius: 0.25rem;
  background: var(--cinnabar);
  box-shadow: 0 0 0 1px var(--brass);
  color: var(--on-cinnabar);
  font: 0.8125rem/1.125rem var(--font-brush);
  text-align: center;
}

.details {
  flex: 1;
  min-width: 0;
  margin-left: 0.3125rem;
  font-size: 0.8125rem;
  line-height: 1.25;
}

.absent .avatar {
  filter: grayscale(1);
}

.who,
.figures {
  display: flex;
  align-items: center;
  justify-content: space-between;
  font-variant-numeric: tabular-nums;
  white-space: nowrap;
}

b {
  color: var(--brass-bright);
}

.held {
  display: flex;
  align-items: center;
  color: var(--on-felt-soft);
  font-size: 0.75rem;
}

.held::before {
  content: '';
  width: 0.5625em;
  height: 0.9375em;
  margin-right: 0.375em;
  border: 1px solid;
  border-radius: 2px;
  background: var(--card-back);
  box-shadow: -2px 1px rgba(195, 214, 201, 0.6);
  transform: rotate(10deg);
}

.tag {
  position: absolute;
  z-index: 1;
  bottom: -0.3125rem;
  left: 1.3125rem;
  transform: translateX(-50%);
}

/* The picture and its tag leave the room to the name and the figures. */
.large-type .portrait,
.large-type .tag {
  --larger: 0px;
}

.large-type .who {
  --larger: 0.1875rem;

  font-size: 0.8125rem;
  letter-spacing: -0.02em;
}

.large-type .details {
  margin-right: -0.125rem;
  line-height: 1.15;
}
</style>
