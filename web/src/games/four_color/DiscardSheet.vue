<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import AppSheet from '@/components/AppSheet.vue'
import PlayingCard from './PlayingCard.vue'
import type { Card } from './types'
import { cardName } from './words'

/** The buttons come up under the finger, so they wait out the rest of a double tap. */
const SETTLING_MS = 600

const props = defineProps<{ card: Card | undefined }>()
const emit = defineEmits<{ confirm: []; cancel: [] }>()

const isOpen = computed({ get: () => !!props.card, set: () => emit('cancel') })
const isSettled = ref(false)
/** Lags behind `card`, so that the sheet keeps its content while it slides away. */
const shown = ref<Card>()

watch(
  () => props.card,
  (card, _, onCleanup) => {
    isSettled.value = false
    if (!card) return
    shown.value = card
    const timer = setTimeout(() => (isSettled.value = true), SETTLING_MS)
    onCleanup(() => clearTimeout(timer))
  },
)
</script>

<template>
  <!-- Out of the board, which the tutorial screens taps on and lays its own buttons over. -->
  <Teleport to="body">
    <AppSheet v-model="isOpen" :title="$t('four_color.discarding.title')">
      <figure v-if="shown">
        <PlayingCard :card="shown" short aria-hidden="true" />
        <figcaption>{{ cardName(shown) }}</figcaption>
      </figure>
      <div class="side-by-side">
        <VanButton :disabled="!isSettled" @click="$emit('cancel')">
          {{ $t('four_color.discarding.no') }}
        </VanButton>
        <VanButton type="primary" :disabled="!isSettled" @click="$emit('confirm')">
          {{ $t('four_color.discarding.yes') }}
        </VanButton>
      </div>
    </AppSheet>
  </Teleport>
</template>

<style scoped>
figure {
  --card-width: 6rem;

  display: flex;
  align-items: center;
  justify-content: center;
  margin-bottom: 1.25rem;
}

figcaption {
  margin-left: 1.25rem;
  font: 700 1.625rem/1.2 var(--font-heading);
}
</style>
