<script setup lang="ts">
import { computed, onMounted, ref, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import IconButton from '@/shared/ui/IconButton.vue'
import InterruptionAction from '@/game-kit/table/InterruptionAction.vue'
import MenuButton from '@/game-kit/table/MenuButton.vue'
import { useMenuPage } from '@/game-kit/table/menu-page'
import ConfirmSheet from '@/shared/ui/ConfirmSheet.vue'
import { FallingConfetti, useResultReveal } from '@/game-kit/results/useResultReveal'
import { useTableSession } from '@/game-kit/table/session'
import { useBests } from '../bests'
import type { View } from '../types'
import LevelClock from './level/LevelClock.vue'
import LevelPrompt from './level/LevelPrompt.vue'
import LevelResult from './level/LevelResult.vue'
import LevelTally from './level/LevelTally.vue'
import { tilesLeft } from './narration'
import TileTable from './tiles/TileTable.vue'
import ToolRail from './tools/ToolRail.vue'
import { useAdvice } from './tools/useAdvice'
import { useCommentary } from './useCommentary'
import { moveOf, useMoves } from './useMoves'
import { useShortcuts } from './tools/useShortcuts'

/** The pile is gone by then, so only the last burst needs waiting for. */
const CELEBRATION_MS = 750

const props = defineProps<{ snapshot: Snapshot; view: View }>()
const table = useTableSession()
const page = useMenuPage()
const bests = useBests()

const isSeated = computed(() => props.view.seat !== null && props.snapshot.status === 'playing')
const mayPlay = computed(() => isSeated.value && !table.interruption && !props.view.result)

// The session's view is ahead of the prop until the next render.
const moves = useMoves(
  () => (mayPlay.value ? (table.snapshot?.view as View) : { ...props.view, legal_actions: [] }),
  table.actQuietly,
)
const { position, waiting, isBlocked, make } = moves
const { advice, isAsking, ask } = useAdvice(moves)
const advised = computed(() => advice.value && moveOf(advice.value.action))
const sentence = useCommentary(
  () => props.view,
  () => position.value,
)
const { showsResult, hasConfetti } = useResultReveal(
  () => props.view.result,
  () => props.view.seat !== null,
  CELEBRATION_MS,
)

const isConfirmingHint = ref(false)
const weighsGivingUp = ref(false)
const wantHint = () =>
  props.snapshot.hints && (props.snapshot.variant ? (isConfirmingHint.value = true) : ask())

async function pause() {
  await moves.allSent()
  await table.command('pause')
}

useShortcuts(
  { u: () => make('undo'), s: () => make('shuffle'), m: () => make('move_out'), h: wantHint },
  () => mayPlay.value && !(page.value || isConfirmingHint.value || weighsGivingUp.value),
)

watch(
  () => props.view.result?.won,
  (won) => won && bests.offerWin(props.snapshot, props.view.power_ups_used),
  { immediate: true },
)
onMounted(() => props.snapshot.variant && bests.fetchFromAccount())
</script>

<template>
  <div class="board fill" :data-phase="view.result ? 'over' : isBlocked ? 'full' : 'pick'">
    <TileTable
      :class="{ veiled: snapshot.paused }"
      :level="view"
      :position="position"
      :is-playable="mayPlay"
      :hinted="typeof advised === 'number' ? advised : undefined"
      @tap="make"
    >
      <template #top>
        <div class="bar">
          <MenuButton />
          <LevelTally :view="view" :left="tilesLeft(position)" :is-unranked="!snapshot.variant">
            <LevelClock :snapshot="snapshot" :view="view" />
          </LevelTally>
          <IconButton icon="pause" :label="$t('table.pause')" :disabled="!mayPlay" @click="pause" />
        </div>
      </template>
      <template v-if="showsResult && view.result" #over>
        <LevelResult :snapshot="snapshot" :view="view" :won="view.result.won" />
      </template>
      <template v-if="!showsResult" #between>
        <LevelPrompt
          :snapshot="snapshot"
          :view="view"
          :position="position"
          :is-blocked="isBlocked"
          :is-thinking="isAsking"
          :advice="advice"
        />
      </template>
      <template #foot>
        <div class="rail">
          <InterruptionAction v-if="table.interruption" :interruption="table.interruption" />
          <ToolRail
            v-else-if="isSeated"
            :view="view"
            :waiting="waiting"
            :position="position"
            :is-blocked="isBlocked"
            :allows-hints="snapshot.hints"
            :advised="advised"
            @use="make"
            @hint="wantHint"
            @give-up="weighsGivingUp = true"
          />
          <RouterLink v-else to="/tray" class="felt-link">
            {{ $t('tray_match.playOwn') }}
          </RouterLink>
        </div>
      </template>
    </TileTable>
    <ConfirmSheet
      v-model="isConfirmingHint"
      :title="$t('table.hint')"
      :warning="$t('tray_match.hintWarning')"
      :consent="$t('tray_match.hintNow')"
      :refusal="$t('table.keepPlaying')"
      @confirm="ask"
    />
    <ConfirmSheet
      v-model="weighsGivingUp"
      :title="$t('tray_match.actions.give_up')"
      :warning="$t('tray_match.giveUpWarning')"
      :consent="$t('tray_match.giveUpNow')"
      :refusal="$t('table.keepPlaying')"
      @confirm="make('give_up')"
    />
    <FallingConfetti v-if="hasConfetti" />
    <p class="for-readers" aria-live="polite" data-test="commentary">{{ sentence }}</p>
  </div>
</template>

<style scoped>
.board {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  padding: env(safe-area-inset-top) env(safe-area-inset-right) env(safe-area-inset-bottom)
    env(safe-area-inset-left);
}

.bar {
  display: flex;
  align-items: center;
  padding: 0.375rem 0.25rem 0;
  color: var(--brass);
}

.tally {
  flex: 1;
  margin: 0 0.25rem;
}

.rail {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 3.625rem;
  padding: 0.125rem 0.375rem;
}

.felt-link {
  text-decoration: underline;
}

/* The clock has stopped, so the pile is not there to be studied. */
.veiled :deep(.mark) {
  visibility: hidden;
}
</style>
