<script setup lang="ts">
import { computed } from 'vue'
import { vArrive } from '@/shared/platform/move-animation'
import type { Layout } from '../conventions'
import { fingerprint } from '../json'
import type { Names } from '../types'
import CardTile from '../values/CardTile.vue'
import CellGrid from '../values/CellGrid.vue'
import { cellsOf, faceOf, fieldsOf } from '../values/shapes'
import ValueView from '../values/ValueView.vue'
import LastPlay from './LastPlay.vue'
import { MOST_SEATS_IN_SIGHT } from './seat-list'
import { vScrollCue } from './scroll-cue'

/** The middle of the table: all that is neither at a seat nor in the hand. */
const props = defineProps<{
  layout: Layout
  names: Names
  viewer?: number | null
  isOpen?: (row: number, column: number) => boolean
  isMarked?: (row: number, column: number) => boolean
}>()
defineEmits<{ tap: [row: number, column: number] }>()

const fields = computed(() => fieldsOf(props.layout.rest, props.names))
const words = computed(() => fields.value.filter(({ shape }) => shape.kind === 'word'))
const panels = computed(() => fields.value.filter(({ shape }) => shape.kind !== 'word'))
</script>

<template>
  <section
    v-scroll-cue
    class="cloth on-felt"
    tabindex="0"
    :aria-label="$t('generic.onTable')"
    data-test="cloth"
  >
    <div class="spread">
      <slot name="first" />
      <dl v-if="words.length" class="plaques">
        <div v-for="({ label, shape }, index) in words" :key="index">
          <dt dir="auto">{{ label }}</dt>
          <dd><ValueView :shape="shape" /></dd>
        </div>
      </dl>
      <div v-if="layout.board" class="centrepiece" data-test="cells">
        <CellGrid
          :rows="cellsOf(layout.board, names)"
          :is-open="isOpen"
          :is-marked="isMarked"
          @tap="(row, column) => $emit('tap', row, column)"
        />
      </div>
      <ul
        v-if="layout.trick"
        class="trick well"
        :class="{ crowded: names.seats.length > MOST_SEATS_IN_SIGHT }"
        :aria-label="$t('generic.trick')"
        data-test="trick"
      >
        <li v-for="(card, seat) in layout.trick" :key="seat">
          <CardTile v-if="card === null" :face="[]" />
          <CardTile
            v-else
            :key="fingerprint(card)"
            v-arrive="seat === viewer ? 'hand' : `seat-${seat}`"
            :face="faceOf(card, names)"
          />
          <span class="whose one-line">{{
            seat === viewer ? $t('table.you') : names.seats[seat]
          }}</span>
        </li>
      </ul>
      <LastPlay
        v-if="layout.lastPlay"
        class="well"
        :play="layout.lastPlay"
        :names="names"
        :viewer="viewer"
      />
      <dl v-if="panels.length" class="panels">
        <div v-for="({ label, shape }, index) in panels" :key="index" :class="`is-${shape.kind}`">
          <dt dir="auto">{{ label }}</dt>
          <dd><ValueView :shape="shape" /></dd>
        </div>
      </dl>
      <slot />
    </div>
  </section>
</template>

<style scoped src="../values/surfaces.css"></style>

<style scoped>
.cloth {
  position: relative;
  display: flex;
  overflow: auto;
  outline-offset: -3px;
}

/* Centred by its margins, so that what is too large can still be scrolled to. */
.spread {
  display: grid;
  grid-gap: 0.625rem;
  grid-template-columns: minmax(0, 1fr);
  width: 100%;
  margin: auto;
  padding: 0.375rem 0.5rem;
}

.plaques,
.panels,
.trick {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.plaques,
.panels {
  margin: -0.1875rem;
}

dl > div {
  margin: 0.1875rem;
  padding: 0.3125rem 0.75rem;
  border-radius: var(--radius);
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px rgba(255, 255, 255, 0.07);
}

dt {
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  text-align: center;
  word-break: break-word;
}

.plaques dd {
  font-size: 1.25rem;
  line-height: 1.2;
  text-align: center;
  word-break: break-word;
}

/* Not centred, so that one that is too wide starts where scrolling starts. */
.panels {
  justify-content: flex-start;
}

.panels > div {
  flex: 1 1 auto;
  padding-bottom: 0.625rem;
  font-size: 0.9375rem;
}

.panels dt {
  margin-bottom: 0.3125rem;
}

.panels > .is-fields,
.panels > .is-list,
.panels > .is-table,
.panels > .is-prose {
  flex: 1 1 14rem;
}

.panels > .is-chips,
.panels > .is-cards {
  --justify: center;
  --tile: 2.75rem;

  font-size: 1.25rem;
}

.centrepiece {
  --grid: var(--board, 20rem);
  --largest-cell: 5.5rem;

  margin: 0.1875rem -0.5rem;
}

.trick {
  --tile: var(--trick, 4.125rem);

  padding: 1rem 0.5rem 0.5rem;
}

.well {
  justify-self: center;
  border-radius: 1.75rem;
  background: var(--felt-well);
  box-shadow:
    inset 0 0 0 1px var(--brass-line),
    inset 0 0.25rem 1rem rgba(0, 0, 0, 0.3);
}

.crowded {
  --tile: 2.75rem;
}

.trick li {
  display: grid;
  justify-items: center;
  margin: 0 0.0625rem 0.25rem;
}

.whose {
  width: 4.875rem;
  margin-top: 0.25rem;
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  text-align: center;
}
</style>
