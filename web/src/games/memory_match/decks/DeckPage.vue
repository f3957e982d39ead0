<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { onBeforeRouteLeave, useRouter } from 'vue-router'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import ConfirmSheet from '@/shared/ui/ConfirmSheet.vue'
import { useNotice } from '@/shared/ui/notice'
import { useGameTitle } from '@/game-kit/title'
import SampleCards from '../faces/SampleCards.vue'
import { GAME, type Pair } from '../types'
import { DELAYS, gridsFor, pairsOn } from './deck'
import DeckActions from './DeckActions.vue'
import ListReader from './lists/ListReader.vue'
import PairList from './PairList.vue'
import { useDecks } from './store'
import { useDraft, type Row } from './useDraft'
import { examplePair } from './example'

const LONGEST_NAME = 100

const props = defineProps<{ id?: string }>()
const router = useRouter()
const notice = useNotice()
const decks = useDecks()
const draft = useDraft(decks.find(props.id))
useGameTitle(GAME)

const lookedAt = shallowRef<Row>()
const preview = computed(() => {
  const row = draft.rows.find(({ key }) => key === lookedAt.value?.key) ?? draft.rows[0]
  return row?.sides.map((side) => side.trim() || null) ?? examplePair()
})
const pairCount = computed(() => draft.deck.pairs.length)

const report = shallowRef<{ added: number; known: number }>()

function take(pairs: Pair[], fileName = '') {
  const added = draft.addAll(pairs)
  report.value = { added, known: pairs.length - added }
  draft.name ||= [...fileName.replace(/\.\w+$/, '')].slice(0, LONGEST_NAME).join('')
}

const isAskingToDelete = ref(false)
let isDeleted = false

async function remove() {
  isDeleted = true
  draft.discard()
  decks.remove(draft.deck.id)
  await router.push('/memory')
}

// A valid deck is saved. Any other stays as a draft, for the next visit.
onBeforeRouteLeave(() => {
  if (isDeleted || draft.fault) return
  if (decks.keep(draft.deck)) draft.discard()
  else notice.instruct('memory_match.deck.notKept')
})
</script>

<template>
  <PageLayout back="/memory" :title="$t('memory_match.deck.title')">
    <div class="editor">
      <SampleCards :faces="preview" :theme="null" />
      <section class="paper paper-card spaced">
        <ListReader @read="take" />
        <p v-if="report" class="small-print" role="status" data-test="report">
          {{ $t('memory_match.list.added', { n: report.added }, report.added) }}
          <template v-if="report.known">{{
            $t('memory_match.list.known', { n: report.known })
          }}</template>
        </p>
        <PairList :draft="draft" @look="lookedAt = $event" />
      </section>
      <section class="paper paper-card spaced">
        <TextField
          v-model="draft.name"
          :label="$t('memory_match.deck.name')"
          :placeholder="$t('memory_match.deck.defaultName')"
        />
        <ChoiceRow
          v-model="draft.grid"
          :label="$t('memory_match.setup.size')"
          :choices="gridsFor(pairCount)"
          :describe="String"
        />
        <p v-if="pairCount > pairsOn(draft.grid)" class="small-print">
          {{ $t('memory_match.deck.subset', { n: pairsOn(draft.grid), total: pairCount }) }}
        </p>
        <ChoiceRow
          v-model="draft.seconds"
          :label="$t('memory_match.deck.delay')"
          :choices="DELAYS"
          :describe="(n) => $t('setup.seconds', { n })"
        />
        <p class="small-print">{{ $t('memory_match.deck.delayHint') }}</p>
        <p v-if="draft.fault" :class="pairCount ? 'caution' : 'small-print'" role="status">
          {{ $t(`memory_match.deck.faults.${draft.fault}`) }}
        </p>
        <DeckActions :deck="draft.deck" is-own :is-faulty="!!draft.fault" />
        <button
          v-if="pairCount || decks.find(draft.deck.id)"
          type="button"
          class="text-button"
          @click="isAskingToDelete = true"
        >
          {{ $t('memory_match.deck.delete') }}
        </button>
      </section>
    </div>
    <ConfirmSheet
      v-model="isAskingToDelete"
      :title="$t('memory_match.deck.delete')"
      :warning="$t('memory_match.deck.deleteWarning')"
      :consent="$t('memory_match.deck.deleteNow')"
      :refusal="$t('common.cancel')"
      @confirm="remove"
    />
  </PageLayout>
</template>

<style scoped>
.editor {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
}

.sample-cards {
  --side: 5.5rem;

  grid-column: 1 / -1;
}

.text-button {
  color: var(--gain);
}

@media (min-width: 720px) {
  .editor {
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
  }
}
</style>
