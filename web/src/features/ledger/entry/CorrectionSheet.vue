<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, watch } from 'vue'
import type { Circle } from '@/shared/api/types'
import { dropDraft } from '@/shared/platform/storage/drafts'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import { useNotice } from '@/shared/ui/notice'
import { ledgerOf, type Entry, type NewScore } from '../api'
import { keepingWinners, linesOf } from './draft'
import ScoresForm from './ScoresForm.vue'
import { useLines } from './useLines'

const props = defineProps<{ circle: Circle; entry: Entry }>()
const isOpen = defineModel<boolean>({ required: true })

const session = useSession()
const notice = useNotice()
const { number, scores: original } = props.entry
const draftKey = `ledger.correction.${props.circle.id}.${number}`
const lines = useLines(draftKey, linesOf(props.entry))
const total = original.reduce((sum, { points }) => sum + points, 0)

/** Those who played it may have left the circle since. */
const people = computed(() => [...props.circle.members, ...original].map(({ user }) => user))

const isVoiding = ref(false)
watch(isOpen, (open) => open && (isVoiding.value = false))

async function send(work: (ledger: ReturnType<typeof ledgerOf>) => Promise<Entry>, news: string) {
  await session.call((routes) => work(ledgerOf(routes, props.circle.id)))
  dropDraft(draftKey)
  isOpen.value = false
  notice.show(news)
}

const correct = (scores: NewScore[]) =>
  send(
    (ledger) => ledger.correct(number, keepingWinners(scores, props.entry)),
    'ledger.correction.saved',
  )
const makeVoid = () => send((ledger) => ledger.void(number), 'ledger.correction.voided')
</script>

<template>
  <AppSheet
    v-model="isOpen"
    :title="
      $t(isVoiding ? 'ledger.correction.voidTitle' : 'ledger.correction.title', { n: number })
    "
    :is-tall="!isVoiding"
  >
    <div v-if="isVoiding" class="spaced">
      <ActionForm :label="$t('ledger.correction.confirmVoid')" :action="makeVoid">
        <p>{{ $t('ledger.correction.voidWarning') }}</p>
      </ActionForm>
      <VanButton @click="isVoiding = false">{{ $t('ledger.correction.keep') }}</VanButton>
    </div>
    <div v-else class="spaced">
      <p class="small-print">
        {{ $t('ledger.correction.kept') }} {{ total ? $t('ledger.correction.bots') : '' }}
      </p>
      <ScoresForm
        v-model="lines"
        :circle="circle"
        :people="people"
        :total="total"
        :label="$t('ledger.correction.save')"
        :save="correct"
      />
      <VanButton data-test="void-round" @click="isVoiding = true">
        <AppIcon name="bin" />{{ $t('ledger.correction.void') }}
      </VanButton>
    </div>
  </AppSheet>
</template>
