<script setup lang="ts">
import { ref } from 'vue'
import AccountLink from '@/features/account/AccountLink.vue'
import NewAddress from '@/features/account/move/NewAddress.vue'
import StandingsCard from '@/features/ledger/StandingsCard.vue'
import NotificationsCard from '@/features/notifications/NotificationsCard.vue'
import TalkCard from '@/features/talk/TalkCard.vue'
import { onChange } from '@/shared/api/changes'
import type { Circle, Wire } from '@/shared/api/types'
import { useFetched } from '@/shared/session/useFetched'
import SettingsButton from '@/shared/settings/SettingsButton.vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { circleRoute } from '../api'
import CircleSheet, { type CircleTask } from '../CircleSheet.vue'
import EveningCard from '../evening/EveningCard.vue'
import OpenTables from './OpenTables.vue'
import PlayCard from './PlayCard.vue'
import WhoIsHere from './WhoIsHere.vue'

const props = defineProps<{ circle: Circle }>()
const task = ref<CircleTask | null>(null)

const id = () => props.circle.id
const { value: open, load } = useFetched(id, ({ get }) =>
  get<Wire['OpenTables']>(circleRoute(id(), 'tables')),
)
onChange(id, 'circle', () => void load())
</script>

<template>
  <main class="circle felt" data-test="circle">
    <nav class="top">
      <RouterLink to="/" class="felt-link">
        <AppIcon name="play" />{{ $t('circle.otherGames') }}
      </RouterLink>
      <AccountLink />
    </nav>
    <header>
      <h1 dir="auto">{{ circle.name }}</h1>
      <WhoIsHere :circle="circle" :playing-ids="open?.playing_ids ?? []" />
    </header>
    <div class="column">
      <NewAddress />
      <PlayCard :circle="circle" :open="open" @ask="task = $event" />
      <OpenTables v-if="open?.tables.length" :open="open" />
      <TalkCard :circle="circle" />
    </div>
    <div class="column">
      <EveningCard :circle="circle" @edit="task = 'weekly'" />
      <StandingsCard :circle="circle" />
    </div>
    <NotificationsCard class="wide" />
    <nav class="bottom">
      <RouterLink :to="`/c/${circle.id}/members`" class="felt-link" data-test="manage">
        <AppIcon name="people" />{{ $t('circle.manage') }}
      </RouterLink>
      <RouterLink to="/circles" class="felt-link">
        <AppIcon name="house" />{{ $t('circle.all') }}
      </RouterLink>
      <SettingsButton />
    </nav>
    <CircleSheet v-model="task" :circle="circle" />
  </main>
</template>

<style scoped>
.circle {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 30rem);
  align-content: start;
  justify-content: center;
  min-height: var(--screen-height);
  padding: calc(0.25rem + env(safe-area-inset-top)) max(0.75rem, env(safe-area-inset-right))
    calc(1rem + env(safe-area-inset-bottom)) max(0.75rem, env(safe-area-inset-left));
}

.circle > nav,
.circle > header,
.wide {
  grid-column: 1 / -1;
}

/* So that no card lies under the shadow of the one above it. */
.circle :deep(.paper-card),
.circle :deep(.table-card) {
  position: relative;
  border-radius: var(--radius-large);
}

.circle :deep(.paper-card .van-button--default .icon) {
  color: var(--accent);
}

nav {
  display: flex;
}

.top {
  justify-content: space-between;
  margin: 0 -0.375rem -0.75rem;
}

.bottom {
  justify-content: center;
  margin-top: 0.25rem;
  padding-top: 0.625rem;
  border-top: 1px solid var(--brass-line);
}

/* With its icon above it, so that three share a row on a small phone. */
.bottom > :deep(.felt-link) {
  flex: 0 1 11rem;
  flex-direction: column;
  padding: 0 0.25rem;
  font-size: 0.9375rem;
  line-height: 1.2;
  text-align: center;
}

.bottom > :deep(button) {
  word-break: keep-all;
}

.bottom > :deep(.felt-link .icon) {
  margin: 0 0 0.25rem;
}

/* Between two brass rules, like the board over a tea house's door. */
h1 {
  display: flex;
  align-items: center;
  justify-content: center;
  margin-bottom: 0.625rem;
  color: var(--brass-bright);
  font-size: 1.75rem;
  text-align: center;
  text-shadow: 0 2px 0.5rem rgba(0, 0, 0, 0.4);
  word-break: break-word;
}

h1::before,
h1::after {
  flex: 1 1 0;
  max-width: 4rem;
  margin: 0 0.625rem;
  border-top: 3px double var(--brass-line);
  content: '';
}

.column {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
}

@media (min-width: 700px) {
  .circle {
    grid-gap: 0.75rem 1rem;
    grid-template-columns: repeat(2, minmax(0, 31rem));
  }
}

@media (min-width: 700px) and (min-height: 600px) {
  h1 {
    font-size: 2.25rem;
  }

  header {
    margin-bottom: 0.5rem;
  }
}
</style>
