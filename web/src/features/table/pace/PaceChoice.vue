<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { PACES } from '@/game-kit/quick-play'
import { isAloneWithBots } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()

const isAlone = computed(() => isAloneWithBots(props.snapshot))
/** With no pauses, other people could tell who has a claim. */
const paces = computed(() =>
  PACES.filter((pace) => pace !== 'instant' || isAlone.value || pace === props.snapshot.pace),
)
</script>

<template>
  <div class="pace spaced">
    <ChoiceRow
      :model-value="snapshot.pace"
      :label="$t('pace.label')"
      :choices="paces"
      :describe="(pace) => $t(`setup.paces.${pace}`)"
      @update:model-value="table.command('pace', { pace: $event })"
    />
    <p role="status">{{ $t(`pace.means.${snapshot.pace}`) }}</p>
    <p v-if="!isAlone" class="small-print">{{ $t('pace.isShared') }}</p>
    <p v-else-if="snapshot.pace !== 'instant'" class="small-print">{{ $t('pace.howToSkip') }}</p>
  </div>
</template>

<style scoped>
.pace {
  --label-width: 100%;
}
</style>
