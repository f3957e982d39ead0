<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import ActionForm from '@/components/ActionForm.vue'
import ChoiceRow from '@/components/ChoiceRow.vue'
import ContinueLink from '@/components/ContinueLink.vue'
import HallPage from '@/components/HallPage.vue'
import { gameTitle, plugIns, type TableOptions } from '@/games'
import { useGameTitle } from '@/platform/title'
import { BOT_LEVELS, LENGTHS, PACES, useQuickPlay } from '@/stores/quick-play'
import { useSession } from '@/stores/session'
import GenericRules from '../GenericRules.vue'
import CatalogueGap from './CatalogueGap.vue'
import SeatOptions from './SeatOptions.vue'

const props = defineProps<{ game: string }>()
const router = useRouter()
const session = useSession()
const quickPlay = useQuickPlay()
useGameTitle(props.game)

const about = computed(() => plugIns().find(({ name }) => name === props.game))
const options = ref<TableOptions>({})

async function play() {
  const name = session.name || session.suggestedName
  await router.push(`/t/${await quickPlay.start({ ...options.value, game: props.game }, name)}`)
}
</script>

<template>
  <HallPage back="/" :title="gameTitle(game)">
    <div v-if="about" :key="game" class="halves">
      <div>
        <ContinueLink :game="game" />
        <div class="paper paper-card spaced">
          <ActionForm :label="$t('generic.play')" :action="play">
            <SeatOptions :game="game" @change="options = $event" />
            <ChoiceRow
              v-if="options.seats !== 1"
              v-model="quickPlay.level"
              :label="$t('home.level')"
              :choices="BOT_LEVELS"
              :describe="(level) => $t(`bots.levels.${level}`)"
            />
            <ChoiceRow
              v-model="quickPlay.pace"
              :label="$t('home.pace')"
              :choices="PACES"
              :describe="(pace) => $t(`home.paces.${pace}`)"
            />
            <ChoiceRow
              v-model="quickPlay.length"
              :label="$t('home.length')"
              :choices="LENGTHS"
              :describe="(length) => $t(`home.lengths.${length}`)"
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
    <CatalogueGap v-else class="paper paper-card" />
  </HallPage>
</template>

<style scoped>
.hall :deep(h1) {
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
