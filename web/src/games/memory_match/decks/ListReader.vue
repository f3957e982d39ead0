<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref, shallowRef, useId, useTemplateRef } from 'vue'
import { ApiError } from '@/shared/api/http'
import { routesFor } from '@/shared/api/routes'
import type { Wire } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { draftText } from '@/shared/platform/storage/drafts'
import { useSession } from '@/shared/session'
import { GAME, type Pair } from '../types'

const MOST_BYTES = 256 * 1024
const MOST_SKIPPED_SHOWN = 5

const emit = defineEmits<{ read: [pairs: Pair[], fileName?: string] }>()
const session = useSession()
const fieldId = useId()
const chooser = useTemplateRef('chooser')

const text = draftText('wordList')
const isReading = ref(false)
const report = shallowRef<Wire['Deck'] | null>(null)
const refusal = shallowRef<{ key: string; line?: number | null } | null>(null)

async function read(list: Blob, fileName?: string) {
  report.value = refusal.value = null
  isReading.value = true
  try {
    // A server that hangs up on a huge upload would look like a lost connection.
    if (list.size > MOST_BYTES) throw new ApiError(413, 'body_too_large')
    report.value = await routesFor(await session.signIn()).readDeck(GAME, list)
    emit('read', report.value.pairs, fileName)
    if (!fileName) text.value = ''
  } catch (error) {
    refusal.value = { key: errorKey(error), line: error instanceof ApiError ? error.line : null }
  }
  isReading.value = false
}

const readPasted = () => read(new Blob([text.value]))

async function readChosen() {
  const file = chooser.value?.files?.[0]
  if (file) await read(file, file.name)
  // Or the same file, once mended, could not be chosen again.
  if (chooser.value) chooser.value.value = ''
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
      <VanButton :disabled="isReading || !text.trim()" data-test="read-list" @click="readPasted">
        {{ $t('memory_match.deck.read') }}
      </VanButton>
      <VanButton :disabled="isReading" @click="chooser?.click()">
        {{ $t('memory_match.deck.upload') }}
      </VanButton>
    </div>
    <input ref="chooser" type="file" accept=".csv,.tsv,.txt,text/*" hidden @change="readChosen" />
    <p v-if="refusal" class="caution" role="alert" data-test="refusal">
      <b v-if="refusal.line">{{ $t('memory_match.deck.line', { n: refusal.line }) }}</b>
      {{ $t(refusal.key) }}
    </p>
    <div v-if="report" class="small-print" role="status" data-test="report">
      <p>
        {{ $t('memory_match.deck.report', { n: report.pairs.length, encoding: report.encoding }) }}
      </p>
      <p
        v-for="skipped in report.skipped.slice(0, MOST_SKIPPED_SHOWN)"
        :key="skipped.line"
        class="one-line"
      >
        {{ $t('memory_match.deck.skipped', { n: skipped.line }) }} <bdi>{{ skipped.text }}</bdi>
      </p>
      <p v-if="report.skipped.length > MOST_SKIPPED_SHOWN">
        {{ $t('memory_match.deck.skippedMore', { n: report.skipped.length - MOST_SKIPPED_SHOWN }) }}
      </p>
    </div>
  </div>
</template>

<style scoped>
textarea.text-input {
  height: 6.25rem;
  padding: 0.5rem 0.75rem;
  resize: vertical;
}
</style>
