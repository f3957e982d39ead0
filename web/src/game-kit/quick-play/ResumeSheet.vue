<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, shallowRef, watch } from 'vue'
import { useRoute } from 'vue-router'
import type { TableSummary } from '@/shared/api/types'
import { useQuickPlay, type Choice } from '.'
import AppSheet from '@/shared/ui/AppSheet.vue'
import GameSummary from './GameSummary.vue'

const route = useRoute()
const quickPlay = useQuickPlay()

const answer = (choice?: Choice) => quickPlay.question?.answer(choice)
const isOpen = computed({ get: () => !!quickPlay.question, set: () => answer() })

/** Lags behind the question, so that the sheet keeps its content while it slides away. */
const table = shallowRef<TableSummary>()
watch(
  () => quickPlay.question,
  (question) => (table.value = question?.table ?? table.value),
)
watch(
  () => route.path,
  () => answer(),
)
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t('resume.title')">
    <div v-if="table" class="spaced" data-test="resume-sheet">
      <GameSummary :table="table" />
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
