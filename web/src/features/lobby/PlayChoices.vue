<script setup lang="ts">
import { LENGTHS } from '@/game-kit/quick-play'
import { clientOf } from '@/game-kit/registry'
import type { Pace } from '@/shared/api/types'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import { CLOCKS, PACES } from './play-choices'

/** How a table of friends plays, whatever its game. */
defineProps<{ game: string }>()
const length = defineModel<string>('length', { required: true })
const clock = defineModel<string>('clock', { required: true })
const pace = defineModel<Pace>('pace', { required: true })
const hints = defineModel<boolean>('hints', { required: true })

/** A program may have set a value that the form does not usually offer. */
const including = <Choice,>(usual: readonly Choice[], set: Choice) => [...new Set([...usual, set])]
const lengths = including<string>(LENGTHS, length.value)
const clocks = including(CLOCKS, clock.value)
const paces = including<Pace>(PACES, pace.value)
</script>

<template>
  <ChoiceRow
    v-model="length"
    :label="$t('setup.length')"
    :choices="lengths"
    :describe="(n) => ($te(`setup.lengths.${n}`) ? $t(`setup.lengths.${n}`) : n)"
  />
  <ChoiceRow
    v-model="clock"
    :label="$t('create.clock')"
    :choices="clocks"
    :describe="(n) => (n === '0' ? $t('create.noClock') : $t('setup.seconds', { n }))"
  />
  <ChoiceRow
    v-model="pace"
    :label="$t('setup.pace')"
    :choices="paces"
    :describe="(choice) => $t(`setup.paces.${choice}`)"
  />
  <SwitchRow
    v-if="clientOf(game).hasHints"
    v-model="hints"
    :label="$t(clientOf(game).hintsLabel ?? 'setup.hints')"
  />
</template>
