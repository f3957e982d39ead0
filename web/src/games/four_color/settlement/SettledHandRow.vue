<script setup lang="ts">
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { seatName, type SeatOccupant } from '@/game-kit/seats/names'
import CardRow from '../CardRow.vue'
import type { SettledHand } from '../types'
import { keyUnder } from '../words'

const props = defineProps<{
  seat: SeatOccupant
  index: number
  hand: SettledHand
  isWinner: boolean
  rulesName: string
  remark?: string
}>()

const own = (key: string) => keyUnder(props.rulesName, key)
</script>

<template>
  <div class="hand" :class="{ winner: isWinner }" :data-test="`hand-${index}`">
    <p class="owner">
      <SeatAvatar :seat="seat" :index="index" />
      <bdi class="one-line">{{ seatName(seat, index) }}</bdi>
      <span v-if="remark !== undefined" class="total">{{ remark }}</span>
      <span v-else class="total">
        <template v-if="!isWinner">
          <span
            v-for="(group, order) in hand.groups.filter(({ points }) => points)"
            :key="order"
            class="item"
            >{{ $t(own(`groups.${group.kind}`)) }}<b data-test="points">{{ group.points }}</b></span
          >
        </template>
        {{ $t(own('result.points'), hand.points) }}</span
      >
    </p>
    <div class="groups">
      <figure
        v-for="(group, order) in hand.groups"
        :key="order"
        :class="{
          winning: group.winning,
          paying: !isWinner && remark === undefined && group.points,
        }"
      >
        <CardRow :cards="group.cards" />
        <figcaption v-if="isWinner">
          <span :class="{ 'for-readers': group.cards.length === 1 }">{{
            $t(own(`groups.${group.kind}`))
          }}</span>
          <b v-if="group.points" data-test="points">{{ group.points }}</b>
          <span v-if="group.winning" class="for-readers">{{
            $t('four_color.result.winningGroup')
          }}</span>
        </figcaption>
      </figure>
      <CardRow
        v-if="hand.loose.length"
        class="loose"
        :cards="hand.loose"
        role="group"
        :aria-label="$t(own('result.loose'))"
      />
    </div>
  </div>
</template>

<style scoped>
.hand {
  --card-width: 0.875rem;
  --group-gap: 0.1875rem;

  padding: 0.25rem 0.375rem 0.125rem;
}

.hand:not(.winner) + .hand {
  border-top: 1px solid var(--rule);
}

.winner {
  --card-width: 1.25rem;

  margin-bottom: 0.125rem;
  border-radius: var(--radius);
  background: var(--paper-raised);
  box-shadow: inset 0 0 0 1px var(--brass);
}

.owner {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  font-size: 0.8125rem;
  font-weight: 600;
}

.avatar {
  margin-right: 0.375rem;
  font-size: 0.75rem;
}

.owner bdi {
  flex: 1 1 4em;
}

.total {
  margin-left: auto;
  padding-left: 0.5rem;
  color: var(--ink-soft);
}

.item {
  display: inline-block;
  margin-right: 0.25rem;
  padding: 0 0.375rem;
  border-radius: 0.5rem;
  background: var(--paper-sunk);
  font-size: 0.75rem;
  font-weight: 400;
}

.groups {
  display: flex;
  flex-wrap: wrap;
  align-items: flex-start;
  margin: 0.25rem -0.25rem 0 0;
}

.groups > * {
  margin: 0 var(--group-gap) 0.25rem 0;
}

figure {
  position: relative;
  display: grid;
  justify-items: center;
}

.winner figure {
  margin-right: 0.4375rem;
}

.winning .card-row {
  border-radius: 0.1875rem;
  box-shadow:
    0 0 0 1px var(--paper-raised),
    0 0 0 3px var(--gain);
}

.paying .card-row {
  border-bottom: 2px solid var(--gain);
  margin-bottom: -3px;
  padding-bottom: 1px;
}

.groups .loose {
  flex-wrap: wrap;
  margin-left: 0.1875rem;
  opacity: 0.72;
}

figcaption {
  margin-top: 0.1875rem;
  color: var(--ink-soft);
  font-size: 0.6875rem;
  line-height: 1.1;
  white-space: nowrap;
}

b {
  margin-left: 0.1875em;
  color: var(--gain);
  font-size: 0.8125rem;
}

@media (max-aspect-ratio: 10/21) {
  .hand:not(.winner) {
    --card-width: 1.125rem;
    --group-gap: 0.375rem;
  }
}

@media (orientation: landscape) {
  .hand {
    --card-width: 1.0625rem;
    --group-gap: 0.375rem;

    padding: 0.4375rem 0.5rem 0.3125rem;
  }
}

@media (min-width: 600px) and (min-height: 521px) {
  .hand:not(.winner) {
    --card-width: 1.375rem;
    --group-gap: 0.375rem;
  }

  .winner {
    --card-width: 2rem;
  }

  /* These are large already, and should all stay in sight. */
  .large-type .hand {
    --larger: 0.0625rem;
  }

  .owner {
    font-size: 1rem;
  }

  figcaption {
    font-size: 0.8125rem;
  }
}

@media (orientation: landscape) and (min-height: 521px) {
  .hand:not(.winner) {
    --card-width: 1.5rem;
  }
}
</style>
