<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { clientOf } from '@/game-kit/registry'
import type { Circle } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import { ledgerPath, type Entry, type NewScore } from '../api'
import { blankLine } from './draft'
import { enterRound } from './enter-round'
import ScoresForm from './ScoresForm.vue'
import { useLines } from './useLines'

/** In a circle of no more than these, everyone is taken to have played. */
const ONE_TABLE = 4

const props = defineProps<{ circle: Circle }>()
const emit = defineEmits<{ entered: [entry: Entry] }>()
const isOpen = defineModel<boolean>({ required: true })

const { id, members } = props.circle
const everyone = members.length <= ONE_TABLE ? members : []
const lines = useLines(
  `ledger.round.${id}`,
  everyone.map(({ user }) => blankLine(user.id)),
)

async function save(scores: NewScore[]) {
  const entry = await enterRound(id, { scores })
  if (!entry) return
  // The same people usually play the next round.
  lines.value = scores.map(({ user_id }) => blankLine(user_id))
  isOpen.value = false
  emit('entered', entry)
}
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t('ledger.entry.title')" is-tall>
    <div class="spaced">
      <ScoresForm
        v-model="lines"
        :circle="circle"
        :people="circle.members.map(({ user }) => user)"
        :total="0"
        :label="$t('ledger.entry.save')"
        :save="save"
      />
      <p class="small-print">{{ $t('ledger.entry.ownRules') }}</p>
      <VanButton
        v-if="clientOf(circle.table_setup.game).calculator"
        :to="`${ledgerPath(circle)}/calculator`"
        data-test="use-calculator"
      >
        <AppIcon name="calculator" />{{ $t('ledger.entry.calculator') }}
      </VanButton>
    </div>
  </AppSheet>
</template>
