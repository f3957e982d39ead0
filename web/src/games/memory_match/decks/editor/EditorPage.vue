<script setup lang="ts">
import { computed, ref, watch } from 'vue'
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
const key = ref('')
watch(
  () => props.id,
  (id) => (key.value = id || (unfinishedKey() ?? randomId())),
  { immediate: true, flush: 'sync' },
)

const { deck, error } = useDeck(() => props.id)
const hasDraft = computed(() => !!decks.library.drafts.find(decks.library.keyOf(key.value)))
const isEditable = computed(() => !props.id || hasDraft.value || deck.value?.isMine)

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
