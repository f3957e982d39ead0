<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import { useQuickPlay, type Choice } from '.'
import AppSheet from '@/shared/ui/AppSheet.vue'
import GameSummary from './GameSummary.vue'
import type { Offer } from './offers'

const route = useRoute()
const quickPlay = useQuickPlay()

const answer = (choice?: Choice) => quickPlay.question?.answer(choice)
const isOpen = computed({ get: () => !!quickPlay.question, set: () => answer() })

/** Lags behind the question, so that the sheet keeps its content while it slides away. */
const offer = shallowRef<Offer>()
watch(
  () => quickPlay.question,
  (question) => (offer.value = question?.offer ?? offer.value),
)
watch(
  () => route.path,
  () => answer(),
)
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t('resume.title')">
    <div v-if="offer" class="spaced" data-test="resume-sheet">
      <GameSummary :offer="offer" />
      <VanButton type="primary" data-test="resume" @click="answer('resume')">
        {{ $t('resume.resume') }}
      </VanButton>
      <VanButton data-test="keep-and-deal" @click="answer('keep')">
        {{ $t('resume.keep') }}
      </VanButton>
      <button type="button" class="text-button" data-test="end-and-deal" @click="answer('end')">
        {{ $t('resume.end') }}
      </button>
    </div>
  </AppSheet>
</template>

<style scoped>
.text-button {
  color: var(--gain);
}
</style>
