<script setup lang="ts">
import { computed } from 'vue'
import SeatPlate from '@/game-kit/seats/SeatPlate.vue'
import type { Side } from '@/game-kit/seats/names'
import RemarkBubble from '@/game-kit/remarks/RemarkBubble.vue'
import type { Seat, Snapshot } from '@/shared/api/types'
import { vArrive } from '@/shared/platform/move-animation'
import CardRow from '../CardRow.vue'
import { callWords } from './call-words'
import DeclaredKans from './DeclaredKans.vue'
import CardRoom from './fit/CardRoom.vue'
import { isOnTurn } from './turn'
import type { Card, Move, View } from '../types'
import { cardNames, keyUnder } from '../words'

const props = defineProps<{
  seat: Seat
  index: number
  position: Side
  view: View
  clock: Snapshot['clock']
  call: Move | null
  marked: Card[]
}>()

const rules = computed(() => props.view.house_rules.name)
const called = computed(
  () => props.call?.seat === props.index && callWords(rules.value, props.call.action_type),
)

/** The count of declared 坎 is as wide as a group. */
const groups = computed(() => [
  ...(props.view.declared ? [3] : []),
  ...(props.view.melds[props.index] ?? []).map(({ cards }) => cards.length),
])
</script>

<template>
  <div class="seat" :class="position" :data-seat="index">
    <div class="person" :data-place="`seat-${index}`">
      <SeatPlate
        :seat="seat"
        :index="index"
        :card-count="view.hand_counts[index] ?? 0"
        :is-dealer="view.dealer_index === index"
        :is-on-turn="isOnTurn(view, index)"
        :clock="clock"
      />
      <RemarkBubble
        :seat="index"
        :above="position === 'bottom'"
        :from-right="position === 'right'"
      />
      <Transition name="call">
        <span
          v-if="call && called"
          :key="call.action_type"
          class="call"
          :class="[call.action_type, { word: called.isWord }]"
          aria-hidden="true"
        >
          {{ called.sign }}
          <small v-if="called.gloss">{{ called.gloss }}</small>
        </span>
      </Transition>
    </div>
    <span
      v-if="index !== view.seat"
      class="backs"
      :style="{ '--count': view.hand_counts[index] }"
    />
    <CardRoom class="melds" :groups="groups" :gap="0.22">
      <DeclaredKans v-if="view.declared" :count="view.declared[index] ?? 0" :rules="rules" />
      <CardRow
        v-for="(meld, order) in view.melds[index]"
        :key="`${order}${meld.kind}`"
        v-arrive="'offer'"
        :cards="meld.cards"
        :marked="marked"
        :class="meld.kind"
        role="img"
        :aria-label="`${$t(keyUnder(rules, `groups.${meld.kind}`))}: ${cardNames(meld.cards)}`"
      />
    </CardRoom>
  </div>
</template>

<style scoped>
.seat {
  display: grid;
  grid-template: 'person' auto 'backs' auto 'melds' minmax(0, 1fr) / minmax(0, 1fr);
  justify-items: center;
  min-width: 0;
  min-height: 0;
}

.left,
.bottom {
  --rows-across: flex-start;

  justify-items: start;
}

.right {
  --rows-across: flex-end;

  justify-items: end;
}

.person {
  position: relative;
  grid-area: person;
  align-self: center;
  width: var(--plate-width);
}

/* The backs of concealed cards, where there is room for them. */
.backs {
  display: none;
  grid-area: backs;
  align-self: center;
  width: calc(var(--count) * var(--back-width) + 1px);
  height: var(--back-height);
  margin: 0.5rem 0.25rem 0;
  border: solid #cdbf9b;
  border-width: 1px 0;
  border-radius: 2px;
  background:
    linear-gradient(90deg, #cdbf9b 1px, rgba(0, 0, 0, 0.3) 1px, rgba(0, 0, 0, 0) 60%) 0 0 /
      var(--back-width) 100%,
    linear-gradient(#34487a, var(--card-back));
  box-shadow: 0 2px 3px rgba(0, 0, 0, 0.4);
}

.melds {
  --rows-down: flex-start;

  grid-area: melds;
  justify-self: stretch;
  margin: 0.375rem -0.125rem 0;
}

/* 开 and 鱼 double a win, so they are worth noticing. */
.melds .kai,
.melds .yu {
  border-radius: 0.1875rem;
  box-shadow: 0 0 0 1.5px var(--brass);
}

.call {
  position: absolute;
  z-index: 10;
  top: -0.125rem;
  left: calc(50% - 1.375rem);
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: 3.75rem;
  height: 3.75rem;
  padding: 0 0.25rem;
  border-radius: 0.625rem;
  background: var(--brass-plate);
  box-shadow:
    inset 0 0 0 2px rgba(255, 245, 210, 0.7),
    var(--shadow);
  color: var(--on-brass);
  font: 2.375rem/1 var(--font-brush);
  transform: rotate(-6deg);
  pointer-events: none;
}

/* Clear of the hand. */
.bottom .call {
  top: auto;
  bottom: -0.125rem;
}

.call.word {
  right: 0.5rem;
  left: 0.5rem;
  height: 2.875rem;
  font: 700 1.25rem/1 var(--font-text);
  white-space: nowrap;
}

.call small {
  font: 700 0.75rem/1 var(--font-text);
}

.call.hu {
  background: var(--cinnabar-plate);
  color: var(--on-cinnabar);
}

.call-enter-active,
.call-leave-active {
  transition:
    transform 0.2s var(--ease),
    opacity 0.2s;
}

.call-enter-from {
  opacity: 0;
  transform: scale(2);
}

.call-leave-to {
  opacity: 0;
}

@media (max-aspect-ratio: 1/2), (min-width: 600px) and (min-height: 521px) {
  .backs {
    display: block;
  }
}

@media (orientation: portrait) {
  .bottom {
    grid-template: 'person melds' minmax(0, 1fr) / auto minmax(0, 1fr);
  }

  .bottom .melds {
    --rows-down: center;

    margin: 0 0 0 0.25rem;
  }
}

@media (orientation: landscape) {
  .bottom {
    grid-template: 'melds' minmax(0, 1fr) 'person' auto / minmax(0, 1fr);
  }

  .bottom .melds {
    --rows-down: flex-end;

    margin: 0 -0.125rem 0.625rem;
  }
}

@media (min-width: 600px) and (min-height: 521px) and (orientation: landscape) {
  .top {
    grid-template:
      '. person backs .' auto 'melds melds melds melds' minmax(0, 1fr)
      / 1fr auto auto 1fr;
  }

  .top .backs {
    margin: 0 0 0 0.75rem;
  }
}

@media (orientation: landscape) and (max-height: 520px) {
  .top {
    grid-template: 'person melds' minmax(0, 1fr) / auto minmax(0, 1fr);
  }

  .top .melds {
    --rows-across: flex-start;
    --rows-down: center;

    margin: 0 0 0 0.375rem;
  }
}
</style>
