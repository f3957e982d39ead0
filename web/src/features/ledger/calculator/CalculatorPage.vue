<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { clientOf } from '@/game-kit/registry'
import type { Wire } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import { useFetched } from '@/shared/session/useFetched'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { ledgerPath } from '../api'

/** A game's calculator, for anyone. A member can take its result on to a circle's ledger. */
defineProps<{ game: string }>()

const { value: circles } = useFetched(
  () => null,
  ({ get }) => get<Wire['CircleSummary'][]>('/circles'),
)
</script>

<template>
  <component :is="clientOf(game).calculator?.component" back="/">
    <template #result>
      <VanButton
        v-for="circle in circles"
        :key="circle.id"
        :to="{ path: `${ledgerPath(circle)}/calculator`, query: { scored: game } }"
        data-test="to-ledger"
      >
        <AppIcon name="book" />{{ $t('ledger.entry.saveIn', { circle: isolated(circle.name) }) }}
      </VanButton>
    </template>
  </component>
</template>
