<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import PictureFace from '../../faces/PictureFace.vue'
import type { Pair } from '../../types'
import { isPicture, wordsOf } from '../deck'
import { useSpeech } from '../play/speech'

/** A word that has one of the `languages` is spoken when it is tapped. */
defineProps<{ pair: Pair; languages?: readonly (string | null)[] }>()
const speech = useSpeech()
</script>

<template>
  <div class="sides">
    <template v-for="(side, at) in pair" :key="at">
      <span v-if="isPicture(side)" class="thumbnail" role="img" :aria-label="wordsOf(side)">
        <PictureFace :id="side.picture" :label="wordsOf(side)" />
      </span>
      <button
        v-else-if="languages?.[at]"
        type="button"
        :title="$t('decks.speech.say')"
        @click="speech.sayOrExplain(side, languages[at])"
      >
        <AppIcon name="speaker" /><span dir="auto" :lang="languages[at]">{{ side }}</span>
      </button>
      <span v-else dir="auto">{{ side }}</span>
    </template>
  </div>
</template>

<style scoped>
.sides {
  --side: 4.5rem;

  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  align-items: center;
  overflow-wrap: break-word;
  text-align: center;
}

.thumbnail {
  position: relative;
  justify-self: center;
  width: var(--side);
  height: var(--side);
}

button {
  min-height: var(--touch);
  color: inherit;
}

button .icon {
  margin-right: 0.25rem;
  color: var(--accent);
}
</style>
