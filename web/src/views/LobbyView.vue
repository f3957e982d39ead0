<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import AccountLink from '@/components/account/AccountLink.vue'
import AppIcon from '@/components/AppIcon.vue'
import AppSheet from '@/components/AppSheet.vue'
import HallPage from '@/components/HallPage.vue'
import CreateTableForm from '@/components/lobby/CreateTableForm.vue'
import JoinByCode from '@/components/lobby/JoinByCode.vue'
import TableList from '@/components/lobby/TableList.vue'
import { useListing } from '@/components/lobby/useListing'
import NameGate from '@/components/NameGate.vue'
import { GAMES, plugIns } from '@/games'
import CardFan from '@/games/four_color/CardFan.vue'
import GameShelf from '@/games/generic/lobby/GameShelf.vue'
import { errorKey } from '@/locales'
import { useSession } from '@/stores/session'

const session = useSession()
const { listing, isOffline, refusal } = useListing()
const { query } = useRoute()
/** A game's own page links here to open a table of that game. */
const askedGame = computed(() =>
  [...Object.keys(GAMES), ...plugIns().map(({ name }) => name)].find(
    (name) => name === query.create,
  ),
)
const isCreating = ref(false)
watch(askedGame, (game) => (isCreating.value ||= !!game), { immediate: true })

const attractions = Object.values(GAMES).flatMap((game) => game?.attraction ?? [])

const others = computed(() => {
  const { mine = [], open = [] } = listing.value ?? {}
  return open.filter(({ id }) => !mine.some((table) => table.id === id))
})
</script>

<template>
  <NameGate v-if="!session.token" />
  <HallPage v-else back="/" :title="$t('lobby.title')">
    <template #links>
      <RouterLink to="/history" class="felt-link">
        <AppIcon name="clock" />{{ $t('lobby.history') }}
      </RouterLink>
      <AccountLink />
    </template>
    <div class="desk paper paper-card">
      <VanButton type="primary" data-test="new-table" @click="isCreating = true">
        <AppIcon name="plus" />{{ $t('lobby.create') }}
      </VanButton>
      <JoinByCode />
    </div>
    <p v-if="refusal || isOffline" class="paper caution" role="alert" data-test="offline">
      {{ $t(refusal ? errorKey(refusal) : 'connection.lost') }}
    </p>
    <TableList v-if="listing?.mine.length" :title="$t('lobby.mine')" :tables="listing.mine" />
    <component :is="attraction" v-for="(attraction, index) in attractions" :key="index" />
    <GameShelf v-if="plugIns().length" />
    <TableList v-if="listing || !(refusal || isOffline)" :title="$t('lobby.open')" :tables="others">
      <div class="nothing">
        <CardFan />
        <p role="status">{{ $t(listing ? 'lobby.empty' : 'lobby.loading') }}</p>
      </div>
    </TableList>
    <AppSheet v-model="isCreating" :title="$t('lobby.create')" is-tall>
      <CreateTableForm :first-game="askedGame" />
    </AppSheet>
  </HallPage>
</template>

<style scoped>
.desk {
  display: grid;
  grid-gap: 0.625rem 2rem;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  align-items: center;
}

.desk > .van-button {
  min-height: 3.375rem;
}

.nothing {
  --card-width: 1.875rem;

  display: grid;
  grid-gap: 1rem;
  justify-items: center;
  padding: 1.5rem 1rem;
  color: var(--on-felt-soft);
  text-align: center;
}
</style>
