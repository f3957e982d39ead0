<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { GAMES, gameTitle, plugIns } from '@/games'
import { pathOf } from '@/games/generic'
import GameEmblem from '@/games/generic/lobby/GameEmblem.vue'

/** One more row of doorways. With more plug-ins than that, one doorway leads to them all. */
const MOST_PLUG_INS = 2

const { t } = useI18n()

const entrances = Object.entries(GAMES).flatMap(([name, game]) =>
  game?.entrance ? [{ name, ...game.entrance }] : [],
)
const extras = computed(() =>
  plugIns().length > MOST_PLUG_INS
    ? [{ path: '/games', title: t('generic.moreGames') }]
    : plugIns().map(({ name, title }) => ({ path: pathOf(name), title })),
)
</script>

<template>
  <RouterLink v-for="{ name, path, emblem } in entrances" :key="name" :to="path" class="doorway">
    <span class="emblem"><component :is="emblem" /></span>{{ gameTitle(name) }}
  </RouterLink>
  <RouterLink v-for="{ path, title } in extras" :key="path" :to="path" class="doorway extra">
    <span class="emblem"><GameEmblem /></span><bdi class="one-line">{{ title }}</bdi>
  </RouterLink>
</template>

<style scoped>
.emblem {
  display: grid;
  flex: none;
  width: 2.25rem;
  margin-right: 0.375rem;
}

.extra {
  min-width: 0;
}

bdi {
  line-height: 1.5;
}
</style>
