<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Wire } from '@/shared/api/types'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import type { SeatOccupant } from '@/game-kit/seats/names'
import ResultFacts from './board/ResultFacts.vue'
import SeatTiles from './board/SeatTiles.vue'
import TableCloth from './board/TableCloth.vue'
import { layOut } from './conventions'
import { outcomeOf } from './outcome'
import type { JsonObject, View } from './types'
import ValueView from './values/ValueView.vue'
import { fieldsOf } from './values/shapes'
import { moveInWords, namesOf } from './words'

const props = defineProps<{
  game: string
  frame: Wire['Frame']
  previous?: Wire['Frame']
  seats: SeatOccupant[]
}>()
const { t } = useI18n()

const names = computed(() => namesOf(props.seats, props.game))
const view = computed(() => props.frame.view as View)
const layout = computed(() => layOut(view.value, names.value.seats.length, null))
const outcome = computed(() => view.value.result && outcomeOf(view.value.result, names.value))

/** What each seat knew that a spectator did not. */
const secrets = computed(() =>
  (props.frame.private as JsonObject[]).flatMap((own, seat) => {
    const entries = Object.entries(own).filter(
      ([name, value]) => name !== 'legal_actions' && !(name === 'seat' && value === seat),
    )
    return entries.length > 0 ? [{ seat, fields: fieldsOf(entries, names.value) }] : []
  }),
)

const sentence = computed(() => {
  const { event } = props.frame
  if (!event) return t('generic.told.start')
  const name = names.value.seats[event.seat ?? -1]
  if (name === undefined) return t(outcome.value ? 'generic.over' : 'generic.told.tick')
  const action_data = (event.action_data ?? {}) as JsonObject
  const move = moveInWords({ ...event, action_data }, names.value, !!layout.value.board)
  return t('generic.told.move', { name, move })
})
</script>

<template>
  <div class="round">
    <SeatTiles
      v-slot="{ index }"
      :names="names"
      :facts="layout.atSeats"
      :turn-seat="layout.turnSeat"
    >
      <p class="sitter" :class="{ 'on-turn': index === layout.turnSeat }">
        <SeatAvatar :seat="seats[index]" :index="index" />
        <span class="one-line">{{ names.seats[index] }}</span>
        <b
          v-if="layout.handCounts"
          role="img"
          :aria-label="$t('table.cardsHeld', { n: layout.handCounts[index] })"
        >
          {{ layout.handCounts[index] }}
        </b>
      </p>
    </SeatTiles>
    <TableCloth :layout="layout" :names="names">
      <template #first>
        <section v-if="outcome" class="paper paper-card" data-test="result">
          <h2>{{ outcome.headline }}</h2>
          <ResultFacts :outcome="outcome" :names="names" />
        </section>
      </template>
      <ul v-if="secrets.length" class="secrets">
        <li v-for="{ seat, fields } in secrets" :key="seat" :data-test="`open-${seat}`">
          <h2 class="one-line">{{ names.seats[seat] }}</h2>
          <ValueView :shape="{ kind: 'fields', fields }" />
        </li>
      </ul>
    </TableCloth>
    <p class="told" aria-live="polite" data-test="move">
      {{ sentence }}
      <span v-if="outcome" class="for-readers">{{ outcome.headline }}</span>
    </p>
  </div>
</template>

<style scoped>
.round {
  --board: 17rem;
  --trick: 3rem;
  --play: 2.5rem;

  display: grid;
  grid-template: 'seats' auto 'cloth' minmax(0, 1fr) 'told' auto / minmax(0, 1fr);
}

.seats {
  grid-area: seats;
  max-height: calc(var(--screen-height) * 0.26);
}

.cloth {
  grid-area: cloth;
}

.sitter {
  display: flex;
  align-items: center;
  padding: 0.125rem 0.5rem 0.125rem 0.125rem;
  border-radius: 1rem 0.625rem 0.625rem 1rem;
  background: var(--felt-well);
  font-size: 0.875rem;
}

.on-turn {
  box-shadow: inset 0 0 0 2px var(--brass);
}

.sitter .one-line {
  flex: 1;
  margin: 0 0.25rem;
}

.sitter b {
  color: var(--on-felt-soft);
  font-weight: 400;
}

.paper-card h2 {
  margin-bottom: 0.25rem;
  font-size: 1.125rem;
  text-align: center;
}

.secrets {
  --tile: 1.75rem;

  display: grid;
  grid-gap: 0.25rem;
}

.secrets li {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: 6rem minmax(0, 1fr);
  align-items: center;
  padding: 0.125rem 0.625rem;
  border-radius: var(--radius);
  background: var(--felt-well);
  font-size: 0.875rem;
}

.secrets h2 {
  color: var(--brass-bright);
  font: 600 0.875rem/1.4 var(--font-text);
}

.told {
  display: grid;
  grid-area: told;
  align-content: center;
  min-height: 2.75rem;
  padding: 0.25rem 0.5rem;
  font-size: 0.9375rem;
  text-align: center;
  word-break: break-word;
}

@media (orientation: landscape) {
  .round {
    --widest-seat: none;
    --board: min(20rem, var(--screen-height) - 10rem);

    grid-template: 'seats cloth' minmax(0, 1fr) 'told cloth' auto / 16rem minmax(0, 32rem);
    justify-content: center;
  }

  .seats {
    max-height: none;
  }
}
</style>
