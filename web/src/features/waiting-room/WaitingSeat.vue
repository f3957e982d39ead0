<script setup lang="ts">
import { computed } from 'vue'
import type { Seat, Snapshot } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import RemarkBubble from '@/game-kit/remarks/RemarkBubble.vue'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { seatName } from '@/game-kit/seats/names'

const props = defineProps<{
  snapshot: Snapshot
  seat: Seat
  index: number
  viewerIsOwner: boolean
}>()
const emit = defineEmits<{ choose: [] }>()

const isMine = computed(() => props.snapshot.seat === props.index)
const isOwners = computed(() => props.seat.user?.id === props.snapshot.owner_id)
const isChoosable = computed(() => !props.seat.user || (props.viewerIsOwner && !isMine.value))
</script>

<template>
  <component
    :is="isChoosable ? 'button' : 'div'"
    :type="isChoosable ? 'button' : undefined"
    class="place"
    :class="{ mine: isMine, empty: !seat.user }"
    :data-seat="index"
    @click="isChoosable && emit('choose')"
  >
    <span class="for-readers">{{ $t('waiting.seat', { n: index + 1 }) }}</span>
    <span class="portrait">
      <SeatAvatar v-if="seat.user" :seat="seat" :index="index" />
      <span v-else class="stool"><AppIcon name="plus" /></span>
      <span v-if="isMine" class="mark me">{{ $t('table.you') }}</span>
      <span v-if="isOwners" class="mark crown" aria-hidden="true"><AppIcon name="crown" /></span>
    </span>
    <RemarkBubble :seat="index" above centred />
    <bdi class="name one-line">{{ seatName(seat, index) }}</bdi>
    <span v-if="!seat.user" class="state">
      {{ $t(viewerIsOwner ? 'waiting.addBot' : 'waiting.sitHere') }}
    </span>
    <span v-else-if="seat.user.bot_level" class="state set">
      <AppIcon name="robot" />{{ $t(`bots.levels.${seat.user.bot_level}`) }}
    </span>
    <span v-else-if="!seat.connected" class="state">
      <span v-if="isOwners" class="for-readers">{{ $t('waiting.owner') }}</span>
      <AppIcon name="offline" />{{ $t('waiting.away') }}
    </span>
    <span v-else-if="seat.user.is_bot" class="state set">
      <AppIcon name="robot" />{{ $t('bots.outside.tag') }}
    </span>
    <span v-else-if="isOwners" class="state set">{{ $t('waiting.owner') }}</span>
    <span v-else-if="seat.ready" class="state set">
      <AppIcon name="check" />{{ $t('waiting.isReady') }}
    </span>
    <span v-else class="state">{{ $t('waiting.isNotReady') }}</span>
  </component>
</template>

<style scoped>
.place {
  position: relative;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  width: 100%;
  padding: 0.4375em 0.25em;
  border: 1px solid var(--brass-line);
  border-radius: 1em;
  background: var(--felt-edge);
  box-shadow: 0 0.25em 0.75em rgba(0, 0, 0, 0.3);
}

.mine {
  border-color: var(--brass);
  box-shadow: 0 0 0 1px var(--brass);
}

.empty {
  border: 1px dashed var(--brass);
  background: var(--felt);
  box-shadow: none;
}

.portrait {
  position: relative;
  font-size: 1.5em;
}

.stool {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 1.7em;
  height: 1.7em;
  border-radius: 50%;
  background: var(--felt-well);
  color: var(--brass-bright);
}

.stool .icon {
  font-size: 0.75em;
}

.mark {
  position: absolute;
  top: -0.125em;
  padding: 0.125em 0.3125em;
  border-radius: 1em;
  font-size: 0.5em;
  font-weight: 700;
  line-height: 1.35;
  white-space: nowrap;
}

.me {
  right: 82%;
  background: var(--cinnabar);
  color: var(--on-cinnabar);
}

.crown {
  left: 82%;
  display: flex;
  background: var(--brass);
  color: var(--on-brass);
}

.name {
  max-width: 100%;
  margin-top: 0.125em;
  font-size: 0.9375em;
  font-weight: 600;
  line-height: 1.35;
}

.empty .name {
  font-weight: 400;
}

.state {
  max-width: 100%;
  margin-top: 0.15em;
  padding: 0.0625em 0.5em;
  border-radius: 1em;
  color: var(--on-felt-soft);
  font-size: 0.8125em;
  text-align: center;
}

.empty .state {
  padding-right: 0;
  padding-left: 0;
  color: var(--brass-bright);
}

.state .icon {
  margin: -0.2em 0.1875em 0 0;
  font-size: 0.875em;
}

.set {
  background: var(--brass);
  color: var(--on-brass);
  font-weight: 600;
}

/* Seats are as large as the ring allows, so only their words grow. */
.large-type .name {
  font-size: 1em;
  line-height: 1.15;
}

.large-type .empty .name {
  text-align: center;
  white-space: normal;
}

.large-type .state {
  font-size: 0.9375em;
  line-height: 1.15;
}
</style>
