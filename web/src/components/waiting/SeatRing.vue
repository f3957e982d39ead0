<script setup lang="ts">
import type { Snapshot } from '@/api/types'
import { sideOf } from '../seats'
import TableCode from '../TableCode.vue'
import WaitingSeat from './WaitingSeat.vue'

defineProps<{ snapshot: Snapshot; viewerIsOwner: boolean }>()
defineEmits<{ choose: [index: number] }>()
</script>

<template>
  <div class="ring">
    <div class="tabletop" />
    <p v-if="snapshot.code" class="centre">
      <span>{{ $t('invite.code') }}</span>
      <TableCode :code="snapshot.code" />
    </p>
    <!-- The ring does not turn, so that a change of seat can be seen. -->
    <WaitingSeat
      v-for="(seat, index) in snapshot.seats"
      :key="index"
      :style="{ gridArea: sideOf(index, snapshot.seats.length) }"
      :snapshot="snapshot"
      :seat="seat"
      :index="index"
      :viewer-is-owner="viewerIsOwner"
      @choose="$emit('choose', index)"
    />
  </div>
</template>

<style scoped>
.ring {
  position: relative;
  display: grid;
  grid-gap: var(--row-gap, 0.25em) 0.25em;
  grid-template:
    '. top .' 1fr
    'left centre right' 1fr
    '. bottom .' 1fr / minmax(0, 1fr) minmax(0, 1.2fr) minmax(0, 1fr);
  align-items: center;
  width: 100%;
  max-width: 23em;
  margin: 0 auto;
}

.tabletop {
  position: absolute;
  top: 13%;
  right: 13%;
  bottom: 13%;
  left: 13%;
  border: 0.5em solid #3d2517;
  border-radius: 2.5em;
  background: var(--felt-lit);
  box-shadow:
    inset 0 0 0 1px var(--brass-dull),
    inset 0 0 2em rgba(0, 0, 0, 0.4),
    var(--shadow);
}

.centre {
  position: relative;
  display: grid;
  grid-area: centre;
  justify-items: center;
  font-size: 0.875em;
  text-align: center;
}

.code {
  color: var(--brass-bright);
  font-size: 1.7em;
}
</style>
