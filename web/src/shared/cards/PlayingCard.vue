<script setup lang="ts">
import { computed } from 'vue'
import { useSettings, type CardFace } from '@/shared/settings'
import { colorOf, glyphOf, type Card } from './cards'
import { cardName } from './card-names'

/**
 * Sized by `--card-width`. A `short` card shows one end only, as when cards overlap. A `marked` one
 * is being spoken of.
 */
const props = withDefaults(
  defineProps<{ card: Card; short?: boolean; marked?: boolean; face?: CardFace }>(),
  { face: undefined },
)
const settings = useSettings()

const shownFace = computed(() => props.face ?? settings.cardFace)
const glyph = computed(() => glyphOf(props.card, shownFace.value, settings.language))
/** A Latin card keeps its character at the far end, for learning it by. */
const farGlyph = computed(() =>
  shownFace.value === 'latin' ? glyphOf(props.card, 'classic') : glyph.value,
)
</script>

<template>
  <span
    class="card"
    :class="[`color-${colorOf(card)}`, `face-${shownFace}`, short ? 'short' : 'long', { marked }]"
    role="img"
    :aria-label="cardName(card)"
    :data-card="card"
  >
    <span class="end" :class="{ pair: glyph.length > 1 }">{{ glyph }}</span>
    <span v-if="!short" class="end far">{{ farGlyph }}</span>
  </span>
</template>

<style scoped>
/* Where the width is in pixels, set `--card-zoom` to `--text-zoom`, or the character outgrows it. */
.card {
  --w: var(--card-width);
  --glyph: 0.66;
  --card-ink: #1a130c;

  position: relative;
  display: flex;
  flex: none;
  flex-direction: column;
  justify-content: space-between;
  width: var(--w);
  border-radius: calc(var(--w) * 0.17);
  background: linear-gradient(165deg, var(--lit), var(--ground) 60%);
  box-shadow:
    inset 0 1px rgba(255, 255, 255, 0.5),
    0 0 0 0.5px rgba(20, 12, 4, 0.55),
    0 1px calc(var(--w) * 0.12) rgba(0, 0, 0, 0.4);
  color: var(--card-ink);
  font: 400 calc(var(--w) * var(--glyph) / var(--card-zoom, 1)) / 1 var(--font-brush);
  -webkit-text-stroke: 0.018em;
  -webkit-user-select: none;
  user-select: none;
}

.long {
  height: calc(var(--w) * 3.2);
  padding: calc(var(--w) * 0.09) 0;
}

.short {
  --glyph: 0.82;

  justify-content: center;
  height: calc(var(--w) * 1.46);
}

.long.face-large {
  --glyph: 0.76;

  padding: calc(var(--w) * 0.03) 0;
  -webkit-text-stroke-width: 0.04em;
}

.face-latin {
  -webkit-text-stroke-width: 0.035em;
}

.end {
  display: flex;
  flex-direction: column;
  align-items: center;
}

.pair {
  /* Two letters take the room of one character, and a descender clears the pip. */
  font-size: 0.76em;
  letter-spacing: -0.08em;
  line-height: calc(1 / 0.76);
}

.far {
  transform: rotate(180deg);
}

/* Each colour has a shape of its own too. */
.end::after {
  content: '';
  width: max(4px, var(--w) * 0.15);
  height: max(4px, var(--w) * 0.15);
  margin-top: calc(var(--w) * 0.05);
  background: currentColor;
  -webkit-clip-path: var(--pip);
  clip-path: var(--pip);
}

/* The printed panel in the middle of a real card. */
.long::before {
  content: '';
  position: absolute;
  top: 36%;
  left: 19%;
  width: 62%;
  height: 28%;
  background: url('./art/panel.svg') center / contain no-repeat;
  opacity: 0.5;
}

/* Black and white dashes, which show on any card and on felt, and need no sense of colour. */
.marked::after {
  --line: max(2px, var(--w) * 0.075);

  content: '';
  position: absolute;
  top: -1px;
  right: -1px;
  bottom: -1px;
  left: -1px;
  border: var(--line) dashed #06120f;
  border-radius: inherit;
  box-shadow: 0 0 0 1.5px #fff;
}

.marked.short {
  z-index: 1;
}

/* Outside, since its character fills a short card. */
.marked.short::after {
  top: 0;
  right: 0;
  bottom: 0;
  left: 0;
  border: 0;
  border-radius: 1px;
  outline: 2px dashed #06120f;
  box-shadow: 0 0 0 3px #fff;
}

.color-Y {
  --lit: #fbdb62;
  --ground: #f2c230;
  --pip: circle(45%);
}

.color-R {
  --lit: #f67a5d;
  --ground: #ea593d;
  --pip: polygon(50% 0, 100% 50%, 50% 100%, 0 50%);
}

.color-G {
  --lit: #7fd093;
  --ground: #56b673;
  --pip: polygon(50% 0, 100% 90%, 0 90%);
}

.color-W {
  --lit: #fffdf6;
  --ground: #f3ecd8;
  --pip: polygon(0 30%, 100% 30%, 100% 70%, 0 70%);
}

/* Gold bars are lacquer in a gilt frame, so that they never pass for yellow. */
.color-J {
  --card-ink: #ffe59a;
  --glyph: 0.62;
  --pip: polygon(0 10%, 50% 40%, 100% 10%, 80% 90%, 20% 90%);

  border: max(1.5px, var(--w) * 0.07) solid transparent;
  background:
    linear-gradient(165deg, #7d1520, #42080f) padding-box,
    linear-gradient(150deg, #fff3bd, #c6922c 25%, #ffe9a0 50%, #b07c1e 75%, #f8dc85) border-box;
}

.color-J.short {
  --glyph: 0.74;
}

.color-J.long {
  padding: calc(var(--w) * 0.04) 0;
}

.color-J.long::before {
  background-image: url('./art/coin.svg');
  opacity: 1;
}

/* In large type the character takes the whole width of the card. */
.large-type .card {
  --glyph: 0.94;

  -webkit-text-stroke-width: 0.035em;
}

.large-type .long {
  --glyph: 0.84;

  padding: 0;
}

.large-type .short {
  height: calc(var(--w) * 1.3);
}

.large-type .color-J {
  --glyph: 0.8;
}

.large-type .end::after {
  width: max(4px, var(--w) * 0.12);
  height: max(4px, var(--w) * 0.12);
  margin-top: 0;
}
</style>
