<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import FlipCard from '../../faces/FlipCard.vue'
import { faceName } from '../../faces/themes'
import type { Card } from '../../types'

/** Every prop is a plain value, so that a card renders again only when it has itself changed. */
const props = defineProps<{
  state: Card['state']
  face: string | null
  theme: string | null
  pictureLabel?: string
  language?: string | null
  row: number
  column: number
  isButton: boolean
  isPressed: boolean
  isWrong: boolean
}>()
const { t } = useI18n()

const label = computed(() =>
  t(`memory_match.cards.${props.state}`, {
    place: t('memory_match.place', { row: props.row, column: props.column }),
    face: props.face === null ? '' : (props.pictureLabel ?? faceName(props.face, props.theme)),
  }),
)
</script>

<template>
  <component
    :is="isButton ? 'button' : 'div'"
    class="board-card"
    :class="{ pressed: isPressed, wrong: isWrong }"
    :style="{ '--wave': row + column }"
    :role="isButton ? undefined : 'img'"
    :aria-label="label"
    :aria-disabled="isButton ? state !== 'face_down' : undefined"
    :data-state="state"
  >
    <FlipCard
      :face="face"
      :theme="theme"
      :picture-label="pictureLabel"
      :language="language"
      :is-matched="state === 'matched'"
    />
  </component>
</template>

<style scoped>
/* The gap between cards is part of each target. */
.board-card {
  position: relative;
  display: block;
  border-radius: calc(var(--side) * 0.17);
  outline-offset: -2px;
  -webkit-tap-highlight-color: transparent;
}

.board-card .flip-card {
  position: absolute;
  top: var(--margin);
  right: var(--margin);
  bottom: var(--margin);
  left: var(--margin);
}

.pressed {
  transform: scale(0.93);
}

.wrong {
  animation: shake 0.3s 0.35s;
}

button[data-state='matched'] .flip-card {
  animation: swell 0.4s 0.3s;
}

@keyframes shake {
  25% {
    transform: translateX(-4%);
  }

  75% {
    transform: translateX(4%);
  }
}

@keyframes swell {
  50% {
    transform: scale(1.1);
  }
}
</style>
