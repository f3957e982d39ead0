<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import { errorKey } from '@/shared/i18n'
import { useTask } from '@/shared/platform/task'

const props = defineProps<{
  label: string
  action: () => Promise<unknown>
  /** Sentences that suit this form better than the general ones, by the general one's key. */
  wording?: Record<string, string>
  isQuiet?: boolean
}>()
const problem = ref<string | null>(null)

const { run: submit, isRunning: isBusy } = useTask(async () => {
  problem.value = null
  try {
    await props.action()
  } catch (error) {
    problem.value = props.wording?.[errorKey(error)] ?? errorKey(error)
  }
})
</script>

<template>
  <!-- A refusal stays beside its form, for as long as it takes to read. -->
  <form class="spaced" @submit.prevent="submit">
    <slot />
    <p v-if="problem" class="caution" role="alert">{{ $t(problem) }}</p>
    <VanButton
      :type="isQuiet ? 'default' : 'primary'"
      native-type="submit"
      :loading="isBusy"
      :loading-text="label"
    >
      {{ label }}
    </VanButton>
  </form>
</template>
