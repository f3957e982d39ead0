<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref, watch } from 'vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { errorKey } from '@/shared/i18n'
import { draftText } from '@/shared/platform/storage/drafts'
import { useTask } from '@/shared/platform/task'
import type { Choice } from '../choice'
import { isBuiltInName } from '../names'
import { useHouseRules } from './store'

const choice = defineModel<Choice>({ required: true })
const store = useHouseRules()
const typed = draftText('rulesName')
const name = ref(typed.value || (choice.value.name ?? ''))
watch(name, (text) => (typed.value = text))
const problem = ref<string | null>(null)

function problemWith(wanted: string): string | null {
  if (!wanted) return 'four_color.house.needsName'
  return isBuiltInName(wanted) ? 'four_color.house.builtInName' : null
}

const { run: save, isRunning: isBusy } = useTask(async () => {
  problem.value = problemWith(name.value.trim())
  if (problem.value) return
  try {
    choice.value = await store.saveAs({ config: choice.value.config, name: name.value.trim() })
    typed.value = ''
  } catch (error) {
    problem.value = errorKey(error)
  }
})
</script>

<template>
  <!-- No form of its own, since it stands inside the one for a new table. -->
  <div class="save">
    <TextField
      v-model="name"
      :label="$t('four_color.house.saveAs')"
      @keydown.enter.prevent="save"
    />
    <VanButton :loading="isBusy" @click="save">{{ $t('four_color.house.save') }}</VanButton>
    <p v-if="problem" class="caution" role="alert">{{ $t(problem) }}</p>
    <p
      v-else-if="store.saved.some((each) => each.name === choice.name)"
      class="small-print"
      role="status"
    >
      {{ $t('four_color.house.kept') }}
    </p>
  </div>
</template>

<style scoped>
.save {
  display: grid;
  grid-gap: 0.25rem 0.5rem;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: end;
  padding: 0.5rem 0 0.75rem;
  border: solid var(--rule);
  border-width: 1px 0;
}

p {
  grid-column: 1 / -1;
}
</style>
