<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, useTemplateRef } from 'vue'
import { useRouter } from 'vue-router'
import { useGameTitle } from '@/game-kit/title'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import { useNotice } from '@/shared/ui/notice'
import { GAME } from '../../types'
import { readDeckFile } from '../actions/files'
import { useDecks } from '../library/store'
import DeckRow from './DeckRow.vue'

const router = useRouter()
const session = useSession()
const notice = useNotice()
const decks = useDecks()
const chooser = useTemplateRef('chooser')
useGameTitle(GAME)

const outcome = ref<'waiting' | 'synced' | 'failed'>('waiting')
void decks.sync().then((isSynced) => (outcome.value = isSynced ? 'synced' : 'failed'))

const lists = computed(() => {
  const all = decks.library.all.value
  return { mine: all.filter(({ isMine }) => isMine), opened: all.filter(({ isMine }) => !isMine) }
})

const { run: importDeck, isRunning: isImporting } = useTask(async () => {
  const file = chooser.value?.files?.[0]
  if (!file) return
  const keep = async (picture: Blob) => (await decks.library.pictures.add(picture)).id
  const content = await readDeckFile(file, keep).catch(() => null)
  if (chooser.value) chooser.value.value = ''
  if (content) await router.push(`/memory/decks/${decks.library.add(content)}`)
  else notice.instruct('decks.files.unreadable')
})
</script>

<template>
  <PageLayout back="/memory" :title="$t('decks.title')">
    <div class="lists spaced">
      <section class="paper paper-card spaced">
        <VanButton type="primary" to="/memory/decks" data-test="new-deck">
          <AppIcon name="plus" />{{ $t('decks.new') }}
        </VanButton>
        <ul v-if="lists.mine.length" data-test="my-decks">
          <li v-for="deck in lists.mine" :key="deck.key"><DeckRow :deck="deck" /></li>
        </ul>
        <p v-else class="small-print" role="status">
          {{ $t(outcome === 'waiting' ? 'connection.moment' : 'decks.none') }}
        </p>
        <p v-if="outcome === 'failed'" class="small-print" role="status">
          <AppIcon name="offline" /> {{ $t('decks.offline') }}
        </p>
        <p v-else-if="lists.mine.length && !session.hasPassword" class="small-print">
          {{ $t('decks.guest') }}
        </p>
        <button type="button" class="text-button" :disabled="isImporting" @click="chooser?.click()">
          {{ $t('decks.files.import') }}
        </button>
        <input ref="chooser" type="file" accept=".json" hidden @change="importDeck" />
      </section>
      <section v-if="lists.opened.length" class="paper paper-card">
        <h2>{{ $t('decks.opened') }}</h2>
        <ul data-test="opened-decks">
          <li v-for="deck in lists.opened" :key="deck.key"><DeckRow :deck="deck" /></li>
        </ul>
      </section>
    </div>
  </PageLayout>
</template>

<style scoped>
.lists {
  width: 100%;
  max-width: 30rem;
  margin: 0 auto;
}

h2 {
  margin-bottom: 0.25rem;
  font-size: 1.1875rem;
}

li + li {
  border-top: 1px solid var(--rule);
}
</style>
