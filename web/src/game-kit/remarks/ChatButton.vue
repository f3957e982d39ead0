<script setup lang="ts">
import IconButton from '@/shared/ui/IconButton.vue'
import { useRemarks } from './remarks'
import UnreadMark from './UnreadMark.vue'

const remarks = useRemarks()
</script>

<template>
  <IconButton
    v-if="remarks?.hasTalk"
    class="chat-button"
    icon="chat"
    :label="remarks.unread ? $t('chat.withUnread', { n: remarks.unread }) : $t('table.chat')"
    :aria-expanded="remarks.isTalkOpen"
    data-opens-talk
    data-test="chat"
    @click="remarks.isTalkOpen = !remarks.isTalkOpen"
  >
    <UnreadMark :count="remarks.unread" />
  </IconButton>
</template>

<style scoped>
.chat-button {
  position: relative;
}

.unread {
  --larger: 0px;

  position: absolute;
  top: -0.25rem;
  right: -0.125rem;
}
</style>
