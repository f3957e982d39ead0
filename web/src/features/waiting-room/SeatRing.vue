<script setup lang="ts">
import { computed } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { sideOf } from '@/game-kit/seats/names'
import TableCode from './TableCode.vue'
import WaitingSeat from './WaitingSeat.vue'

const props = defineProps<{ snapshot: Snapshot; viewerIsOwner: boolean }>()
defineEmits<{ choose: [index: number] }>()

const crowd = computed(() => props.snapshot.seats.length > 4)
</script>

<template>
  <div class="ring" :class="{ crowd }" :tabindex="crowd ? 0 : undefined">
    <div class="tabletop" />
    <p v-if="snapshot.code" class="centre">
      <span>{{ $t('invite.code') }}</span>
      <TableCode :code="snapshot.code" />
    </p>
    <!-- The ring does not turn, so that a change of seat can be seen. -->
    <WaitingSeat
      v-for="(seat, index) in snapshot.seats"
      :key="index"
      :style="crowd ? {} : { gridArea: sideOf(index, snapshot.seats.length) }"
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

/* More seats than a table has sides stand in rows under its code. */
.crowd {
  grid-gap: 0.25em;
  grid-template: none / repeat(3, minmax(0, 1fr));
  align-items: stretch;
  max-height: 100%;
  min-height: 12em;
  overflow-y: auto;
}

.crowd .tabletop {
  display: none;
}

.crowd .centre {
  grid-area: 1 / 1 / 2 / -1;
}
</style>
