<script setup lang="ts">
import { computed } from 'vue'
import type { Face } from './shapes'

const props = defineProps<{ face: Face }>()

const RED_SUIT = /[♥♦♡♢]|^(hearts?|diamonds?)$/i
const LONGEST_MARK = 3
const RANK_AND_SUIT = /^(\w{1,2})([♠♥♦♣])$/

const only = computed(() => (props.face.length === 1 ? props.face[0] : undefined))
/** `7♥` is drawn as on a playing card, with its suit below its rank. */
const pips = computed(() => !only.value?.caption && RANK_AND_SUIT.exec(only.value?.text ?? ''))
</script>

<template>
  <span
    class="tile"
    :class="{ gap: face.length === 0, red: face.some(({ text }) => RED_SUIT.test(text)) }"
  >
    <span v-if="face.length === 0" class="for-readers">{{ $t('generic.empty') }}</span>
    <b v-if="pips" class="pips"
      >{{ pips[1] }}<span>{{ pips[2] }}</span></b
    >
    <template v-for="({ caption, text }, index) in face" v-else :key="index">
      <small v-if="caption">{{ caption }}</small>
      <b
        :class="{ mark: face.length === 1 && text.length <= LONGEST_MARK, star: text === '★' }"
        dir="auto"
      >
        {{ text }}
      </b>
    </template>
  </span>
</template>

<style scoped>
/* Paper in either theme, as a real card is. `--tile` is its width. */
.tile {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  min-width: var(--tile);
  max-width: calc(var(--tile) * 3);
  min-height: calc(var(--tile) * 1.4);
  padding: calc(var(--tile) * 0.1);
  border-radius: calc(var(--tile) * 0.14);
  background: linear-gradient(#fffdf6, #f1e7cd);
  box-shadow:
    inset 0 0 0 calc(var(--tile) * 0.055) #fffcf3,
    inset 0 0 0 calc(var(--tile) * 0.055 + 1px) #d9c590,
    0 0.125rem 0.3125rem rgba(0, 0, 0, 0.4);
  color: #2a2118;
  line-height: 1.1;
  text-align: center;
  word-break: break-word;
}

.gap {
  border: 1px dashed var(--brass-dull);
  background: none;
  box-shadow: none;
}

.red {
  color: #a82a1a;
}

b {
  font-size: max(0.8125rem, var(--tile) * 0.26);
}

.mark {
  font-size: calc(var(--tile) * 0.48);
  letter-spacing: -0.03em;
  white-space: nowrap;
}

.pips {
  font-size: calc(var(--tile) * 0.58);
  line-height: 0.98;
}

.pips span {
  display: block;
  font-weight: 400;
}

.mark.star {
  color: #946a12;
  font-size: calc(var(--tile) * 0.74);
}

small {
  color: #655640;
  font-size: 0.6875rem;
}

b + small {
  margin-top: 0.125rem;
}
</style>
