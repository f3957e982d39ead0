<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { useTableSession } from '@/game-kit/table/session'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'

const USUAL_SECONDS = [0, 15, 30, 60, 120]

const props = defineProps<{ seconds: number }>()
const { t } = useI18n()
const table = useTableSession()

const choices = computed(() =>
  [...new Set([...USUAL_SECONDS, props.seconds])].sort((a, b) => a - b).map(String),
)
const describe = (n: string) => (n === '0' ? t('turnClock.none') : n)
const choose = (n: string) => table.command('clock', { turn_seconds: Number(n) })
</script>

<template>
  <div class="spaced">
    <ChoiceRow
      :model-value="String(seconds)"
      :label="$t('turnClock.label')"
      :choices="choices"
      :describe="describe"
      @update:model-value="choose"
    />
    <p class="small-print">{{ $t('turnClock.explanation') }}</p>
  </div>
</template>
