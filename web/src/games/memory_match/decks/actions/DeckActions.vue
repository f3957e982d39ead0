<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { usePublicLink } from '@/shared/platform/links'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import ConfirmSheet from '@/shared/ui/ConfirmSheet.vue'
import SharedLink from '@/shared/ui/SharedLink.vue'
import TaskRow from '@/shared/ui/TaskRow.vue'
import type { Deck } from '../deck'
import { useDecks } from '../library/store'
import { useDeckActions } from './useDeckActions'

/** The editor gives no `deck`, since working it out at each keystroke would be slow. */
const props = defineProps<{ deckKey: string; deck?: Deck; isFaulty?: boolean }>()
const session = useSession()
const decks = useDecks()
const actions = useDeckActions(() => props.deckKey)
const { hasEdits, isDealing } = actions

const isMine = computed(() => props.deck?.isMine ?? true)
const isOldLink = computed(() => !!props.deck?.id && !props.deck.maker)
const key = computed(() => decks.library.keyOf(props.deckKey))
const isStored = computed(() => {
  const draft = decks.library.drafts.find(key.value)
  return draft ? draft.revision !== null : !!decks.library.typed(key.value)
})

const sharedId = ref<string | null>(null)
const link = usePublicLink(() => sharedId.value && `/d/${sharedId.value}`)
const showsLink = ref(false)
const showsExport = ref(false)
const isAskingToDelete = ref(false)
const isAskingToDiscard = ref(false)

const { run: save, isRunning: isSaving } = useTask(actions.saved)
const { run: share, isRunning: isSharing } = useTask(async () => {
  sharedId.value = await actions.saved()
  showsLink.value = !!sharedId.value
})

function exportAs(work: () => Promise<void>) {
  showsExport.value = false
  void work()
}
</script>

<template>
  <div class="spaced">
    <VanButton
      type="primary"
      :disabled="isFaulty"
      :loading="isDealing"
      :loading-text="$t('table.dealing')"
      data-test="play-deck"
      @click="actions.play"
    >
      {{ $t('memory_match.deck.play') }}
    </VanButton>
    <div class="lesser" :class="{ 'of-four': !isMine }">
      <VanButton
        v-if="!deck"
        :disabled="isFaulty"
        :loading="isSaving"
        :aria-label="$t('decks.save')"
        @click="save"
      >
        <AppIcon name="check" />{{ $t('decks.save') }}
      </VanButton>
      <VanButton v-else-if="isMine" :to="`/memory/decks/${key}`">
        <AppIcon name="pencil" />{{ $t('decks.edit') }}
      </VanButton>
      <VanButton
        :disabled="isFaulty"
        :loading="isSharing"
        :aria-label="$t('memory_match.deck.share')"
        data-test="share-deck"
        @click="share"
      >
        <AppIcon name="qr" />{{ $t('memory_match.deck.share') }}
      </VanButton>
      <VanButton v-if="deck && isMine && isStored" :to="`/memory/decks/${key}/results`">
        <AppIcon name="chart" />{{ $t('decks.results.title') }}
      </VanButton>
      <VanButton v-if="deck" @click="actions.playWithFriends">
        <AppIcon name="people" />{{ $t('decks.together') }}
      </VanButton>
      <VanButton v-if="deck" @click="actions.copy">
        <AppIcon name="copy" />{{ $t('decks.copy') }}
      </VanButton>
      <VanButton
        :disabled="isFaulty"
        @click="isOldLink ? actions.exportWords() : (showsExport = true)"
      >
        <AppIcon name="download" />{{ $t('memory_match.deck.export') }}
      </VanButton>
    </div>
    <button
      v-if="!deck && hasEdits && isStored"
      type="button"
      class="text-button"
      @click="isAskingToDiscard = true"
    >
      {{ $t('decks.discard') }}
    </button>
    <button v-if="!isMine" type="button" class="text-button" @click="actions.forget">
      {{ $t('decks.forget') }}
    </button>
    <button
      v-if="isMine ? hasEdits || isStored : session.user?.is_admin && !isOldLink"
      type="button"
      class="text-button delete"
      @click="isAskingToDelete = true"
    >
      {{ $t('memory_match.deck.delete') }}
    </button>
    <AppSheet v-model="showsLink" :title="$t('memory_match.deck.share')">
      <SharedLink :link="link">{{ $t('memory_match.deck.shareHow') }}</SharedLink>
    </AppSheet>
    <AppSheet v-model="showsExport" :title="$t('memory_match.deck.export')">
      <TaskRow icon="book" @click="exportAs(actions.exportWords)">
        {{ $t('decks.files.words') }}
      </TaskRow>
      <TaskRow icon="picture" @click="exportAs(actions.exportWhole)">
        {{ $t('decks.files.whole') }}
      </TaskRow>
    </AppSheet>
    <ConfirmSheet
      v-model="isAskingToDiscard"
      :title="$t('decks.discard')"
      :warning="$t('decks.discardWarning')"
      :consent="$t('decks.discardNow')"
      :refusal="$t('common.cancel')"
      @confirm="decks.library.drafts.remove(key)"
    />
    <ConfirmSheet
      v-model="isAskingToDelete"
      :title="$t('memory_match.deck.delete')"
      :warning="$t('memory_match.deck.deleteWarning')"
      :consent="$t('memory_match.deck.deleteNow')"
      :refusal="$t('common.cancel')"
      @confirm="actions.remove"
    />
  </div>
</template>

<style scoped>
.lesser {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(auto-fit, minmax(max(4.75rem, 30%), 1fr));
}

/* Four lie better as two rows of two. */
.lesser.of-four {
  grid-template-columns: repeat(2, minmax(0, 1fr));
}

.lesser .van-button {
  padding: 0.375rem 0.25rem;
  font-size: 0.9375rem;
}

.lesser .van-button .icon {
  display: block;
  margin: 0 auto 0.125rem;
  color: var(--accent);
}

.delete {
  color: var(--gain);
}
</style>
