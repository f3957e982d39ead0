<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { exitOf } from '@/game-kit/table/exit'
import type { Snapshot } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { useTableSession } from '@/game-kit/table/session'
import type { IconName } from '@/shared/ui/AppIcon.vue'
import { useMenuPage, type MenuPage } from '@/game-kit/table/menu-page'
import { isMultiplayer, isInCharge, ownSeat } from '@/game-kit/table/roles'
import { useWatchers } from '@/game-kit/table/watchers'
import TileGrid, { type Tile } from './TileGrid.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
const session = useSession()
const router = useRouter()
const page = useMenuPage()
const watchers = useWatchers()

const opens = (icon: IconName, name: MenuPage): Tile => ({
  icon,
  label: `table.${name}`,
  run: () => (page.value = name),
  isGrave: name === 'leave' || name === 'end',
})
const goes = (icon: IconName, label: string, path: string): Tile => ({
  icon,
  label,
  run: () => router.push(path),
})
const does = (icon: IconName, label: string, command: () => unknown): Tile => ({
  icon,
  label,
  run() {
    page.value = null
    command()
  },
})

const tiles = computed(() => {
  const { snapshot } = props
  const isPlaying = snapshot.status === 'playing'
  const seat = isPlaying && ownSeat(snapshot)
  const isOwner = isPlaying && table.isOwner
  const hasRivals = snapshot.seats.length > 1
  const hasStandings = hasRivals || !isPlaying
  const inCharge = isPlaying && isInCharge(snapshot, session.user?.id)
  const mayResume = inCharge && snapshot.paused
  return [
    seat &&
      does('robot', seat.autoplay ? 'table.takeBack' : 'table.startAutoplay', () =>
        table.command('autoplay', { on: !seat.autoplay }),
      ),
    inCharge && !snapshot.paused && does('pause', 'table.pause', () => table.command('pause')),
    mayResume && does('play', 'interruptions.remedies.resume', () => table.command('resume')),
    { ...opens('people', 'people'), watchers: watchers.value.length },
    !!snapshot.recent_moves && opens('history', 'moves'),
    inCharge && hasRivals && opens('forward', 'pace'),
    hasStandings
      ? opens('crown', isPlaying ? 'totals' : 'standings')
      : goes('first', 'records.rounds', `/t/${snapshot.id}/rounds`),
    inCharge && hasRivals && opens('clock', 'options'),
    opens('book', 'rules'),
    opens('settings', 'settings'),
    isPlaying && opens('share', 'invite'),
    seat && opens('phone', 'move'),
    goes('back', exitOf(snapshot).label, exitOf(snapshot).path),
    inCharge && isMultiplayer(snapshot) && opens('moon', 'putAway'),
    seat && isMultiplayer(snapshot) && opens('leave', 'leave'),
    isOwner && opens('close', 'end'),
  ].filter((tile): tile is Tile => !!tile)
})
</script>

<template>
  <TileGrid :tiles="tiles" />
</template>
