<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import GrowingList from './GrowingList.vue'
import ListFormat from './ListFormat.vue'
import ListRefusal from './ListRefusal.vue'
import SelectField from './SelectField.vue'
import type { List, Reading } from './useReading'

const SIDES = ['front', 'back'] as const

const props = defineProps<{ reading: Reading; list: List; isPasted: boolean }>()
defineEmits<{ add: [] }>()
const { t } = useI18n()
const skippedPart = useTemplateRef('skippedPart')

/** A column goes by its heading or its first word. One that is chosen may be empty. */
const columns = computed(() => {
  const { columns, front, back } = props.list
  const names = new Map([front, back].map((n) => [n, t('memory_match.list.column', { n })]))
  for (const { number, heading, example } of columns) {
    names.set(number, `${number}. ${heading || example}`)
  }
  return [...names].sort(([a], [b]) => a - b)
})

const unused = computed(() =>
  columns.value
    .filter(([number]) => number !== props.list.front && number !== props.list.back)
    .map(([, name]) => name),
)
</script>

<template>
  <div class="preview spaced" :aria-busy="reading.isBusy" data-test="list-preview">
    <SelectField
      v-if="list.sheet && list.sheets.length > 1"
      :label="$t('memory_match.list.sheet')"
      :value="list.sheet"
      :choices="list.sheets.map((name) => [name, name])"
      @choose="reading.choose({ sheet: $event })"
    />
    <div class="two-sides">
      <SelectField
        v-for="side in SIDES"
        :key="side"
        :label="$t(`memory_match.list.${side}`)"
        :value="list[side]"
        :choices="columns"
        @choose="reading.chooseColumn(side, $event)"
      />
    </div>
    <GrowingList
      v-if="list.pairs.length"
      v-slot="{ item }"
      :items="list.pairs"
      :at-first="4"
      class="pairs"
      data-test="read-pairs"
    >
      <div class="two-sides">
        <bdi v-for="(side, at) in item" :key="at">{{ side }}</bdi>
      </div>
    </GrowingList>
    <p v-else class="caution" role="status">{{ $t('memory_match.list.none') }}</p>
    <p v-if="unused.length" class="small-print" data-test="unused-columns">
      {{ $t('memory_match.list.unused') }}
      <template v-for="(name, at) in unused" :key="name">
        {{ at ? ' · ' : '' }}<bdi>{{ name }}</bdi>
      </template>
    </p>
    <ListFormat :list="list" :is-pasted="isPasted" @choose="reading.choose" />
    <section v-if="list.skipped.length" ref="skippedPart" tabindex="-1" data-test="skipped">
      <h3>
        {{ $t('memory_match.list.skipped', { n: list.skipped.length }, list.skipped.length) }}
      </h3>
      <GrowingList v-slot="{ item }" :items="list.skipped" :at-first="10">
        <p class="small-print">
          <b>{{ $t('memory_match.deck.line', { n: item.line }) }}</b>
          {{ $t(`memory_match.list.reasons.${item.reason}`, { n: item.repeats }) }}
        </p>
        <bdi>{{ item.text }}</bdi>
      </GrowingList>
    </section>
    <div class="go">
      <ListRefusal v-if="reading.refusal" :refusal="reading.refusal" />
      <button
        v-if="list.skipped.length"
        type="button"
        class="text-button"
        @click="(skippedPart?.scrollIntoView(), skippedPart?.focus({ preventScroll: true }))"
      >
        {{ $t('memory_match.list.skipped', { n: list.skipped.length }, list.skipped.length) }}
      </button>
      <VanButton
        type="primary"
        block
        :disabled="!list.pairs.length"
        :loading="reading.isBusy"
        :loading-text="$t('memory_match.list.reading')"
        data-test="add-list"
        @click="$emit('add')"
      >
        {{ $t('memory_match.list.add', { n: list.pairs.length }, list.pairs.length) }}
      </VanButton>
    </div>
  </div>
</template>

<style scoped>
.preview {
  grid-template-columns: minmax(0, 1fr);
}

.preview :deep(h3) {
  font-size: 1.0625rem;
}

.two-sides {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: end;
}

.pairs .two-sides {
  align-items: baseline;
}

.pairs bdi {
  padding-left: 0.5625rem;
  text-align: left;
}

/* However long the list, what is skipped and the way on stay in sight. */
.go {
  --below: calc(1.25rem + env(safe-area-inset-bottom));

  position: sticky;
  bottom: calc(-1 * var(--below));
  margin: 0 -1.25rem calc(-1 * var(--below));
  padding: 0.625rem 1.25rem calc(var(--below) - 0.625rem);
  border-top: 1px solid var(--rule);
  background: var(--paper);
}

.go .caution {
  margin-bottom: 0.625rem;
}

.go .text-button {
  width: 100%;
  margin-top: -0.625rem;
}
</style>
