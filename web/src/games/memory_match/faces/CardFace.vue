<script setup lang="ts">
import { computed } from 'vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Card } from '@/shared/cards/cards'
import FittedText from './FittedText.vue'
import PictureFace from './PictureFace.vue'
import ShapeFace from './ShapeFace.vue'
import { faceName, inkAt } from './themes'

const KANA = 'あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみ'
const READINGS =
  'a i u e o ka ki ku ke ko sa shi su se so ta chi tsu te to na ni nu ne no ha hi fu he ho ma mi'

/**
 * Fills its positioned parent, whose shorter side is `--side`. A null `theme` is an own deck. With
 * a `pictureLabel`, the face is a picture's id.
 */
const props = defineProps<{
  face: string
  theme: string | null
  pictureLabel?: string
  language?: string | null
}>()

const ink = computed(() => inkAt(Number(props.face) || props.face.charCodeAt(0)))
const reading = computed(() => READINGS.split(' ')[KANA.indexOf(props.face)])
</script>

<template>
  <span class="card-face fill" :class="`theme-${theme}`" aria-hidden="true">
    <PictureFace v-if="pictureLabel !== undefined" :id="face" :label="pictureLabel" />
    <FittedText
      v-else-if="theme === null"
      class="text"
      :text="face"
      :lang="language ?? undefined"
    />
    <ShapeFace v-else-if="theme === 'shapes'" :face="face" />
    <template v-else-if="theme === 'four_color'">
      <PlayingCard :card="face as Card" face="classic" short />
      <FittedText class="name" :class="{ gold: face[0] === 'J' }" :text="faceName(face, theme)" />
    </template>
    <template v-else-if="theme === 'hiragana'">
      <span class="glyph" lang="ja" :style="{ color: ink }">{{ face }}</span>
      <span class="reading">{{ reading }}</span>
    </template>
    <span v-else class="glyph" :class="{ long: face.length > 2 }" :style="{ color: ink }">
      {{ face }}
    </span>
  </span>
</template>

<style scoped>
.card-face {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  color: #2a2118;
  font-size: calc(var(--side) / var(--text-zoom));
  line-height: 1;
}

.glyph {
  font-size: 0.62em;
  font-weight: 700;
  white-space: nowrap;
}

.theme-emoji .glyph,
.theme-fruit .glyph {
  /* Some text fonts have a plain outline for a few of them. */
  font:
    400 0.66em/1 'Apple Color Emoji',
    'Segoe UI Emoji',
    'Noto Color Emoji',
    sans-serif;
}

.theme-numbers .long {
  font-size: 0.44em;
}

/* Serifs keep I from l, and O from Q. */
.theme-letters .glyph {
  font:
    700 0.7em/1 Georgia,
    'Times New Roman',
    serif;
}

.theme-hiragana .glyph {
  font-size: 0.58em;
  font-weight: 600;
}

.reading {
  margin-top: 0.1em;
  color: #4a3d2b;
  font-size: max(10px, 0.18em);
}

.text {
  top: 12%;
  left: 8%;
  width: 84%;
  height: 78%;
}

.card-face .card.short {
  --card-width: calc(var(--side) * 0.6 / var(--text-zoom));

  width: calc(100% - var(--side) * 0.1);
  height: calc(100% - var(--side) * 0.1);
  padding-bottom: calc(var(--side) * 0.36);
  box-shadow: 0 0 0 1px rgba(20, 12, 4, 0.3);
}

.name {
  bottom: calc(var(--side) * 0.07);
  left: 9%;
  width: 82%;
  height: calc(var(--side) * 0.34);
  color: #1a130c;
}

.gold {
  color: #ffe59a;
}

.large-type .theme-emoji .glyph,
.large-type .theme-fruit .glyph,
.large-type .theme-numbers .glyph:not(.long),
.large-type .theme-letters .glyph {
  font-size: 0.76em;
}
</style>
