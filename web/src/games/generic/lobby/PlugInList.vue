<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import { plugIns } from '@/game-kit/registry'
import { pathOf } from './links'
import GameEmblem from './GameEmblem.vue'
import { seatsInWords } from './seat-counts'
</script>

<template>
  <ul class="plug-ins">
    <li v-for="{ name, title, description, seats } in plugIns()" :key="name">
      <RouterLink :to="pathOf(name)" data-test="plug-in">
        <GameEmblem class="emblem" />
        <span class="words">
          <b dir="auto">{{ title }}</b>
          <span class="about" dir="auto">{{
            [seatsInWords(seats), description].filter(Boolean).join(' · ')
          }}</span>
        </span>
        <AppIcon name="next" />
      </RouterLink>
    </li>
  </ul>
</template>

<style scoped>
.plug-ins {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
}

a {
  display: flex;
  align-items: center;
  height: 100%;
  padding: 0.5rem 0.625rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  background: var(--felt-well);
  color: var(--brass-bright);
}

.emblem {
  flex: none;
  width: 2.75rem;
}

.words {
  flex: 1;
  min-width: 0;
  margin: 0 0.25rem 0 0.625rem;
  line-height: 1.3;
  overflow-wrap: break-word;
}

b {
  font-size: 1.0625rem;
}

.about {
  display: -webkit-box;
  overflow: hidden;
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}
</style>
