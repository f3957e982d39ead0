<script setup lang="ts">
import { isQueueStage } from './queue'
import { useTableSession } from './session'

const table = useTableSession()
</script>

<template>
  <p data-test="spectator-note">
    {{ $t(isQueueStage(table.interruption) ? `queue.${table.interruption}` : 'table.watching') }}
  </p>
</template>
