<script setup lang="ts">
import type { IconName } from '@/shared/ui/AppIcon.vue'
import { POWER_UPS, type PowerUp, type View } from '../../types'
import type { Position } from '../position'
import ToolButton from './ToolButton.vue'
import { isLegal, type Move } from '../useMoves'

const ICONS: Record<PowerUp, IconName> = { undo: 'undo', shuffle: 'shuffle', move_out: 'lift' }
const MOVED_OUT = 3

const props = defineProps<{
  view: View
  position: Position
  waiting: Move[]
  isBlocked: boolean
  allowsHints: boolean
  advised?: Move
}>()
defineEmits<{ use: [powerUp: PowerUp]; hint: []; giveUp: [] }>()

/** By the position on show, which may be some picks ahead of the server's. */
function isUsable(name: PowerUp) {
  const { view, position, waiting } = props
  if (waiting.length === 0 || name === 'shuffle') return isLegal(view, name)
  return view.power_ups[name] > 0 && (name === 'undo' || position.tray.length >= MOVED_OUT)
}
</script>

<template>
  <div class="tools">
    <ToolButton
      v-for="name in POWER_UPS"
      :key="name"
      :icon="ICONS[name]"
      :label="$t(`tray_match.actions.${name}`)"
      :count="view.power_ups[name]"
      :is-off="!isUsable(name)"
      :is-urged="advised === undefined ? isBlocked : advised === name"
      :data-test="name"
      @use="$emit('use', name)"
    />
    <ToolButton
      :icon="allowsHints ? 'hint' : 'noHint'"
      :label="$t('table.hint')"
      :is-off="!!view.result || !allowsHints"
      data-test="hint"
      @use="$emit('hint')"
    />
    <ToolButton
      icon="flag"
      :label="$t('tray_match.actions.give_up')"
      :is-off="!!view.result"
      :is-urged="advised === 'give_up'"
      data-test="give_up"
      @use="$emit('giveUp')"
    />
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex: 1;
}
</style>
