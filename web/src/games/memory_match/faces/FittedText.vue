<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useTemplateRef, watch } from 'vue'
import { onResized } from '@/shared/platform/resize'

/** The text is set large and scaled down, since some browsers have a least font size. */
const SET_PX = 64
/** Below this size, breaking a long word is the lesser evil. */
const LEGIBLE_PX = 9
const LARGEST_BROKEN_PX = 14
/** Chinese and Japanese type is taller than its line. */
const OVERHANG_PX = SET_PX / 4
const HALVINGS = 9

const props = defineProps<{ text: string }>()
const frame = useTemplateRef('frame')
const words = useTemplateRef('words')

function fit() {
  if (!frame.value || !words.value) return
  const { clientWidth: width, clientHeight: height } = frame.value
  const element = words.value
  const fitsAt = (scale: number) => {
    element.style.width = `${Math.floor(width / scale)}px`
    return (
      element.scrollWidth <= element.clientWidth &&
      (element.offsetHeight + OVERHANG_PX) * scale <= height
    )
  }
  const largestScale = (wrap: string, mostPx: number) => {
    element.style.overflowWrap = wrap
    let [low, high] = [0.01, Math.min(1, mostPx / SET_PX)]
    for (let count = 0; count < HALVINGS; count++) {
      const middle = (low + high) / 2
      if (fitsAt(middle)) low = middle
      else high = middle
    }
    return low
  }
  let scale = largestScale('normal', 0.49 * Math.min(width, height * 1.4))
  if (scale * SET_PX < LEGIBLE_PX) {
    const broken = largestScale('break-word', LARGEST_BROKEN_PX)
    if (broken > scale * 1.4) scale = broken
    else element.style.overflowWrap = 'normal'
  }
  fitsAt(scale)
  element.style.transform = `translate(-50%, -50%) scale(${scale})`
}

onResized(frame, fit)
useEventListener(document.fonts, 'loadingdone', fit)
watch(() => props.text, fit, { flush: 'post' })
</script>

<template>
  <span ref="frame" class="frame">
    <span
      ref="words"
      class="fitted"
      dir="auto"
      :style="{ fontSize: `calc(${SET_PX}px / var(--text-zoom))` }"
    >
      {{ text }}
    </span>
  </span>
</template>

<style scoped>
.frame {
  position: absolute;
  overflow: hidden;
}

.fitted {
  position: absolute;
  top: 50%;
  left: 50%;
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
}

/* Room for two marks on a letter. */
.fitted:lang(vi) {
  line-height: 1.4;
}
</style>
