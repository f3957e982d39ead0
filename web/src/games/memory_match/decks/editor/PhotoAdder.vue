<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import TaskRow from '@/shared/ui/TaskRow.vue'
import { isPicture, picturesIn } from '../deck'
import { MOST_PICTURES } from '../faults'
import { useDecks } from '../library/store'
import type { Draft } from './useDraft'
import { usePhotos } from './usePhotos'

const props = defineProps<{ draft: Draft }>()
const { t } = useI18n()
const decks = useDecks()
const keepPhoto = usePhotos()
const chooser = useTemplateRef('chooser')

const isAsking = ref(false)
let isTwin = true
const progress = ref<{ n: number; total: number } | null>(null)
const unreadable = ref<string[]>([])
const leftOut = ref(0)

function choose(twin: boolean) {
  isTwin = twin
  isAsking.value = false
  chooser.value?.click()
}

/** So that a screen reader can tell the photos apart. */
function freeLabel() {
  const taken = new Set(props.draft.pairs.flat().map((side) => isPicture(side) && side.label))
  for (let n = props.draft.pairs.length + 1; ; n++) {
    const label = t('decks.photos.numbered', { n })
    if (!taken.has(label)) return label
  }
}

async function add() {
  const chosen = [...(chooser.value?.files ?? [])]
  const files = chosen.slice(0, Math.max(0, MOST_PICTURES - picturesIn(props.draft.pairs).length))
  leftOut.value = chosen.length - files.length
  unreadable.value = []
  // One at a time: an old phone has the memory for only one whole photo.
  for (const [index, file] of files.entries()) {
    progress.value = { n: index + 1, total: files.length }
    const picture = await keepPhoto(file)
    if (picture) {
      const side = { picture, label: isTwin ? freeLabel() : '' }
      props.draft.addAll([[side, isTwin ? side : '']])
      decks.library.drafts.flush()
    } else unreadable.value.push(file.name)
  }
  progress.value = null
  if (chooser.value) chooser.value.value = ''
}
</script>

<template>
  <div class="spaced">
    <div class="side-by-side">
      <slot />
      <VanButton :disabled="!!progress" aria-haspopup="dialog" @click="isAsking = true">
        <AppIcon name="picture" />{{ $t('decks.photos.add') }}
      </VanButton>
    </div>
    <input ref="chooser" type="file" accept="image/*" multiple hidden @change="add" />
    <p v-if="progress" class="small-print" role="status">
      {{ $t('decks.photos.adding', progress) }}
    </p>
    <p v-if="unreadable.length" class="caution" role="alert" data-test="unreadable">
      {{ $t('decks.photos.unreadable') }} <bdi>{{ unreadable.join(', ') }}</bdi>
    </p>
    <p v-if="leftOut" class="caution" role="alert">
      {{ $t('decks.photos.tooMany', { n: leftOut, most: MOST_PICTURES }) }}
    </p>
    <AppSheet v-model="isAsking" :title="$t('decks.photos.add')">
      <p class="small-print how">{{ $t('decks.photos.how') }}</p>
      <TaskRow icon="copy" @click="choose(true)">{{ $t('decks.photos.twins') }}</TaskRow>
      <TaskRow icon="pencil" @click="choose(false)">{{ $t('decks.photos.named') }}</TaskRow>
    </AppSheet>
  </div>
</template>

<style scoped>
.how {
  margin-bottom: 0.625rem;
}
</style>
