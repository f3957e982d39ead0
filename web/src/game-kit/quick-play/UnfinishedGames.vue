<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { routesFor } from '@/shared/api/routes'
import type { TableSummary } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { useSettings } from '@/shared/settings'
import { ownTables } from './unfinished'
import AppIcon from '@/shared/ui/AppIcon.vue'
import GameSummary from './GameSummary.vue'

/** More would push the button for a new game off a small screen. */
const SHOWN_AT_FIRST = 3

/** With `game`, a table of any other is not offered. */
const props = defineProps<{ game?: string }>()
const session = useSession()
const settings = useSettings()
const games = shallowRef<TableSummary[]>([])
const showsAll = ref(false)

watch(
  () => session.token,
  async (token) => {
    games.value = []
    // Tables that cannot be reached are simply not offered.
    const own = token && (await ownTables(routesFor(token), props.game).catch(() => null))
    if (own && token === session.token) games.value = own.games
  },
  { immediate: true },
)

const shown = computed(() => {
  const rank = ({ id }: TableSummary) => (id === session.lastTableId ? 0 : 1)
  const ranked = [...games.value].sort((a, b) => rank(a) - rank(b))
  return showsAll.value ? ranked : ranked.slice(0, SHOWN_AT_FIRST)
})
</script>

<template>
  <section v-if="games.length" :aria-label="$t('resume.list')" data-test="unfinished">
    <RouterLink v-for="table in shown" :key="table.id" class="continue" :to="`/t/${table.id}`">
      <GameSummary :table="table" />
      <b :class="settings.largeType ? 'for-readers' : 'verb'">{{ $t('resume.continue') }}</b>
      <AppIcon name="next" />
    </RouterLink>
    <button
      v-if="shown.length < games.length"
      type="button"
      class="felt-link"
      @click="showsAll = true"
    >
      {{ $t('resume.showAll', { n: games.length }) }}
    </button>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-gap: 0.25rem;
  grid-template-columns: minmax(0, 1fr);
  margin-bottom: 0.5rem;
}

.continue {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto auto;
  align-items: center;
  min-height: 2.75rem;
  padding: 0.125rem 0.625rem 0.125rem 1rem;
  border-radius: var(--radius);
  background: var(--brass-plate);
  color: var(--on-brass);
}

.verb {
  margin-left: 0.5rem;
}

button {
  justify-self: center;
}
</style>
