<script setup lang="ts">
import { computed } from 'vue'
import type { Played } from './api'
import { distinctRulesName, rulesChanges, rulesName } from './names'

/** Names the rule set whose points are shown, and offers any others. */
const props = defineProps<{ played: Played[]; chosen: Partial<Played> }>()
defineEmits<{ choose: [played: Played] }>()

const isChosen = ({ game, rules }: Played) =>
  game === props.chosen.game && rules === props.chosen.rules
/** They keep their places, whichever was played last. */
const inOrder = computed(() =>
  [...props.played].sort((a, b) => (a.game + a.rules < b.game + b.rules ? -1 : 1)),
)
const changes = computed(() => props.played.filter(isChosen).flatMap(rulesChanges))
</script>

<template>
  <p v-if="played[0] && played.every(isChosen)" class="small-print">
    {{ rulesName(played[0]) }}
  </p>
  <div v-else-if="played.length" role="group" :aria-label="$t('ledger.apart')">
    <p class="small-print" aria-hidden="true">{{ $t('ledger.apart') }}</p>
    <div class="chips">
      <button
        v-for="each in inOrder"
        :key="`${each.game} ${each.rules}`"
        type="button"
        :aria-pressed="isChosen(each)"
        @click="$emit('choose', each)"
      >
        {{ distinctRulesName(each, played) }}
      </button>
    </div>
    <p v-for="sentence in changes" :key="sentence" class="small-print change">{{ sentence }}</p>
  </div>
</template>

<style scoped src="./chips.css"></style>

<style scoped>
p {
  text-align: center;
}

.chips {
  justify-content: center;
  margin-top: 0;
}

.change {
  margin-top: 0.375rem;
}
</style>
