<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useLocalGame } from '@/game-kit/solo/local-game'
import type { Snapshot } from '@/shared/api/types'
import { hush, voiceForTag } from '@/shared/platform/audio/speech'
import IconButton from '@/shared/ui/IconButton.vue'
import { useNotice } from '@/shared/ui/notice'
import type { Config } from '../../setup/config'
import type { Card } from '../../types'
import { useDecks } from '../library/store'
import { useSpeech } from './speech'
import { useTableDeck } from './useTableDeck'

/** What a deck adds to a board: its pictures are loaded, and the word just `turned` is spoken. */
const props = defineProps<{ snapshot: Snapshot; turned?: Card }>()
const decks = useDecks()
const speech = useSpeech()
const notice = useNotice()
const local = useLocalGame()
const config = computed(() => local?.config as Config | undefined)
const deck = local ? undefined : useTableDeck(() => props.snapshot)

watch(
  () => Object.keys(config.value?.pictures ?? {}),
  (ids) => decks.library.pictures.preload(ids),
  { immediate: true },
)

/** A table may have languages and no stored deck. */
const heard = ref<string | null>(null)
const languages = computed(() =>
  (deck?.value?.languages ?? [heard.value]).flatMap((tag) => tag ?? []),
)

watch(
  () => props.turned,
  (card) => {
    if (!card?.face || !card.language) return
    heard.value = card.language
    if (speech.isOn) speech.say(card.face, card.language)
  },
)

function toggle() {
  speech.isOn = !speech.isOn
  if (!speech.isOn) hush()
  else if (!languages.value.every(voiceForTag)) notice.show('decks.speech.noVoiceHere')
}
</script>

<template>
  <!-- A game alone starts from a page that has this switch. -->
  <IconButton
    v-if="languages.length && snapshot.seats.length > 1"
    :icon="speech.isOn ? 'speaker' : 'speakerOff'"
    :label="$t('decks.speech.switch')"
    :aria-pressed="speech.isOn"
    @click="toggle"
  />
</template>
