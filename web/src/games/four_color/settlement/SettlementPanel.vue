<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Snapshot } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import RoundEndActions from '@/game-kit/results/RoundEndActions.vue'
import { scoredSeats } from '@/game-kit/results/scored-seats'
import { seatName } from '@/game-kit/seats/names'
import ChatButton from '@/game-kit/remarks/ChatButton.vue'
import MenuButton from '@/game-kit/table/MenuButton.vue'
import { useMenuPage } from '@/game-kit/table/menu-page'
import { handRows, outcomeOf, paysAboveLeast } from './outcome'
import SettledHandRow from './SettledHandRow.vue'
import SettlementLedger from './SettlementLedger.vue'
import type { Result, Rules, Settlement } from '../types'
import { keyUnder } from '../words'

const props = defineProps<{
  snapshot: Snapshot
  result: Result
  settlement: Settlement
  rules: Rules
}>()
defineEmits<{ peek: [] }>()

const { t } = useI18n()
const page = useMenuPage()
const heading = useTemplateRef('heading')
const seats = computed(() => scoredSeats(props.snapshot))
const nameOf = (seat = 0) => seatName(seats.value[seat], seat)
/** Not the viewer's seat if they were given it only after this round. */
const viewer = computed(() => {
  const { seat, seats: present } = props.snapshot
  return seat !== null && seats.value[seat] === present[seat] ? seat : null
})

const outcome = computed(() => outcomeOf(props.result, paysAboveLeast(props.settlement)))
const seal = computed(() => t(keyUnder(props.rules.name, `seals.${outcome.value}`)))
/** A seal in letters needs no translation beside it. */
const isLettered = computed(() => /[a-z]/.test(seal.value))

/** A sentence, and the seat that it names. Only the name is ever cut short. */
const nextDeal = computed(() => {
  const { next_dealer_index: dealer, next_flipper_index: flipper } = props.result
  if (props.snapshot.status === 'finished') return { key: 'table.lastRound' }
  if (dealer !== null) return { key: 'four_color.result.nextDealer', seat: dealer }
  return { key: 'four_color.result.nextFlipper', seat: flipper ?? 0 }
})

const verdict = computed(() => {
  const { winner } = props.result
  const stuck = props.settlement.stuck_seat
  if (stuck !== null) return { key: 'four_color.result.isStuck', seat: stuck }
  if (winner === null) return { key: 'four_color.result.nobodyWins' }
  if (winner === viewer.value) return { key: 'four_color.result.youWin' }
  return { key: 'four_color.result.wins', seat: winner }
})

onMounted(() => heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <div class="backdrop fill">
    <section class="settlement paper" aria-labelledby="verdict" data-test="settlement">
      <header>
        <span class="seal" :class="[outcome, { lettered: isLettered }]" aria-hidden="true">{{
          seal
        }}</span>
        <div class="titles">
          <h2 id="verdict" ref="heading" tabindex="-1">
            <i18n-t :keypath="verdict.key" scope="global"
              ><template #name
                ><bdi class="one-line">{{ nameOf(verdict.seat) }}</bdi></template
              ></i18n-t
            >
          </h2>
          <p>
            <span :class="{ 'for-readers': isLettered }"
              >{{ $t(keyUnder(rules.name, `result.${outcome}`)) }} ·
            </span>
            <i18n-t :keypath="nextDeal.key" scope="global"
              ><template #name
                ><bdi class="one-line">{{ nameOf(nextDeal.seat) }}</bdi></template
              ></i18n-t
            >
          </p>
        </div>
        <div>
          <ChatButton />
          <MenuButton />
        </div>
      </header>
      <div class="hands" tabindex="0" role="group" :aria-label="$t('four_color.result.hands')">
        <SettledHandRow v-for="row in handRows(seats, props)" :key="row.index" v-bind="row" />
      </div>
      <SettlementLedger
        :rules="rules"
        :seats="seats"
        :viewer="viewer"
        :result="result"
        :settlement="settlement"
      />
      <footer>
        <IconButton icon="eye" :label="$t('four_color.result.peek')" @click="$emit('peek')" />
        <button
          v-if="snapshot.seat !== null"
          type="button"
          class="review"
          data-test="review"
          @click="page = 'review'"
        >
          <AppIcon name="hint" />{{ $t('table.review') }}
        </button>
        <RoundEndActions :snapshot="snapshot" />
      </footer>
    </section>
  </div>
</template>

<style scoped>
.backdrop {
  z-index: 20;
  display: flex;
  align-items: center;
  justify-content: center;
  padding: max(0.375rem, env(safe-area-inset-top)) max(0.375rem, env(safe-area-inset-right))
    max(0.375rem, env(safe-area-inset-bottom));
}

.settlement {
  --rise: 1.5rem;

  display: flex;
  flex-direction: column;
  width: 100%;
  max-height: 100%;
  padding: 0.5rem;
  border-radius: var(--radius-large);
  box-shadow: var(--shadow);
  animation: appear 0.3s var(--ease);
}

header {
  display: grid;
  flex: none;
  grid-gap: 0.5rem;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  padding: 0.125rem 0 0.4375rem 0.375rem;
}

footer {
  display: flex;
  flex: none;
  align-items: center;
  margin-top: 0.375rem;
}

.review {
  display: flex;
  flex: none;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: var(--touch);
  min-height: var(--touch);
  color: var(--accent);
  font-size: 0.75rem;
  font-weight: 600;
  line-height: 1.1;
}

.review .icon {
  font-size: 1rem;
}

.round-end {
  flex: 1;
  min-width: 0;
  margin-left: 0.375rem;
}

.seal {
  padding: 0.4375rem 0.375rem;
  border-radius: 0.4375rem;
  background: var(--cinnabar);
  box-shadow:
    inset 0 0 0 2px var(--cinnabar),
    inset 0 0 0 3px rgba(255, 243, 214, 0.8);
  color: var(--on-cinnabar);
  font: 1.5rem/1 var(--font-brush);
  transform: rotate(-5deg);
  animation: stamp 0.35s 0.15s var(--ease) backwards;
}

.seal.lettered {
  --larger: 0rem;

  width: min-content;
  min-width: 2.75em;
  font: 700 1rem/1.1 var(--font-text);
  text-align: center;
}

.seal.drawn,
.seal.stuck {
  --cinnabar: #55493a;
}

h2 {
  display: flex;
  font-size: 1.25rem;
  white-space: pre;
}

h2 bdi {
  min-width: 2em;
}

.titles p bdi {
  display: inline-block;
  max-width: 6em;
  vertical-align: bottom;
}

.titles p {
  color: var(--ink-soft);
  font-size: 0.8125rem;
  line-height: 1.15;
  overflow-wrap: break-word;
}

/* Only the hands ever scroll, and shadows show when there is more: the figures stay in sight. */
.settlement .hands {
  min-height: 0;
  margin-bottom: 0.25rem;
  overflow-y: auto;
  outline-offset: -3px;
  background:
    linear-gradient(var(--paper), var(--paper)) bottom / 100% 0.75rem no-repeat local,
    radial-gradient(farthest-side at 50% 100%, rgba(0, 0, 0, 0.35), rgba(0, 0, 0, 0)) bottom / 100%
      0.75rem no-repeat scroll;
}

@media (orientation: landscape) {
  .settlement {
    display: grid;
    grid-column-gap: 0.875rem;
    grid-template:
      'hands header' auto
      'hands ledger' 1fr
      'hands footer' auto
      / minmax(0, 1fr) 20rem;
    max-width: 51rem;
    padding: 0.75rem;
  }

  .settlement .hands {
    grid-area: hands;
    max-height: calc(var(--screen-height) - 2.25rem);
    margin: 0;
  }

  .ledger {
    align-self: center;
  }
}

@media (orientation: landscape) and (max-height: 520px) {
  .large-type .settlement {
    grid-template-columns: minmax(0, 1fr) 23.5rem;
    padding: 0.5rem 0.75rem;
  }

  .large-type .titles p,
  .large-type .ledger {
    --larger: 0.0625rem;
  }
}

@media (min-width: 600px) and (min-height: 521px) {
  .backdrop {
    padding: 1rem;
  }

  .settlement {
    max-width: 64rem;
    padding: 1rem;
  }

  .seal {
    font-size: 2rem;
  }

  .seal.lettered {
    font-size: 1.375rem;
  }

  h2 {
    font-size: 1.625rem;
  }
}

@media (orientation: landscape) and (min-height: 521px) {
  .settlement {
    grid-template-columns: minmax(0, 1fr) 23rem;
    min-height: min(100%, 32rem);
  }

  /* The most that fits between the seal and two buttons. */
  h2 {
    --larger: 0px;

    font-size: 1.375rem;
  }

  .settlement .hands {
    display: grid;
    align-items: center;
    grid-template-columns: minmax(0, 1fr);
    max-height: calc(var(--screen-height) - 4rem);
  }
}

@keyframes stamp {
  from {
    opacity: 0;
    transform: scale(2.2);
  }
}
</style>
