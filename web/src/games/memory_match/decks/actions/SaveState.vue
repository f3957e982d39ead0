<script setup lang="ts">
import { computed } from 'vue'
import { ApiError } from '@/shared/api/http'
import { errorKey } from '@/shared/i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useDecks } from '../library/store'

/** Where a deck's latest edits are. */
const props = defineProps<{ deckKey: string; tellsSuccess?: boolean }>()
const decks = useDecks()

const state = computed(() => {
  const { drafts, keyOf, failureOf, typed } = decks.library
  if (!drafts.find(keyOf(props.deckKey))) return typed(props.deckKey) ? 'saved' : null
  if (!drafts.areStored.value) return 'notKept'
  const failure = failureOf(props.deckKey)
  if (!failure) return 'unsent'
  return failure instanceof ApiError && failure.isTransient ? 'waiting' : 'refused'
})
</script>

<template>
  <p
    v-if="state && (tellsSuccess || state !== 'saved')"
    :class="state === 'refused' || state === 'notKept' ? 'caution' : 'small-print'"
    role="status"
    data-test="save-state"
  >
    <AppIcon v-if="state === 'saved'" name="check" />
    {{ $t(state === 'notKept' ? 'memory_match.deck.notKept' : `decks.states.${state}`) }}
    <template v-if="state === 'refused'">
      {{ $t(errorKey(decks.library.failureOf(deckKey))) }}
    </template>
  </p>
</template>
