<script setup lang="ts">
import { useNotice } from '@/shared/ui/notice'
import type { Outgoing } from '../outbox'
import type { Room } from '../room'
import { wholeSeconds } from '../wording'

const props = defineProps<{ room: Room; entry: Outgoing }>()
const notice = useNotice()

function discard() {
  const { room, entry } = props
  room.outbox.discard(entry)
  notice.offerUndo('talk.discarded', () => room.outbox.restore(entry))
}
</script>

<template>
  <div class="outgoing own" data-test="outgoing">
    <div class="line">
      <p class="bubble" dir="auto">
        {{ entry.seconds ? $t('talk.clip', { n: wholeSeconds(entry.seconds) }) : entry.content }}
      </p>
    </div>
    <template v-if="entry.problem">
      <p class="state problem" role="alert">{{ $t('talk.notSent') }} {{ $t(entry.problem) }}</p>
      <div class="choices">
        <button type="button" class="text-button" @click="discard">{{ $t('talk.discard') }}</button>
        <button type="button" class="text-button" @click="room.outbox.retry(entry)">
          {{ $t('talk.resend') }}
        </button>
      </div>
    </template>
    <p v-else class="state">{{ $t('talk.sending') }}</p>
  </div>
</template>

<style scoped src="./bubble.css"></style>

<style scoped>
.outgoing {
  margin-top: 0.25rem;
  padding-left: 2.5rem;
}

.state {
  color: var(--ink-soft);
  font-size: 0.875rem;
  text-align: right;
}

.problem {
  color: var(--gain);
}
</style>
