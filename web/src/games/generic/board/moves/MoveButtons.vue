<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import type { Move } from '../../types'
import type { Question } from './moves'
import { vScrollCue } from '../scroll-cue'

defineProps<{ question: Question; mayGoBack: boolean; isMarked: (moves: Move[]) => boolean }>()
defineEmits<{ choose: [moves: Move[]]; back: [] }>()
</script>

<template>
  <div
    class="moves"
    :class="{ narrowing: mayGoBack || question.field }"
    role="group"
    :aria-label="
      [question.heading || $t('generic.moves'), question.field].filter(Boolean).join(', ')
    "
    data-keep-clear
    data-test="moves"
  >
    <div v-if="mayGoBack || question.field" class="heading">
      <IconButton v-if="mayGoBack" icon="back" :label="$t('common.back')" @click="$emit('back')" />
      <p>
        <b v-if="question.heading" dir="auto">{{ question.heading }}</b>
        {{ question.field ? $t('generic.choose', { field: question.field }) : $t('generic.which') }}
      </p>
    </div>
    <div :key="question.heading" v-scroll-cue class="options" :class="{ values: question.field }">
      <button
        v-for="({ title, detail, moves }, index) in question.options"
        :key="index"
        type="button"
        :class="{ leads: moves.length > 1, marked: isMarked(moves) }"
        @click="$emit('choose', moves)"
      >
        <span class="label" dir="auto">
          <b>{{ title }}</b>
          <small v-if="detail">{{ ` ${detail}` }}</small>
        </span>
        <template v-if="moves.length > 1">
          <span class="for-readers">{{ $t('generic.ways', { n: moves.length }) }}</span>
          <AppIcon name="next" />
        </template>
      </button>
    </div>
  </div>
</template>

<style scoped>
.moves {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.narrowing {
  margin: 0.25rem 0.375rem;
  border-radius: var(--radius);
  background: var(--felt-edge);
  box-shadow: inset 0 0 0 1px var(--brass-line);
}

.heading {
  display: flex;
  flex: none;
  align-items: center;
  color: var(--brass);
}

.heading p {
  flex: 1;
  padding: 0.375rem 0.5rem 0.125rem;
  color: var(--on-felt-soft);
  font-size: 0.9375rem;
  line-height: 1.25;
  text-align: center;
  word-break: break-word;
}

.icon-button + p {
  margin-right: var(--touch);
}

.heading b {
  display: block;
  color: var(--brass-bright);
}

.options {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding: 0.125rem 0.25rem 0.25rem;
  overflow-y: auto;
}

.options button {
  --edge: #8a6722;

  display: flex;
  align-items: center;
  justify-content: center;
  min-width: 6rem;
  min-height: max(44px, 3rem);
  margin: 0.1875rem 0.1875rem 0.375rem;
  padding: 0.25rem 0.75rem;
  border-radius: var(--radius);
  background: var(--brass-plate);
  box-shadow:
    inset 0 1px rgba(255, 255, 255, 0.5),
    0 0.1875rem var(--edge);
  color: var(--on-brass);
  line-height: 1.15;
}

.values button {
  min-width: max(44px, 2.875rem);
  min-height: var(--touch);
  padding: 0.25rem 0.5rem;
}

.options button:active {
  transform: translateY(0.125rem);
}

/* Brass makes a move, and ivory only leads to more. */
.options .leads {
  --edge: #7f7359;

  padding-right: 0.25rem;
  background: linear-gradient(#fffaec, #e5d9ba);
}

.options .marked {
  box-shadow:
    inset 0 0 0 0.1875rem var(--cinnabar),
    0 0.1875rem var(--edge);
}

.label {
  display: grid;
  word-break: break-word;
}

.label b {
  font-size: 1.0625rem;
}

small {
  font-size: 0.8125rem;
}

.leads .icon {
  font-size: 0.75rem;
}
</style>
