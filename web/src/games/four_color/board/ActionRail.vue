<script setup lang="ts">
import { computed } from 'vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import CallButton from './CallButton.vue'
import { emsOf } from './fit/text-width'
import { canDo, groupOf } from './turn'
import type { Action, Card, View } from '../types'

const props = defineProps<{
  view: View
  prompt: string
  /** The card that the prompt says cannot be discarded or taken. */
  refusedCard: Card | undefined
  raisedCard: Card | undefined
  hint: Action | null
  isBusy: boolean
}>()
defineEmits<{ act: [action: Action]; play: [] }>()

/** From the meekest to the boldest. */
const ORDER = ['pass', 'declare', 'draw', 'chi', 'peng', 'kai', 'hu']

const calls = computed(() =>
  ORDER.flatMap((type) =>
    props.view.legal_actions.filter(({ action_type }) => action_type === type),
  ),
)
const rules = computed(() => props.view.house_rules.name)
const promptWidth = computed(() => emsOf(props.prompt) + (props.refusedCard ? 2 : 0))
const canPlay = computed(() => canDo(props.view, 'play'))

const cardsOf = (action: Action) => groupOf(action, props.view.offered?.card)

const countOf = (action: Action) =>
  action.action_type === 'declare' ? action.action_data.count : undefined

const keyOf = (action: Action) => [action.action_type, countOf(action), ...cardsOf(action)].join()
</script>

<template>
  <div class="rail" :class="{ idle: view.legal_actions.length === 0 }">
    <p
      class="prompt"
      :class="{ refusal: refusedCard }"
      :style="{ '--ems': promptWidth }"
      role="status"
      data-keep-clear
    >
      <PlayingCard v-if="refusedCard" :card="refusedCard" short />
      {{ prompt }}
    </p>
    <div
      class="calls"
      :class="{ crowded: calls.length > 3, packed: calls.length > 4 }"
      :aria-busy="isBusy"
      data-keep-clear
      data-test="actions"
    >
      <CallButton
        v-if="canPlay"
        :rules="rules"
        type="play"
        :cards="raisedCard ? [raisedCard] : []"
        :disabled="!raisedCard"
        @click="$emit('play')"
      />
      <CallButton
        v-for="action in calls"
        :key="keyOf(action)"
        :rules="rules"
        :type="action.action_type"
        :cards="cardsOf(action)"
        :count="countOf(action)"
        :is-hinted="!!hint && keyOf(hint) === keyOf(action)"
        @click="$emit('act', action)"
      />
      <slot />
    </div>
  </div>
</template>

<style scoped>
.rail {
  position: relative;
  display: flex;
  flex-direction: column;
  justify-content: center;
}

.prompt {
  flex: none;
  padding: 0 0.5rem;
  color: var(--brass-bright);
  font-size: 0.875rem;
  line-height: 1.25rem;
  text-align: center;
}

.idle .prompt {
  color: var(--on-felt-soft);
  font-size: 0.9375rem;
}

.rail .refusal {
  display: flex;
  align-items: center;
  justify-content: center;
  border-radius: 0.375rem;
  background: #fffaec;
  color: #1a130c;
}

.refusal .card {
  --card-width: calc(var(--unit) * 0.8125);
  --card-zoom: var(--text-zoom);

  margin-right: 0.375rem;
}

.calls {
  display: flex;
  flex: none;
  justify-content: center;
}

.calls[aria-busy='true'] {
  opacity: 0.6;
}

.crowded .call.chi {
  --card-width: 1rem;

  flex-basis: 5rem;
  flex-direction: column;
  padding: 0 0.125rem;
}

.crowded .chi :deep(.words) {
  flex-direction: row;
  justify-content: center;
}

.crowded .chi :deep(.glyph) {
  margin-right: 0.125rem;
  font-size: 1.125rem;
}

.crowded .call:not(.hu) :deep(.word) {
  font-size: 1rem;
}

/* A phone has no room for this many in large type. */
@media (max-width: 599px), (max-height: 520px) {
  .packed {
    --larger: 0px;
  }
}

@media (orientation: portrait) {
  .rail {
    height: calc(max(44px, 3.125rem) + 2.125rem + env(safe-area-inset-bottom));
    padding: 0 0.125rem calc(0.1875rem + env(safe-area-inset-bottom));
    border-top: 2px solid var(--brass-dull);
    background: var(--wood);
    box-shadow: 0 -0.25rem 0.625rem rgba(0, 0, 0, 0.45);
  }

  .prompt {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  /* A long prompt grows only as far as one line allows, since a second would move the hand. */
  .large-type .prompt {
    --larger: clamp(0px, (100vw / var(--text-zoom) - 1.5rem) / var(--ems) - 0.9375rem, 0.25rem);
  }

  /* 过 keeps to the edge, so that a second tap on 翻 cannot decline a win. */
  .calls .pass,
  .calls .pass ~ .call:last-child {
    margin-right: auto;
  }

  .calls .pass:only-child {
    margin-left: auto;
  }
}

@media (orientation: landscape) {
  .rail {
    justify-content: flex-end;
    margin-bottom: 0.625rem;
  }

  .prompt {
    margin-bottom: 0.25rem;
  }

  .rail .prompt.refusal {
    margin: 0 0.1875rem 0.125rem;
    padding: 0.1875rem 0.25rem;
  }

  .calls {
    flex-wrap: wrap-reverse;
  }

  .calls.crowded .call {
    flex: 1 0 3.875rem;
  }
}

@media (orientation: landscape) and (max-height: 520px) {
  .large-type .prompt {
    --larger: 0.125rem;

    padding: 0;
    line-height: 1.15;
  }
}

@media (min-width: 600px) and (min-height: 521px) {
  .prompt,
  .idle .prompt {
    font-size: 1rem;
  }
}

@media (orientation: landscape) and (min-height: 521px) {
  .calls:not(.crowded) .call {
    --card-width: 1.625rem;

    flex: 1 0 100%;
  }

  .calls.crowded .call {
    --card-width: 1.0625rem;

    flex-basis: 40%;
  }
}
</style>
