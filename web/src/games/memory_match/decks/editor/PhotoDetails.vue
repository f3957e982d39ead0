<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, useTemplateRef } from 'vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { useNotice } from '@/shared/ui/notice'
import SampleCards from '../../faces/SampleCards.vue'
import type { Picture } from '../../types'
import { MOST_CHARACTERS } from '../faults'
import type { Draft } from './useDraft'
import { usePhotos } from './usePhotos'

/** The photo is side `at` of the draft's row `index`. */
const props = defineProps<{ draft: Draft; index: number; at: number; photo: Picture }>()
const emit = defineEmits<{ done: [] }>()
const notice = useNotice()
const keepPhoto = usePhotos()
const chooser = useTemplateRef('chooser')
const isUnreadable = ref(false)

const label = computed({
  get: () => props.photo.label,
  set: (text) => props.draft.relabel(props.index, props.photo.picture, text),
})

function put(side: Picture | string) {
  const { draft, index, at, photo } = props
  const key = draft.rows[index]?.key
  draft.write(index, at, side)
  const place = () => draft.rows.findIndex((row) => row.key === key)
  notice.offerUndo('decks.photos.replaced', () => draft.write(place(), at, photo))
  emit('done')
}

async function replace() {
  const file = chooser.value?.files?.[0]
  if (!file) return
  const picture = await keepPhoto(file)
  isUnreadable.value = !picture
  if (picture) put({ picture, label: label.value })
}
</script>

<template>
  <div class="spaced">
    <SampleCards :faces="[photo]" :theme="null" />
    <TextField
      v-model="label"
      :label="$t('decks.photos.label')"
      :hint="$t('decks.photos.labelHint')"
      :most-characters="MOST_CHARACTERS"
    />
    <p v-if="isUnreadable" class="caution" role="alert">{{ $t('decks.photos.unreadable') }}</p>
    <div class="side-by-side">
      <VanButton @click="chooser?.click()">{{ $t('decks.photos.another') }}</VanButton>
      <VanButton @click="put('')">{{ $t('decks.photos.useWord') }}</VanButton>
    </div>
    <input ref="chooser" type="file" accept="image/*" hidden @change="replace" />
  </div>
</template>

<style scoped>
.sample-cards {
  --side: min(8rem, var(--screen-height) * 0.2);
}
</style>
