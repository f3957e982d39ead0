<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import UnfinishedGames from '@/game-kit/quick-play/UnfinishedGames.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import type { TableOptions } from '@/game-kit/contract'
import { gameTitle, plugIns } from '@/game-kit/registry'
import { useGameTitle } from '@/game-kit/title'
import { BOT_LEVELS, LENGTHS, PACES, useQuickPlay } from '@/game-kit/quick-play'
import { useSession } from '@/shared/session'
import GenericRules from '../GenericRules.vue'
import TableSetup from '../options/TableSetup.vue'
import CatalogueStatus from './CatalogueStatus.vue'

const props = defineProps<{ game: string }>()
const session = useSession()
const quickPlay = useQuickPlay()
useGameTitle(props.game)

const about = computed(() => plugIns().find(({ name }) => name === props.game))
const options = ref<TableOptions>({})

async function play() {
  const name = session.name || session.suggestedName
  await quickPlay.start({ ...options.value, game: props.game }, name)
}
</script>

<template>
  <PageLayout back="/" :title="gameTitle(game)">
    <div v-if="about" :key="game" class="halves">
      <div>
        <UnfinishedGames :game="game" />
        <div class="paper paper-card spaced">
          <ActionForm :label="$t('generic.play')" :action="play">
            <TableSetup :game="game" @change="options = $event" />
            <ChoiceRow
              v-if="options.seats !== 1"
              v-model="quickPlay.level"
              :label="$t('setup.level')"
              :choices="BOT_LEVELS"
              :describe="(level) => $t(`bots.levels.${level}`)"
            />
            <ChoiceRow
              v-model="quickPlay.pace"
              :label="$t('setup.pace')"
              :choices="PACES"
              :describe="(pace) => $t(`setup.paces.${pace}`)"
            />
            <ChoiceRow
              v-model="quickPlay.length"
              :label="$t('setup.length')"
              :choices="LENGTHS"
              :describe="(length) => $t(`setup.lengths.${length}`)"
            />
          </ActionForm>
          <VanButton
            v-if="about.seats.some((count) => count > 1)"
            :to="{ path: '/lobby', query: { create: game } }"
          >
            {{ $t('generic.withFriends') }}
          </VanButton>
        </div>
      </div>
      <GenericRules class="paper paper-card" :game="game" />
    </div>
    <CatalogueStatus v-else class="paper paper-card" />
  </PageLayout>
</template>

<style scoped>
.page-layout :deep(h1) {
  min-width: 0;
  overflow-wrap: break-word;
}

.halves {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
  align-items: start;
}

.guide {
  padding: 1.25rem;
}
</style>
