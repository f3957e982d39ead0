<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref, useId, useTemplateRef } from 'vue'
import { draftText } from '@/shared/platform/storage/drafts'
import AppSheet from '@/shared/ui/AppSheet.vue'
import type { Pair } from '../../types'
import ListPreview from './ListPreview.vue'
import ListRefusal from './ListRefusal.vue'
import { useReading } from './useReading'

const FILE_TYPES = '.csv,.tsv,.txt,.xlsx,.xls,.ods,text/*'

const emit = defineEmits<{ read: [pairs: Pair[], fileName?: string] }>()
const fieldId = useId()
const chooser = useTemplateRef('chooser')
const reading = useReading()

const text = draftText('wordList')
const fileName = ref<string>()
const showsPreview = ref(false)

async function preview(list: Blob, name?: string) {
  fileName.value = name
  // A browser sends pasted text as UTF-8, so there is nothing to guess.
  await reading.open(list, name ? {} : { encoding: 'utf-8' })
  showsPreview.value = !!reading.list
}

const readPasted = () => preview(new Blob([text.value]))

async function readChosen() {
  const file = chooser.value?.files?.[0]
  if (file) await preview(file, file.name)
  // Or the same file, once mended, could not be chosen again.
  if (chooser.value) chooser.value.value = ''
}

function add() {
  if (!reading.list) return
  emit('read', reading.list.pairs, fileName.value)
  // What was pasted stays while a line of it may need mending.
  const isWhole = reading.list.skipped.every(({ reason }) => /title|header|comment/.test(reason))
  if (!fileName.value && isWhole) text.value = ''
  showsPreview.value = false
}
</script>

<template>
  <div class="spaced">
    <label :for="fieldId" class="small-print">{{ $t('memory_match.deck.paste') }}</label>
    <textarea
      :id="fieldId"
      v-model="text"
      class="text-input"
      :placeholder="$t('memory_match.deck.example')"
      dir="auto"
      autocapitalize="off"
      spellcheck="false"
    />
    <div class="side-by-side">
      <VanButton
        :disabled="reading.isBusy || !text.trim()"
        data-test="read-list"
        @click="readPasted"
      >
        {{ $t('memory_match.deck.read') }}
      </VanButton>
      <VanButton :disabled="reading.isBusy" @click="chooser?.click()">
        {{ $t('memory_match.deck.upload') }}
      </VanButton>
    </div>
    <input
      ref="chooser"
      type="file"
      :accept="FILE_TYPES"
      hidden
      data-test="list-file"
      @change="readChosen"
    />
    <template v-if="!reading.list">
      <p v-if="reading.isBusy" class="small-print" role="status">
        {{ $t('memory_match.list.reading') }}
      </p>
      <ListRefusal v-else-if="reading.refusal" :refusal="reading.refusal" />
    </template>
    <AppSheet v-model="showsPreview" :title="$t('memory_match.list.title')" is-tall>
      <ListPreview
        v-if="reading.list"
        :reading="reading"
        :list="reading.list"
        :is-pasted="!fileName"
        @add="add"
      />
    </AppSheet>
  </div>
</template>

<style scoped>
textarea.text-input {
  height: 6.25rem;
  padding: 0.5rem 0.75rem;
  resize: vertical;
}
</style>
