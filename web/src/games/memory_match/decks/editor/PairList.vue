<script setup lang="ts">
import { computed, nextTick, ref, shallowRef, useId, useTemplateRef, watch } from 'vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import PictureFace from '../../faces/PictureFace.vue'
import { isPicture, wordsOf } from '../deck'
import PhotoDetails from './PhotoDetails.vue'
import type { Draft, Row } from './useDraft'

/** Thousands of rows of fields would make typing slow on a phone. */
const ROWS_AT_A_TIME = 30
const SIDES = ['front', 'back'] as const

const props = defineProps<{ draft: Draft }>()
const emit = defineEmits<{ look: [row: Row] }>()
const faultId = useId()
const list = useTemplateRef('list')

const limit = ref(ROWS_AT_A_TIME)
/** Rows beyond the limit that were added or had a fault. They stay while they are mended. */
const pinned = new Set<number>()
const firstCount = props.draft.rows.length
const typingIn = ref<number | null>(null)

const sought = ref('')

/** The keys of the rows that were found. A row stays found while it is edited. */
const found = shallowRef<Set<number> | null>(null)
watch(sought, (text) => {
  const wanted = text.trim().normalize('NFC').toLowerCase()
  const has = ({ pair }: Row) => pair.some((side) => wordsOf(side).toLowerCase().includes(wanted))
  found.value = wanted ? new Set(props.draft.rows.filter(has).map(({ key }) => key)) : null
  limit.value = ROWS_AT_A_TIME
  pinned.clear()
})

const page = computed(() => {
  const { rows, faults } = props.draft
  const shown = []
  let [sinceTop, faulty, hidden] = [0, 0, 0]
  for (const [index, row] of rows.entries()) {
    const fault = faults[index]
    // Two long lists may clash in thousands of pairs. More are shown as these are mended.
    const isAdded = !row.sides.some(Boolean) || (row.sides.some(isPicture) && index >= firstCount)
    if (fault ? ++faulty <= limit.value : isAdded) pinned.add(row.key)
    const isFound = found.value?.has(row.key) ?? true
    if ((isFound && ++sinceTop <= limit.value) || pinned.has(row.key)) {
      // A pair has one side for as long as it takes to type the other.
      const isUnfinished = fault?.cause === 'oneSide' && row.key === typingIn.value
      shown.push({ row, index, fault: isUnfinished ? null : fault })
    } else if (isFound) hidden++
  }
  return { shown, hidden }
})

function enter(row: Row) {
  typingIn.value = row.key
  emit('look', row)
}

const opened = ref({ key: 0, at: 0 })
const showsPhoto = ref(false)
const details = computed(() => {
  const index = props.draft.rows.findIndex(({ key }) => key === opened.value.key)
  const photo = props.draft.rows[index]?.sides[opened.value.at]
  return photo && isPicture(photo) ? { index, at: opened.value.at, photo } : null
})

function openPhoto(row: Row, at: number) {
  opened.value = { key: row.key, at }
  showsPhoto.value = true
  emit('look', row)
}

async function add() {
  props.draft.addEmpty()
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-child input')?.focus()
}

defineExpose({ add })
</script>

<template>
  <div v-show="draft.rows.length" class="spaced">
    <TextField
      v-if="sought || draft.rows.length > ROWS_AT_A_TIME"
      v-model="sought"
      :label="$t('memory_match.deck.find', { n: draft.rows.length })"
      :hint="found?.size === 0 ? $t('memory_match.deck.notFound') : undefined"
    />
    <ol v-if="page.shown.length" ref="list" data-test="pair-list">
      <li v-for="{ row, index, fault } in page.shown" :key="row.key">
        <span class="number" aria-hidden="true">{{ index + 1 }}</span>
        <template v-for="(side, at) in row.sides" :key="at">
          <button
            v-if="isPicture(side)"
            type="button"
            class="photo-side"
            aria-haspopup="dialog"
            :aria-label="`${$t(`memory_match.deck.${SIDES[at]}`, { n: index + 1 })}: ${wordsOf(side)}`"
            @click="openPhoto(row, at)"
          >
            <PictureFace :id="side.picture" :label="wordsOf(side)" />
          </button>
          <input
            v-else
            :value="side"
            class="text-input"
            :lang="draft.languages[at] ?? undefined"
            :aria-label="$t(`memory_match.deck.${SIDES[at]}`, { n: index + 1 })"
            :aria-invalid="!!fault"
            :aria-describedby="fault ? `${faultId}-${row.key}` : undefined"
            dir="auto"
            autocapitalize="off"
            @input="draft.write(index, at, ($event.target as HTMLInputElement).value)"
            @focus="enter(row)"
            @blur="typingIn = null"
          />
        </template>
        <IconButton
          icon="close"
          :label="$t('memory_match.deck.removePair', { n: index + 1 })"
          @click="draft.remove(index)"
        />
        <p v-if="fault" :id="`${faultId}-${row.key}`" data-test="fault">
          {{ $t(`memory_match.deck.faults.${fault.cause}`, { ...fault }) }}
        </p>
      </li>
    </ol>
    <button v-if="page.hidden" type="button" class="text-button" @click="limit += ROWS_AT_A_TIME">
      {{ $t('memory_match.deck.more', { n: page.hidden }) }}
    </button>
    <AppSheet v-model="showsPhoto" :title="$t('decks.photo')">
      <PhotoDetails v-if="details" v-bind="details" :draft="draft" @done="showsPhoto = false" />
    </AppSheet>
  </div>
</template>

<style scoped>
li {
  display: grid;
  grid-gap: 0 0.25rem;
  grid-template-columns: minmax(1.125rem, auto) minmax(0, 1fr) minmax(0, 1fr) auto;
  align-items: center;
  margin: 0 -0.5rem 0.375rem -0.25rem;
}

.number {
  color: var(--ink-soft);
  font-size: 0.8125rem;
  text-align: center;
}

.text-input {
  padding: 0 0.5rem;
  text-overflow: ellipsis;
}

.photo-side {
  --side: 4rem;

  position: relative;
  height: 4.75rem;
  border: 1px solid var(--rule);
  border-radius: 0.5rem;
  background: var(--paper-raised);
}

[aria-invalid='true'] {
  border: 2px solid var(--gain);
}

p {
  grid-column: 2 / -1;
  color: var(--gain);
  font-size: 0.875rem;
}
</style>
