<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { callWords } from './call-words'
import CardRow from '../CardRow.vue'
import type { Action, Card } from '../types'
import { cardNames, keyUnder } from '../words'

const props = withDefaults(
  defineProps<{
    rules: string
    type: Action['action_type']
    cards?: Card[]
    count?: number
    isHinted?: boolean
  }>(),
  { cards: () => [], count: undefined },
)
const { t } = useI18n()
const words = computed(() => callWords(props.rules, props.type))

function describe(): string {
  const hint = props.isHinted ? t('four_color.hinted') : ''
  const object = props.count ?? cardNames(props.cards)
  return [t(keyUnder(props.rules, `actions.${props.type}`)), object, hint].join(' ').trim()
}
</script>

<template>
  <button
    type="button"
    class="call"
    :class="[type, { hinted: isHinted }]"
    :aria-label="describe()"
    :data-action="type"
  >
    <span v-if="count !== undefined" class="words">
      <span class="glyph">{{ count }}</span>
      <span class="gloss">{{ $t(keyUnder(rules, 'groups.kan')) }}</span>
    </span>
    <span v-else class="words">
      <span :class="words.isWord ? 'word' : 'glyph'">{{ words.sign }}</span>
      <span v-if="words.gloss" class="gloss">{{ words.gloss }}</span>
    </span>
    <CardRow v-if="cards.length" :cards="cards" />
  </button>
</template>

<style scoped>
.call {
  --card-width: 1.375rem;
  --edge: #8a6722;

  position: relative;
  display: flex;
  flex: 0 1 8.5rem;
  align-items: center;
  justify-content: space-evenly;
  height: max(44px, 3.125rem);
  margin: 0.1875rem;
  padding: 0 0.25rem;
  border-radius: var(--radius);
  background: var(--brass-plate);
  box-shadow:
    inset 0 1px rgba(255, 255, 255, 0.5),
    0 0.1875rem var(--edge),
    0 0.3125rem 0.5rem rgba(0, 0, 0, 0.4);
  color: var(--on-brass);
  animation: appear 0.18s var(--ease);
}

.call:active {
  transform: translateY(0.125rem);
}

.call:disabled {
  opacity: 0.45;
}

.words {
  display: flex;
  flex-direction: column;
  align-items: center;
  min-width: max(2rem, 44px - 0.5rem);
  line-height: 1;
}

.glyph {
  font: 1.625rem/1 var(--font-brush);
  -webkit-text-stroke: 0.02em;
}

.glyph:only-child {
  font-size: 1.875rem;
}

.word {
  font-size: 1.125rem;
  font-weight: 700;
  line-height: 1.1;
}

.hu .word,
.call:only-child .word {
  font-size: 1.375rem;
}

.gloss {
  font-size: 0.8125rem;
  font-weight: 700;
  white-space: nowrap;
}

.draw,
.pass,
.declare:not(:last-child) {
  --edge: #7f7359;

  background: linear-gradient(#fffaec, #e5d9ba);
}

.pass:not(:only-child),
.draw:not(:only-child) {
  flex: 0 1 4.5rem;
}

.call:only-child {
  flex-basis: 11rem;
}

.hu {
  --edge: #5f1007;

  border: 2px solid #ffe59a;
  background: var(--cinnabar-plate);
  color: var(--on-cinnabar);
}

.hu .glyph:only-child {
  font-size: 2.375rem;
}

.hu::before,
.hinted::after {
  content: '';
  position: absolute;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border-radius: inherit;
  box-shadow: 0 0 1.25rem 0.3125rem rgba(255, 150, 70, 0.85);
  animation: glow 0.8s ease-in-out infinite alternate;
}

.hinted::after {
  box-shadow:
    0 0 0 2px #000,
    0 0 0 5px #8ff0c8;
}

@keyframes glow {
  to {
    opacity: 0.35;
  }
}
</style>
