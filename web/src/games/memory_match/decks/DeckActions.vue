<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import { useRouter } from 'vue-router'
import { routesFor } from '@/shared/api/routes'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import SharedLink from '@/shared/ui/SharedLink.vue'
import { useDeal } from '@/game-kit/solo/useDeal'
import { download } from '@/shared/platform/download'
import { isInWeChat, usePublicLink } from '@/shared/platform/links'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import { useChoices } from '../setup/choices'
import { GAME } from '../types'
import { toCsv } from './csv'
import { configOf, type Deck } from './deck'
import { fitsInRequest, fittedToRequest } from './request-size'
import { useDecks } from './store'

/** One's `own` deck is kept whenever it is used; another's, only when asked. */
const props = defineProps<{ deck: Deck; isOwn?: boolean; isFaulty?: boolean }>()
const router = useRouter()
const session = useSession()
const notice = useNotice()
const decks = useDecks()
const choices = useChoices()
const { deal, isDealing } = useDeal(GAME)

const isTooLongToShare = computed(() => !fitsInRequest(props.deck.pairs))
const sharedId = ref<string>()
const showsLink = ref(false)
const link = usePublicLink(() => (sharedId.value ? `/d/${sharedId.value}` : null))

function keep() {
  if (!decks.keep(props.deck)) notice.show('memory_match.deck.notKept')
  choices.faces = props.deck.id
}

async function keepAndLeave() {
  keep()
  await router.push('/memory')
}

async function play() {
  if (props.isOwn) keep()
  await deal(fittedToRequest(configOf(props.deck)))
}

async function share() {
  if (props.isOwn) keep()
  const ruleSet = { game: GAME, name: props.deck.name, config: configOf(props.deck) }
  const shared = await notice.attempt(async () =>
    routesFor(await session.signIn()).shareRules(ruleSet),
  )
  sharedId.value = shared?.id
  showsLink.value = !!shared
}

function exportCsv() {
  if (isInWeChat) return notice.instruct('memory_match.deck.inWeChat')
  const file = new Blob([toCsv(props.deck.pairs)], { type: 'text/csv;charset=utf-8' })
  download(`${props.deck.name}.csv`, file)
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
      @click="play"
    >
      {{ $t('memory_match.deck.play') }}
    </VanButton>
    <div class="lesser">
      <VanButton :disabled="isFaulty" @click="keepAndLeave">
        <AppIcon name="check" />{{ $t('memory_match.deck.keep') }}
      </VanButton>
      <VanButton :disabled="isFaulty || isTooLongToShare" data-test="share-deck" @click="share">
        <AppIcon name="qr" />{{ $t('memory_match.deck.share') }}
      </VanButton>
      <VanButton :disabled="isFaulty" @click="exportCsv">
        <AppIcon name="download" />{{ $t('memory_match.deck.export') }}
      </VanButton>
    </div>
    <p v-if="isTooLongToShare" class="small-print" data-test="too-long-to-share">
      {{ $t('memory_match.deck.tooLongToShare') }}
    </p>
    <AppSheet v-model="showsLink" :title="$t('memory_match.deck.share')">
      <SharedLink :link="link">{{ $t('memory_match.deck.shareHow') }}</SharedLink>
    </AppSheet>
  </div>
</template>

<style scoped>
.lesser {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(auto-fit, minmax(4.75rem, 1fr));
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
</style>
