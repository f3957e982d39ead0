<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, onBeforeUnmount, shallowRef, useTemplateRef } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import SampleCards from '../../faces/SampleCards.vue'
import type { Pair } from '../../types'
import { gridsFor, LONGEST_NAME, pairsOn } from '../deck'
import DeckActions from '../actions/DeckActions.vue'
import SaveState from '../actions/SaveState.vue'
import { useDecks } from '../library/store'
import ListReader from '../lists/ListReader.vue'
import MissingVoices from '../play/MissingVoices.vue'
import { examplePair } from '../example'
import LanguageChoice from './LanguageChoice.vue'
import PairList from './PairList.vue'
import PhotoAdder from './PhotoAdder.vue'
import { useDraft, type Row } from './useDraft'

const DELAYS = ['1', '2', '3', '5']

const props = defineProps<{ deckKey: string; isNew: boolean }>()
const decks = useDecks()
const draft = useDraft(props.deckKey, props.isNew)
const list = useTemplateRef('list')

const lookedAt = shallowRef<Row>()
const preview = computed(() => {
  const row = draft.rows.find(({ key }) => key === lookedAt.value?.key) ?? draft.rows[0]
  return row?.pair.map((side) => side || null) ?? examplePair()
})
const pairCount = computed(() => draft.pairs.length)
const seconds = computed({
  get: () => String(draft.delayMs / 1000),
  set: (chosen) => (draft.delayMs = Number(chosen) * 1000),
})

const report = shallowRef<{ added: number; known: number }>()

function take(pairs: Pair[], fileName = '') {
  const added = draft.addAll(pairs)
  report.value = { added, known: pairs.length - added }
  draft.name ||= [...fileName.replace(/\.\w+$/, '')].slice(0, LONGEST_NAME).join('')
}

decks.editing = props.deckKey

// A valid deck is saved. Any other stays as a draft, for the next visit.
onBeforeUnmount(() => {
  if (decks.editing === props.deckKey) decks.editing = null
  const { library } = decks
  const left = library.drafts.find(library.keyOf(props.deckKey))
  if (!left) return
  if (left.revision === null && !pairCount.value && !draft.name) library.drafts.remove(left.key)
  else if (!draft.fault) {
    library.edit(left.key, left.content)
    // The deck says so wherever it is shown if this fails, and is sent again later.
    decks.save(left.key).catch(() => undefined)
  }
})
</script>

<template>
  <div class="editor">
    <SampleCards :faces="preview" :theme="null" :languages="draft.languages" />
    <section class="paper paper-card spaced">
      <ListReader @read="take" />
      <p v-if="report" class="small-print" role="status" data-test="report">
        {{ $t('memory_match.list.added', { n: report.added }, report.added) }}
        <template v-if="report.known">{{
          $t('memory_match.list.known', { n: report.known })
        }}</template>
      </p>
      <PairList ref="list" :draft="draft" @look="lookedAt = $event" />
      <PhotoAdder :draft="draft">
        <VanButton data-test="add-pair" @click="list?.add()">
          <AppIcon name="plus" />{{ $t('memory_match.deck.add') }}
        </VanButton>
      </PhotoAdder>
    </section>
    <section class="paper paper-card spaced">
      <TextField
        v-model="draft.name"
        :label="$t('memory_match.deck.name')"
        :placeholder="$t('memory_match.deck.defaultName')"
        :most-characters="LONGEST_NAME"
      />
      <LanguageChoice v-model="draft.languages" />
      <MissingVoices :languages="draft.languages" />
      <ChoiceRow
        v-model="draft.grid"
        :label="$t('memory_match.setup.size')"
        :choices="gridsFor(pairCount, draft.grid)"
        :describe="String"
      />
      <p v-if="pairCount > pairsOn(draft.grid)" class="small-print">
        {{ $t('memory_match.deck.subset', { n: pairsOn(draft.grid), total: pairCount }) }}
      </p>
      <ChoiceRow
        v-model="seconds"
        :label="$t('memory_match.deck.delay')"
        :choices="DELAYS"
        :describe="(n) => $t('setup.seconds', { n })"
      />
      <p class="small-print">{{ $t('memory_match.deck.delayHint') }}</p>
      <p v-if="draft.fault" :class="pairCount ? 'caution' : 'small-print'" role="status">
        {{ $t(`memory_match.deck.faults.${draft.fault}`) }}
      </p>
      <SaveState v-else :deck-key="deckKey" tells-success />
      <DeckActions :deck-key="deckKey" :is-faulty="!!draft.fault" />
    </section>
  </div>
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

@media (min-width: 720px) {
  .editor {
    grid-template-columns: minmax(0, 5fr) minmax(0, 4fr);
  }
}
</style>
