<script setup lang="ts">
import { computed, onBeforeUnmount, watch, watchEffect } from 'vue'
import { useI18n } from 'vue-i18n'
import { useRemarks, type Remarks } from '@/game-kit/remarks/remarks'
import { nameInSentence } from '@/game-kit/seats/names'
import type { Snapshot } from '@/shared/api/types'
import { useSettings } from '@/shared/settings'
import type { Message } from '../api'
import ArrivalReader from '../log/ArrivalReader.vue'
import { useRoom } from '../room'
import { wholeSeconds } from '../wording'
import TalkPanel from './TalkPanel.vue'

const props = defineProps<{ snapshot: Snapshot }>()
const { t } = useI18n()
const settings = useSettings()
const remarks = useRemarks() as Remarks
const room = useRoom({ kind: 'tables', id: props.snapshot.id })

const latestPhrase = computed(() => {
  if (!remarks.latestPhrase) return ''
  const { seat, phrase } = remarks.latestPhrase
  const name = nameInSentence(props.snapshot.seats[seat], seat)
  return t('chat.says', { name, phrase: t(`phrases.${phrase}`) })
})

const seatOf = ({ user }: Message) =>
  props.snapshot.seats.findIndex((seat) => seat.user?.id === user.id)

function showAtSeat(message: Message) {
  const isClip = message.kind === 'clip'
  const text = isClip ? `${wholeSeconds(message.seconds)}″` : message.text
  if (seatOf(message) >= 0 && !message.is_deleted) remarks.show(seatOf(message), { text, isClip })
}

watch(
  () => room.arrivals,
  (arrivals, before) => {
    // They are taken back when one of them is deleted.
    if (arrivals.length === 0) before.map(seatOf).forEach(remarks.hide)
    arrivals.forEach(showAtSeat)
  },
)
watchEffect(() => (remarks.unread = room.state?.unread ?? 0))
// These decide whose words the viewer may read, and whether they moderate.
watch([() => props.snapshot.status, () => props.snapshot.seat, () => props.snapshot.owner_id], () =>
  room.refresh('all'),
)
onBeforeUnmount(() => (remarks.isTalkOpen = false))
</script>

<template>
  <p class="for-readers" aria-live="polite" :data-loaded="!!room.state" data-test="remark">
    {{ latestPhrase }}
  </p>
  <ArrivalReader v-if="!settings.muted" :room="room" />
  <TalkPanel
    v-if="remarks.isTalkOpen"
    v-model="remarks.isTalkOpen"
    :snapshot="snapshot"
    :room="room"
    :latest-phrase="latestPhrase"
  />
</template>
