<script setup lang="ts">
import { useEventListener, useIntervalFn } from '@vueuse/core'
import { onUnmounted, ref } from 'vue'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import { servedVersion } from '../served-version'

/** In place of a first page that is not in the offline copy, until the server can give it. */
const CHECK_EVERY_MS = 3000

const isUnreachable = ref(false)
let isShown = true
onUnmounted(() => (isShown = false))

async function check() {
  if (!(await servedVersion())) isUnreachable.value = true
  else if (isUnreachable.value && isShown) {
    isShown = false
    location.reload()
  }
}

void check()
useIntervalFn(() => document.hidden || check(), CHECK_EVERY_MS)
useEventListener('online', check)
</script>

<template>
  <MessageLayout
    :is-waiting="!isUnreachable"
    :title="$t(isUnreachable ? 'offline.title' : 'offline.connecting')"
    :text="$t(isUnreachable ? 'offline.needsServer' : 'connection.moment')"
  />
</template>
