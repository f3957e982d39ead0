<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import IconButton from '@/shared/ui/IconButton.vue'
import { useDecks } from '../library/store'
import ResultsNotice from './ResultsNotice.vue'
import { noteTold, wasTold } from './told'
import { useTableDeck } from './useTableDeck'

/** Always in the waiting room. During play, it is for someone who has come in since. */
const props = defineProps<{ snapshot: Snapshot }>()
const decks = useDecks()
const deck = useTableDeck(() => props.snapshot)
const isWaiting = computed(() => props.snapshot.status === 'waiting')
const isDismissed = ref(false)

const isShown = computed(() => {
  const { id, deck_id, status } = props.snapshot
  if (!deck_id || deck.value?.isMine || status === 'finished') return false
  return (
    isWaiting.value || (decks.library.isReady.value && !isDismissed.value && !wasTold(id, deck_id))
  )
})

watchEffect(() => {
  const { id, deck_id } = props.snapshot
  if (deck_id && (isWaiting.value || isDismissed.value || wasTold(id, deck_id))) noteTold(id)
})
</script>

<template>
  <div v-if="isShown" :class="isWaiting ? 'in-room' : 'over-table paper'" role="status">
    <ResultsNotice :maker="deck?.maker" />
    <IconButton
      v-if="!isWaiting"
      icon="close"
      :label="$t('common.close')"
      @click="isDismissed = true"
    />
  </div>
</template>

<style scoped>
.in-room {
  --larger: 0px;

  padding: 0.25rem 0.625rem;
  border-radius: var(--radius);
  background: var(--felt-well);
}

.over-table {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: 0.25rem 0 0.25rem 0.875rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  pointer-events: auto;
}
</style>
