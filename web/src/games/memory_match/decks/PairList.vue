<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, nextTick, ref, useId, useTemplateRef } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import type { Draft, Row } from './useDraft'

/** A thousand rows of fields would make typing slow on a phone. */
const ROWS_AT_A_TIME = 30
const SIDES = ['front', 'back'] as const

const props = defineProps<{ draft: Draft }>()
const emit = defineEmits<{ look: [row: Row] }>()
const faultId = useId()
const list = useTemplateRef('list')

const limit = ref(ROWS_AT_A_TIME)
/** Rows beyond the limit that were added or had a fault. They stay while they are mended. */
const pinned = new Set<number>()
const typingIn = ref<number | null>(null)

const shown = computed(() =>
  props.draft.rows.flatMap((row, index) => {
    const fault = props.draft.faults[index]
    if (fault || !row.sides.some(Boolean)) pinned.add(row.key)
    // A pair has one side for as long as it takes to type the other.
    const isUnfinished = fault?.cause === 'oneSide' && row.key === typingIn.value
    const isShown = index < limit.value || pinned.has(row.key)
    return isShown ? [{ row, index, fault: isUnfinished ? null : fault }] : []
  }),
)

function enter(row: Row) {
  typingIn.value = row.key
  emit('look', row)
}

async function add() {
  props.draft.addEmpty()
  await nextTick()
  list.value?.querySelector<HTMLElement>('li:last-child input')?.focus()
}
</script>

<template>
  <div class="spaced">
    <ol v-if="shown.length" ref="list" data-test="pair-list">
      <li v-for="{ row, index, fault } in shown" :key="row.key">
        <span class="number" aria-hidden="true">{{ index + 1 }}</span>
        <input
          v-for="(side, at) in SIDES"
          :key="side"
          v-model="row.sides[at]"
          class="text-input"
          :aria-label="$t(`memory_match.deck.${side}`, { n: index + 1 })"
          :aria-invalid="!!fault"
          :aria-describedby="fault ? `${faultId}-${row.key}` : undefined"
          dir="auto"
          autocapitalize="off"
          @focus="enter(row)"
          @blur="typingIn = null"
        />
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
    <button
      v-if="shown.length < draft.rows.length"
      type="button"
      class="text-button"
      @click="limit += ROWS_AT_A_TIME"
    >
      {{ $t('memory_match.deck.more', { n: draft.rows.length - shown.length }) }}
    </button>
    <VanButton @click="add"><AppIcon name="plus" />{{ $t('memory_match.deck.add') }}</VanButton>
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

[aria-invalid='true'] {
  border: 2px solid var(--gain);
}

p {
  grid-column: 2 / -1;
  color: var(--gain);
  font-size: 0.875rem;
}
</style>
