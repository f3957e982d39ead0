<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch, type Component } from 'vue'
import { useRouter } from 'vue-router'
import type { Round } from '@/game-kit/solo/saved-tables'
import { useMenuPage } from '@/game-kit/table/menu-page'
import { useTableSession } from '@/game-kit/table/session'
import type { Snapshot } from '@/shared/api/types'
import SettingsForm from '@/shared/settings/SettingsForm.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import TileGrid, { type Tile } from '@/features/table/menu/TileGrid.vue'

const TITLES = {
  menu: 'table.menu',
  rules: 'table.rules',
  settings: 'table.settings',
  restart: 'startOver.confirm',
  end: 'solo.end',
}
type Page = keyof typeof TITLES

const props = defineProps<{
  snapshot: Snapshot
  round: Round
  guide: Component
  isStored: boolean
}>()
const requested = useMenuPage()
const table = useTableSession()
const router = useRouter()

const page = ref<Page>('menu')
watch(requested, (next) => next && (page.value = 'menu'))
const isOpen = computed({ get: () => !!requested.value, set: () => (requested.value = null) })

async function run(command: 'pause' | 'resume' | 'restart' | 'end') {
  // The sheet is still on screen while it slides away.
  if (!isOpen.value) return
  isOpen.value = false
  await table.command(command)
  if (command === 'end') await router.push('/')
}

const opens = (icon: Tile['icon'], name: Page): Tile => ({
  icon,
  label: TITLES[name],
  run: () => (page.value = name),
  isGrave: name === 'end',
})

const tiles = computed(() => {
  const { isOver, events } = props.round
  const pause: Tile = props.snapshot.paused
    ? { icon: 'play', label: 'interruptions.remedies.resume', run: () => run('resume') }
    : { icon: 'pause', label: 'table.pause', run: () => run('pause') }
  const restart = opens('again', 'restart')
  return [
    !isOver && pause,
    isOver || events.length === 0 ? { ...restart, run: () => run('restart') } : restart,
    opens('book', 'rules'),
    opens('settings', 'settings'),
    { icon: 'history', label: 'records.history', run: () => router.push('/history') },
    { icon: 'back', label: 'common.home', run: () => router.push('/') },
    !isOver && opens('close', 'end'),
  ].filter((tile): tile is Tile => !!tile)
})
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t(TITLES[page])">
    <component :is="guide" v-if="page === 'rules'" />
    <SettingsForm v-else-if="page === 'settings'" />
    <div v-else-if="page === 'restart' || page === 'end'" class="spaced">
      <p>{{ $t('solo.notCounted') }}</p>
      <VanButton type="primary" @click="run(page)">
        {{ $t(page === 'end' ? 'table.endNow' : 'startOver.confirm') }}
      </VanButton>
      <VanButton @click="isOpen = false">{{ $t('table.keepPlaying') }}</VanButton>
    </div>
    <div v-else class="spaced">
      <TileGrid :tiles="tiles" />
      <p v-if="!isStored" class="caution">{{ $t('solo.notStored') }}</p>
      <p class="small-print">{{ $t('solo.onDevice') }}</p>
    </div>
  </AppSheet>
</template>
