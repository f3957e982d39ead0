<script setup lang="ts">
import { EMOJI, SENTENCES } from '@/game-kit/remarks/phrases'
import type { Phrase } from '@/shared/api/types'

/** As a strip, they stand in one row that scrolls. */
defineProps<{ isStrip?: boolean }>()
defineEmits<{ say: [phrase: Phrase] }>()

/** Each emoji is followed by a sentence, so that the start of a strip shows both kinds. */
const emoji = Object.keys(EMOJI) as Phrase[]
const mixed = SENTENCES.flatMap((sentence, n) => [...emoji.slice(n, n + 1), sentence])
</script>

<template>
  <div class="picker" :class="{ strip: isStrip }" role="group" :aria-label="$t('talk.phrases')">
    <button
      v-for="phrase in isStrip ? mixed : [...emoji, ...SENTENCES]"
      :key="phrase"
      type="button"
      :class="{ emoji: EMOJI[phrase] }"
      :aria-label="$t(`phrases.${phrase}`)"
      @click="$emit('say', phrase)"
    >
      {{ EMOJI[phrase] ?? $t(`phrases.${phrase}`) }}
    </button>
  </div>
</template>

<style scoped>
.picker {
  display: flex;
  flex-wrap: wrap;
  margin: -0.1875rem;
}

button {
  flex: 1 1 40%;
  min-width: 44px;
  min-height: max(44px, 3rem);
  margin: 0.1875rem;
  padding: 0 0.75rem;
  border: 1px solid var(--rule);
  border-radius: 1.25rem;
  background: var(--paper-raised);
  font-size: 1rem;
  font-weight: 600;
}

.emoji {
  --larger: 0px;

  flex-basis: 14%;
  padding: 0;
  font-size: 1.5rem;
}

.strip {
  flex: none;
  flex-wrap: nowrap;
  margin: 0;
  padding: 0.1875rem 0.3125rem 0;
  overflow-x: auto;
}

.strip button {
  flex: none;
  min-height: 40px;
  margin-bottom: 0;
  white-space: nowrap;
}
</style>
