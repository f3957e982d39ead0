<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import { routesFor } from '@/shared/api/routes'
import AccountLink from '@/features/account/AccountLink.vue'
import NewAddress from '@/features/account/move/NewAddress.vue'
import CircleLink from '@/features/circles/own/CircleLink.vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import CreateTableForm from './CreateTableForm.vue'
import JoinByCode from './JoinByCode.vue'
import TableList from './TableList.vue'
import { useListing } from './useListing'
import NameGate from '@/features/account/sign-in/NameGate.vue'
import { builtInGames, plugIns, plugInSupport } from '@/game-kit/registry'
import CardFan from '@/shared/cards/CardFan.vue'
import { errorKey } from '@/shared/i18n'
import { useSession } from '@/shared/session'
import { clearInterruptedSetUp } from '@/game-kit/quick-play/unfinished'

const session = useSession()
const { listing, isOffline, refusal } = useListing()
if (session.token) void clearInterruptedSetUp(routesFor(session.token))
const { query } = useRoute()
/** A game's own page links here to open a table of that game. */
const askedGame = computed(
  () => [...builtInGames(), ...plugIns()].find(({ name }) => name === query.create)?.name,
)
const isCreating = ref(false)
watch(askedGame, (game) => (isCreating.value ||= !!game), { immediate: true })

const lobbyCards = builtInGames().flatMap((game) => game.lobbyCard ?? [])

const others = computed(() => {
  const { mine = [], open = [] } = listing.value ?? {}
  return open.filter(({ id }) => !mine.some((table) => table.id === id))
})
</script>

<template>
  <NameGate v-if="!session.token" />
  <PageLayout v-else back="/" :title="$t('lobby.title')">
    <template #links>
      <RouterLink to="/history" class="felt-link">
        <AppIcon name="clock" />{{ $t('lobby.history') }}
      </RouterLink>
      <AccountLink />
    </template>
    <NewAddress />
    <CircleLink />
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
    <component :is="lobbyCard" v-for="(lobbyCard, index) in lobbyCards" :key="index" />
    <component :is="plugInSupport().lobbyCard" v-if="plugIns().length" />
    <TableList v-if="listing || !(refusal || isOffline)" :title="$t('lobby.open')" :tables="others">
      <div class="nothing">
        <CardFan />
        <p role="status">{{ $t(listing ? 'lobby.empty' : 'lobby.loading') }}</p>
      </div>
    </TableList>
    <AppSheet v-model="isCreating" :title="$t('lobby.create')" is-tall>
      <CreateTableForm :first-game="askedGame" />
    </AppSheet>
  </PageLayout>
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
