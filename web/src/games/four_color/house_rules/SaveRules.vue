<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref } from 'vue'
import { isBuiltInName } from '@/components/rules-name'
import TextField from '@/components/TextField.vue'
import { errorKey } from '@/locales'
import { useTask } from '@/platform/task'
import { useHouseRules } from './shelf'

const shelf = useHouseRules()
const name = ref(shelf.chosen.name ?? '')
const problem = ref<string | null>(null)

function problemWith(wanted: string): string | null {
  if (!wanted) return 'four_color.house.needsName'
  return isBuiltInName(wanted) ? 'four_color.house.builtInName' : null
}

const { run: save, isRunning: isBusy } = useTask(async () => {
  problem.value = problemWith(name.value.trim())
  if (problem.value) return
  try {
    if (!(await shelf.saveAs(name.value.trim()))) problem.value = 'four_color.house.notKept'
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
    <p v-else-if="shelf.chosen.name" class="small-print" role="status">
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
