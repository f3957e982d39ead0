<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { routesFor } from '@/shared/api/routes'
import type { TableSummary } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { useSettings } from '@/shared/settings'
import { unfinishedTables } from '../solo/saved-tables'
import { offerOfSaved, offerOfTable } from './offers'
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

/** The table that was last sat at comes first, and then the newest. */
const offers = computed(() => {
  const rank = (path: string) => (path === `/t/${session.lastTableId}` ? 0 : 1)
  return [...games.value.map(offerOfTable), ...unfinishedTables(props.game).map(offerOfSaved)].sort(
    (a, b) => rank(a.path) - rank(b.path) || b.createdAt - a.createdAt,
  )
})
const shown = computed(() => offers.value.slice(0, showsAll.value ? undefined : SHOWN_AT_FIRST))
</script>

<template>
  <section v-if="offers.length" :aria-label="$t('resume.list')" data-test="unfinished">
    <RouterLink v-for="offer in shown" :key="offer.path" class="continue" :to="offer.path">
      <GameSummary :offer="offer" />
      <b :class="settings.largeType ? 'for-readers' : 'verb'">{{ $t('resume.continue') }}</b>
      <AppIcon name="next" />
    </RouterLink>
    <button
      v-if="shown.length < offers.length"
      type="button"
      class="felt-link"
      @click="showsAll = true"
    >
      {{ $t('resume.showAll', { n: offers.length }) }}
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
