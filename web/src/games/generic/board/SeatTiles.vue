<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { Entry } from '../conventions'
import type { Json, Names } from '../types'
import ValueView from '../values/ValueView.vue'
import { shareOf } from '../values/shapes'
import { vScrollCue } from './scroll-cue'

/** The slot is a seat's name plate, and its share of `facts` goes below that. */
const props = defineProps<{ names: Names; facts: Entry<Json[]>[]; turnSeat: number | null }>()
const region = useTemplateRef('region')

const shares = computed(() =>
  props.names.seats.map((_, seat) =>
    props.facts.map(([name, values]) => ({
      label: props.names.field(name),
      shape: shareOf(name, values[seat] ?? null, props.names),
    })),
  ),
)

// Where there are more seats than room, the one on turn is kept in sight.
watch(
  [() => props.turnSeat, region],
  ([seat, box]) => {
    const tile = box?.querySelector<HTMLElement>(`[data-seat="${seat}"]`)
    if (!box || !tile) return
    const lowest = tile.offsetTop + tile.offsetHeight - box.clientHeight
    box.scrollTop = Math.min(Math.max(box.scrollTop, lowest), tile.offsetTop)
  },
  { flush: 'post' },
)
</script>

<template>
  <section
    ref="region"
    v-scroll-cue
    class="seats on-felt"
    tabindex="0"
    :aria-label="$t('generic.atTable')"
  >
    <ul>
      <li
        v-for="(fields, seat) in shares"
        :key="seat"
        :data-seat="seat"
        :data-place="`seat-${seat}`"
        :aria-current="seat === turnSeat || undefined"
      >
        <slot :index="seat" />
        <ValueView v-if="fields.length" class="facts" :shape="{ kind: 'fields', fields }" />
      </li>
    </ul>
  </section>
</template>

<style scoped src="../values/surfaces.css"></style>

<style scoped>
.seats {
  --tile: 1.5rem;
  --grid: 7rem;

  position: relative;
  overflow: auto;
  outline-offset: -3px;
}

ul {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding: 0.1875rem 0.3125rem;
}

li {
  position: relative;
  flex: 1 0 9rem;
  min-width: 0;
  max-width: var(--widest-seat, calc(50% - 0.375rem));
  margin: 0.1875rem;
  border-radius: 1.3125rem 0.625rem 0.625rem 0.625rem;
  background: rgba(3, 20, 16, 0.2);
}

.facts {
  padding: 0.375rem 0.5rem 0.125rem;
  font-size: 0.8125rem;
  line-height: 1.3;
}
</style>
