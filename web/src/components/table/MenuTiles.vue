<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import type { Snapshot } from '@/api/types'
import { clientOf } from '@/games'
import { useSession } from '@/stores/session'
import { useTable } from '@/stores/table'
import AppIcon, { type IconName } from '../AppIcon.vue'
import { useMenuPage, type MenuPage } from './pages'
import { inCompany, isInCharge, ownSeat } from './roles'

interface Tile {
  icon: IconName
  label: string
  run(): unknown
  isGrave?: boolean
}

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTable()
const session = useSession()
const router = useRouter()
const page = useMenuPage()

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
  const inCharge = isPlaying && isInCharge(snapshot, session.user?.id)
  const mayResume = inCharge && snapshot.paused
  return [
    seat &&
      does('robot', seat.autoplay ? 'table.takeBack' : 'table.startAutoplay', () =>
        table.command('autoplay', { on: !seat.autoplay }),
      ),
    isOwner && !snapshot.paused && does('pause', 'table.pause', () => table.command('pause')),
    mayResume && does('play', 'interludes.remedies.resume', () => table.command('resume')),
    inCharge && hasRivals && opens('clock', 'clock'),
    isOwner &&
      hasRivals &&
      clientOf(snapshot.game).hasHints &&
      does(
        snapshot.hints ? 'noHint' : 'hint',
        snapshot.hints ? 'table.forbidHints' : 'table.allowHints',
        () => table.command('hints', { on: !snapshot.hints }),
      ),
    (hasRivals || !isPlaying) && opens('crown', isPlaying ? 'totals' : 'standings'),
    goes('first', 'records.rounds', `/t/${snapshot.id}/rounds`),
    opens('book', 'rules'),
    opens('settings', 'settings'),
    isPlaying && opens('people', 'invite'),
    seat && opens('phone', 'move'),
    goes('back', 'common.home', '/'),
    seat && inCompany(snapshot) && opens('leave', 'leave'),
    isOwner && opens('close', 'end'),
  ].filter((tile): tile is Tile => !!tile)
})
</script>

<template>
  <div class="tiles">
    <button
      v-for="tile in tiles"
      :key="tile.label"
      type="button"
      :class="{ grave: tile.isGrave }"
      @click="tile.run"
    >
      <AppIcon :name="tile.icon" />{{ $t(tile.label) }}
    </button>
  </div>
</template>

<style scoped>
.tiles {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(calc(6.125rem + var(--larger) * 6), 1fr));
}

button {
  display: flex;
  flex-direction: column;
  align-items: center;
  padding: 0.625rem 0.25rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--ink);
  font-size: 0.9375rem;
  font-weight: 600;
  line-height: 1.15;
}

button:active {
  background: var(--paper-sunk);
}

.icon {
  margin-bottom: 0.3125rem;
  color: var(--accent);
  font-size: 1.25rem;
}

.grave,
.grave .icon {
  color: var(--gain);
}

@media (max-height: 520px) {
  .tiles {
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
  }

  button {
    flex-direction: row;
    min-height: 3rem;
    padding: 0.25rem 0.5rem;
    text-align: left;
  }

  .icon {
    margin: 0 0.5rem 0 0;
  }
}
</style>
