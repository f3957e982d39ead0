<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, useTemplateRef } from 'vue'
import { useI18n } from 'vue-i18n'
import { ApiError } from '@/shared/api/http'
import { randomId } from '@/shared/api/transport'
import type { Circle } from '@/shared/api/types'
import { copyField } from '@/shared/platform/clipboard'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { circleRoute } from '../api'
import { useJoinLink } from '../join/link'

/** Calls as it opens. Whatever becomes of that, it has a message for the family's group chat. */
const props = defineProps<{ circle: Circle }>()
const { t } = useI18n()
const session = useSession()
const field = useTemplateRef('field')

const link = useJoinLink(() => props.circle.invite)
const words = computed(() => t('calling.message', { circle: props.circle.name }))
const message = computed(() => `${words.value}\n${link.value ?? ''}`)

const state = ref<'calling' | 'called' | 'tooSoon' | 'muted' | 'failed'>('calling')
const outcome = ref<'copied' | 'copyByHand' | null>(null)
const request_id = randomId()

async function call() {
  state.value = 'calling'
  try {
    await session.call(({ post }) => post(circleRoute(props.circle.id, 'call'), { request_id }))
    state.value = 'called'
  } catch (error) {
    const code = error instanceof ApiError && error.code
    state.value = code === 'rate_limited' ? 'tooSoon' : code === 'muted' ? code : 'failed'
  }
}
void call()

const copy = () => (outcome.value = copyField(field.value) ? 'copied' : 'copyByHand')

const canShare = 'share' in navigator
// It also rejects when the person closes the phone's own panel.
const share = () => navigator.share({ text: message.value }).catch(() => undefined)
</script>

<template>
  <div class="spaced">
    <p class="state" role="status">
      <AppIcon :name="state === 'called' ? 'check' : 'bell'" />
      <span>{{ $t(`calling.${state}`) }}</span>
      <button v-if="state === 'failed'" type="button" class="text-button" @click="call">
        {{ $t('common.retry') }}
      </button>
    </p>
    <label>
      <span class="small-print">{{ $t('calling.alsoSend') }}</span>
      <textarea ref="field" class="text-input" :value="message" rows="4" readonly />
    </label>
    <VanButton type="primary" :disabled="!link" @click="copy">
      <AppIcon :name="outcome === 'copied' ? 'check' : 'copy'" />{{ $t('calling.copy') }}
    </VanButton>
    <VanButton v-if="canShare" :disabled="!link" @click="share">
      <AppIcon name="lift" />{{ $t('calling.share') }}
    </VanButton>
    <p class="small-print outcome" role="status">{{ outcome && $t(`calling.${outcome}`) }}</p>
  </div>
</template>

<style scoped>
/* As tall as its longest sentence, so that the buttons stay where they are. */
.state {
  display: flex;
  align-items: center;
  min-height: 4.2em;
  color: var(--accent);
  font-weight: 600;
}

.state span {
  flex: 1;
  margin: 0 0.625rem;
}

.state .icon {
  font-size: 1.375rem;
}

textarea {
  display: block;
  height: auto;
  margin-top: 0.375rem;
  padding: 0.625rem 0.75rem;
  resize: none;
}

.outcome {
  min-height: 2.8em;
  text-align: center;
}
</style>
