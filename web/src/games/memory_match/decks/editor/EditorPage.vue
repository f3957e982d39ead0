<script setup lang="ts">
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import { useGameTitle } from '@/game-kit/title'
import { randomId } from '@/shared/api/transport'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import { GAME } from '../../types'
import { useDecks } from '../library/store'
import { useDeck } from '../library/useDeck'
import DeckAwaited from '../pages/DeckAwaited.vue'
import DeckEditor from './DeckEditor.vue'

const props = defineProps<{ id?: string }>()
const router = useRouter()
const decks = useDecks()
useGameTitle(GAME)

const unfinishedKey = () => decks.library.drafts.all.value.find((draft) => draft.isUnfinished)?.key
let newKey = unfinishedKey() ?? randomId()
const key = computed((before?: string) => {
  const { keyOf } = decks.library
  // The address changes when a new deck is saved, and the editor stays as it is.
  if (props.id) return before && keyOf(before) === keyOf(props.id) ? before : props.id
  return newKey
})
watch(
  () => props.id,
  (id) => id || (newKey = unfinishedKey() ?? randomId()),
  { flush: 'sync' },
)

const { deck, error } = useDeck(() => props.id)
const hasDraft = computed(() => !!decks.library.drafts.find(decks.library.keyOf(key.value)))
const isEditable = computed(() => !props.id || hasDraft.value || deck.value?.isMine)

// So that a reload finds the deck.
watch(
  () => decks.library.keyOf(key.value),
  (now) => now === (props.id || key.value) || router.replace(`/memory/decks/${now}`),
)
watch(
  () => !isEditable.value && deck.value,
  (anothers) => anothers && router.replace(`/d/${anothers.key}`),
  { immediate: true },
)
</script>

<template>
  <PageLayout v-if="isEditable" back="/memory/my-decks" :title="$t('memory_match.deck.title')">
    <DeckEditor :key="key" :deck-key="key" :is-new="!id" />
  </PageLayout>
  <DeckAwaited v-else :error="error" />
</template>
