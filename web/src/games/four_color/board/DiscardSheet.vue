<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Card } from '../types'
import { cardName } from '@/shared/cards/card-names'

const props = defineProps<{ card: Card | undefined }>()
const emit = defineEmits<{ confirm: []; cancel: [] }>()

const isOpen = computed({ get: () => !!props.card, set: () => emit('cancel') })
/** Lags behind `card`, so that the sheet keeps its content while it slides away. */
const shown = ref<Card>()

watch(
  () => props.card,
  (card) => (shown.value = card ?? shown.value),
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
        <VanButton @click="$emit('cancel')">
          {{ $t('four_color.discarding.no') }}
        </VanButton>
        <VanButton type="primary" @click="$emit('confirm')">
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
