<script setup lang="ts">
import type { Face } from './shapes'

defineProps<{ face: Face }>()

const RED_SUIT = /[♥♦♡♢]|^(hearts?|diamonds?)$/i
const LONGEST_MARK = 3
</script>

<template>
  <span
    class="tile"
    :class="{ gap: face.length === 0, red: face.some(({ text }) => RED_SUIT.test(text)) }"
  >
    <span v-if="face.length === 0" class="for-readers">{{ $t('generic.empty') }}</span>
    <template v-for="({ caption, text }, index) in face" :key="index">
      <small v-if="caption">{{ caption }}</small>
      <b :class="{ mark: face.length === 1 && text.length <= LONGEST_MARK }" dir="auto">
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

small {
  color: #655640;
  font-size: 0.6875rem;
}

b + small {
  margin-top: 0.125rem;
}
</style>
