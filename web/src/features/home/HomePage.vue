<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import AccountLink from '@/features/account/AccountLink.vue'
import ReturningUserOptions from '@/features/account/sign-in/ReturningUserOptions.vue'
import NewAddress from '@/features/account/move/NewAddress.vue'
import CircleLink from '@/features/circles/own/CircleLink.vue'
import { useOwnCircles } from '@/features/circles/own/store'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import UnfinishedGames from '@/game-kit/quick-play/UnfinishedGames.vue'
import GameLinks from './GameLinks.vue'
import LargeTypeButton from './LargeTypeButton.vue'
import QuickPlayForm from './QuickPlayForm.vue'
import SettingsButton from '@/shared/settings/SettingsButton.vue'
import { mainGame, plugIns } from '@/game-kit/registry'
import CardFan from '@/shared/cards/CardFan.vue'

const { name: game, frontPage } = mainGame()
const circles = useOwnCircles()
const { locale } = useI18n()
const heading = computed(
  () => frontPage.headings.find(({ lang }) => lang === locale.value) ?? frontPage.headings[0],
)
</script>

<template>
  <MessageLayout
    v-if="circles.isLookingUp"
    is-waiting
    :title="$t('account.welcomeBack')"
    :text="$t('connection.moment')"
  />
  <main v-else class="home felt" :class="{ fuller: plugIns().length }">
    <header>
      <CardFan />
      <h1 :lang="heading.lang">{{ heading.text }}</h1>
      <p>{{ $t(frontPage.tagline) }}</p>
    </header>
    <div class="entrance">
      <NewAddress class="new-address" />
      <UnfinishedGames class="unfinished" />
      <ReturningUserOptions class="paper paper-card" />
      <QuickPlayForm :game="game" />
    </div>
    <nav>
      <div class="home-links">
        <CircleLink />
        <RouterLink to="/lobby" class="home-link">
          <AppIcon name="people" />{{ $t('setup.friends') }}
        </RouterLink>
        <RouterLink
          v-for="{ path, icon, label } in frontPage.mainLinks"
          :key="path"
          :to="path"
          class="home-link"
        >
          <AppIcon :name="icon" />{{ $t(label) }}
        </RouterLink>
        <GameLinks />
      </div>
      <RouterLink to="/rules" class="felt-link">
        <AppIcon name="book" />{{ $t('table.rules') }}
      </RouterLink>
      <RouterLink
        v-for="{ path, icon, label } in frontPage.footerLinks"
        :key="path"
        :to="path"
        class="felt-link"
      >
        <AppIcon :name="icon" />{{ $t(label) }}
      </RouterLink>
      <SettingsButton />
    </nav>
    <LargeTypeButton class="type-size" />
    <AccountLink class="account" />
  </main>
</template>

<style scoped>
.home {
  --card-width: clamp(
    20px,
    var(--screen-height) * 0.13 - 64px - var(--given-up, 0px),
    min(13vw, 72px)
  );

  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 25rem);
  align-content: center;
  align-items: center;
  justify-content: center;
  min-height: var(--screen-height);
  padding: calc(0.75rem + env(safe-area-inset-top)) 0.875rem env(safe-area-inset-bottom);
  overflow: hidden;
}

/* The fan makes room for a row of plug-ins. */
.fuller {
  --given-up: 11px;
}

header {
  display: grid;
  justify-items: center;
  text-align: center;
}

h1 {
  padding-left: 0.16em;
  color: var(--brass-bright);
  font: 400 calc(var(--card-width) * 1.2) / 1.25 var(--font-brush);
  letter-spacing: 0.16em;
  text-shadow: 0 2px 0.5rem rgba(0, 0, 0, 0.4);
  white-space: nowrap;
}

h1:lang(vi) {
  padding: 0.25em 0 0;
  font-family: var(--font-heading);
  font-size: calc(var(--card-width) * 1.15);
  font-weight: 700;
  letter-spacing: 0.02em;
  line-height: 1.05;
}

header p {
  color: var(--on-felt-soft);
  font-family: var(--font-heading);
  font-size: max(1rem, var(--card-width) * 0.27);
  letter-spacing: 0.04em;
}

.entrance {
  margin: calc(var(--card-width) * 0.35) 0 0.625rem;
}

.new-address {
  margin-bottom: 0.5rem;
}

.account {
  position: absolute;
  top: calc(0.25rem + env(safe-area-inset-top));
  right: 0.375rem;
}

/* Its words are long, and would push the icon onto the fan. */
.account:lang(vi) :deep(.icon) {
  display: none;
}

.type-size {
  position: absolute;
  top: calc(0.25rem + env(safe-area-inset-top));
  left: 0.375rem;
  max-width: 6rem;
  line-height: 1.05;
  text-align: left;
}

/* Clear of the two buttons in the corners. */
.large-type header {
  padding-top: 2.25rem;
}

nav {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-evenly;
}

.home-links {
  display: flex;
  flex: 1 0 100%;
  flex-wrap: wrap;
  margin: -0.1875rem;
}

.home-links :deep(.home-link) {
  display: flex;
  flex: 1 1 40%;
  align-items: center;
  justify-content: center;
  min-height: 3rem;
  margin: 0.1875rem;
  padding: 0 0.375rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--felt-well);
  color: var(--brass-bright);
  font-size: 1rem;
  font-weight: 600;
  line-height: 1.15;
}

.circle-link {
  flex: 1 1 90%;
  margin: 0.1875rem;
}

/* With its icon above it, so that three share a row on a small phone. */
nav > :deep(.felt-link) {
  flex-direction: column;
  justify-content: center;
  min-width: var(--touch);
  margin-top: 0.25rem;
  padding: 0 0.25rem;
  font-size: 0.875rem;
  line-height: 1.2;
}

nav > :deep(.felt-link .icon) {
  margin: 0;
}

.home-link .icon {
  margin-right: 0.5rem;
}

/* So that a small phone needs no scrolling. */
@media (max-height: 700px) {
  .home-links :deep(.home-link),
  .home-links .circle-link {
    min-height: var(--touch);
    margin: 0.125rem 0.1875rem;
  }

  .entrance {
    margin: 0.25rem 0 0.5rem;
  }
}

@media (orientation: landscape) and (min-width: 640px) {
  .home {
    --card-width: min(var(--screen-height) * 0.15 - 27px - var(--given-up, 0px), 5vw, 72px);

    grid-gap: 0.75rem 4vw;
    grid-template: 'header entrance' auto 'nav entrance' auto / minmax(0, 21rem) minmax(
        21rem,
        25rem
      );
  }

  .entrance {
    grid-area: entrance;
    margin: 0 0 0.5rem;
  }

  .account {
    right: auto;
    left: 0.375rem;
  }

  .type-size {
    right: 0.375rem;
    left: auto;
    max-width: none;
  }

  /* Below the button in the corner. */
  .large-type .entrance,
  html:not(.large-type) .unfinished {
    margin-top: 2.25rem;
  }
}

/* The fan is then as wide as its column, and would lie under the link to the account. */
@media (orientation: landscape) and (min-width: 640px) and (max-width: 719px) {
  header {
    padding-top: 2rem;
  }
}

@media (orientation: landscape) and (min-width: 900px) and (min-height: 560px) {
  .home {
    grid-gap: 0.25rem 4vw;
    grid-template: 'header entrance' auto 'header nav' auto / auto 25rem;
  }

  header {
    grid-area: header;
  }

  .account {
    right: 1rem;
    left: auto;
  }

  .type-size {
    right: auto;
    left: 1rem;
  }
}
</style>
