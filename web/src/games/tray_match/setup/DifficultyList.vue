<script setup lang="ts">
import { useId } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { bestInWords, useBests } from '../bests'
import { DIFFICULTIES, TILE_COUNTS, type Grade } from '../levels'

const props = defineProps<{ mode: Grade['mode'] }>()
const chosen = defineModel<Grade['difficulty']>({ required: true })
const bests = useBests()
const group = useId()

function bestAt(difficulty: Grade['difficulty']) {
  const best = bests.bestFor({ difficulty, mode: props.mode })
  return best && bestInWords(best)
}
</script>

<template>
  <div class="levels" role="radiogroup" :aria-label="$t('tray_match.level')">
    <label v-for="difficulty in DIFFICULTIES" :key="difficulty">
      <input
        v-model="chosen"
        class="fill clear-input"
        type="radio"
        :name="group"
        :value="difficulty"
      />
      <span class="entry">
        <span>
          <b>{{ $t(`tray_match.difficulties.${difficulty}`) }}</b>
          {{ $t('tray_match.tileCount', { n: TILE_COUNTS[difficulty] }) }}
        </span>
        <span
          class="best"
          :class="{ unknown: bestAt(difficulty) === undefined }"
          :data-test="`best-${difficulty}`"
        >
          <AppIcon v-if="bestAt(difficulty)" name="crown" />
          {{ bestAt(difficulty) ?? $t('tray_match.noBest') }}
        </span>
      </span>
    </label>
  </div>
</template>

<style scoped>
.levels {
  display: grid;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--paper-sunk);
}

label {
  position: relative;
}

.entry {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: auto 1fr;
  align-items: center;
  min-height: var(--touch);
  padding: 0.3125rem 0.75rem;
  border-radius: calc(var(--radius) - 2px);
  color: var(--ink-soft);
  font-size: 0.8125rem;
  line-height: 1.2;
}

b {
  display: block;
  color: var(--ink);
  font-size: 1.0625rem;
}

.best {
  text-align: right;
}

:checked + .entry,
:checked + .entry b {
  background: var(--accent);
  color: var(--on-accent);
}

.unknown {
  visibility: hidden;
}
</style>
