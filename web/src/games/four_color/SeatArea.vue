<script setup lang="ts">
import SeatPlate from '@/components/SeatPlate.vue'
import type { Side } from '@/components/seats'
import RemarkBubble from '@/components/table/RemarkBubble.vue'
import type { Seat, Snapshot } from '@/api/types'
import { vArrive } from '@/platform/travel'
import CardRow from './CardRow.vue'
import DeclaredKans from './DeclaredKans.vue'
import { isOnTurn } from './turn'
import type { Move, View } from './types'
import { cardNames } from './words'

defineProps<{
  seat: Seat
  index: number
  position: Side
  view: View
  clock: Snapshot['clock']
  call: Move | null
}>()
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
          v-if="call?.seat === index"
          :key="call.action_type"
          class="call"
          :class="call.action_type"
          aria-hidden="true"
        >
          {{ $t(`four_color.glyphs.${call.action_type}`) }}
          <small v-if="!$i18n.locale.startsWith('zh')">{{
            $t(`four_color.actions.${call.action_type}`)
          }}</small>
        </span>
      </Transition>
    </div>
    <span
      v-if="index !== view.seat"
      class="backs"
      :style="{ '--count': view.hand_counts[index] }"
    />
    <div class="melds">
      <DeclaredKans v-if="view.declared" :count="view.declared[index] ?? 0" />
      <CardRow
        v-for="(meld, order) in view.melds[index]"
        :key="`${order}${meld.kind}`"
        v-arrive="'offer'"
        :cards="meld.cards"
        :class="meld.kind"
        role="img"
        :aria-label="`${$t(`four_color.groups.${meld.kind}`)}: ${cardNames(meld.cards)}`"
      />
    </div>
  </div>
</template>

<style scoped>
.seat {
  display: flex;
  flex-direction: column;
  align-items: center;
  min-width: 0;
}

.left,
.bottom {
  align-items: flex-start;
}

.right {
  align-items: flex-end;
}

.person {
  position: relative;
  flex: none;
  width: var(--plate-width);
}

/* The edges of concealed cards, where there is room for them. */
.backs {
  display: none;
  width: calc(var(--count) * 0.3125rem + 1px);
  height: 0.875rem;
  margin: 0.5rem 0.25rem 0;
  border: solid #cdbf9b;
  border-width: 1px 0;
  border-radius: 2px;
  background: linear-gradient(90deg, #cdbf9b 1px, var(--card-back) 1px) 0 0 / 0.3125rem 100%;
  box-shadow: 0 2px 3px rgba(0, 0, 0, 0.4);
}

.melds {
  --card-width: var(--chip-width);

  display: flex;
  flex-wrap: wrap;
  margin: 0.3125rem -0.125rem 0;
}

.melds > * {
  margin: 0.125rem;
}

.top .melds {
  justify-content: center;
}

.right .melds {
  justify-content: flex-end;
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

@media (max-aspect-ratio: 1/2), (min-aspect-ratio: 1/1) and (min-height: 521px) {
  .backs {
    display: block;
  }
}

@media (orientation: portrait) {
  .bottom {
    flex-direction: row;
    align-items: center;
  }

  .bottom .melds {
    margin: 0 0 0 0.375rem;
  }

  .top .melds {
    min-height: calc(var(--chip-width) * 1.46 + 0.25rem);
  }
}

@media (orientation: landscape) {
  .bottom {
    flex-direction: column-reverse;
  }

  .bottom .melds {
    margin: 0 -0.125rem 0.4375rem;
  }
}

@media (orientation: landscape) and (max-height: 520px) {
  .top {
    flex-direction: row;
    justify-content: center;
  }

  .top .melds {
    justify-content: flex-start;
    margin: 0 0 0 0.375rem;
  }
}

.large-type .melds > * {
  margin-top: 0.0625rem;
  margin-bottom: 0.0625rem;
}
</style>
