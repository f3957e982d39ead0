<script setup lang="ts">
import { computed } from 'vue'
import type { Room } from '../room'
import { authorOf, summaryOf } from '../wording'

const props = defineProps<{ room: Room }>()
const latest = computed(() =>
  props.room.arrivals.filter((each) => !each.is_deleted && !props.room.isOwn(each)).pop(),
)
</script>

<template>
  <p class="for-readers" aria-live="polite" data-test="arrival">
    {{ latest && $t('chat.says', { name: authorOf(latest), phrase: summaryOf(latest) }) }}
  </p>
</template>
