<script setup lang="ts">
import CardFan from '@/shared/cards/CardFan.vue'
import IconButton from '../IconButton.vue'
import SettingsButton from '@/shared/settings/SettingsButton.vue'

defineProps<{ title: string; isDeadEnd?: boolean }>()
</script>

<template>
  <!-- One question on a card. It scrolls by itself, since a table's page does not. -->
  <main class="entry-layout felt">
    <nav>
      <span v-if="isDeadEnd" />
      <IconButton v-else icon="back" :label="$t('common.home')" @click="$router.push('/')" />
      <SettingsButton />
    </nav>
    <div class="middle">
      <header>
        <CardFan />
        <h1 dir="auto">{{ title }}</h1>
      </header>
      <div class="paper paper-card spaced"><slot /></div>
    </div>
  </main>
</template>

<style scoped>
.entry-layout {
  --card-width: clamp(22px, var(--screen-height) * 0.09 - 28px, 48px);

  display: flex;
  flex-direction: column;
  height: var(--screen-height);
  padding: calc(0.25rem + env(safe-area-inset-top)) 0.875rem 0;
  overflow: hidden auto;
}

nav {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
}

.middle {
  display: grid;
  flex: none;
  grid-gap: 1rem;
  grid-template-columns: minmax(0, 25rem);
  align-items: center;
  justify-content: center;
  margin: auto 0;
  padding-bottom: max(1rem, 6vh);
}

header {
  display: grid;
  grid-gap: 0.75rem;
  justify-items: center;
  text-align: center;
}

h1 {
  color: var(--brass-bright);
  font-size: 1.625rem;
  word-break: break-word;
}

.paper-card {
  padding: 1.125rem 1.25rem;
}

@media (orientation: landscape) and (min-width: 640px) {
  .middle {
    --card-width: min(var(--screen-height) * 0.1, 4.5vw, 64px);

    grid-gap: 4vw;
    grid-template-columns: calc(var(--card-width) * 7.5) minmax(0, 25rem);
  }

  /* Beside the middle of a short card, and in sight beside a long one. */
  header {
    align-content: center;
    align-self: stretch;
    max-height: calc(var(--screen-height) - 4rem);
  }
}
</style>
