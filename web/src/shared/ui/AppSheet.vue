<script setup lang="ts">
import { Popup } from 'vant'
import { nextTick, useTemplateRef, watch } from 'vue'
import { closeOnBack } from '@/shared/platform/sheet-history'
import IconButton from './IconButton.vue'
import { useFocusTrap } from './useFocusTrap'

const props = defineProps<{
  title: string
  /** For content that comes late: a sheet grows upwards, and would move controls under a finger. */
  isTall?: boolean
}>()
const isOpen = defineModel<boolean>({ required: true })
const content = useTemplateRef('content')
let opener: HTMLElement | null = null

closeOnBack(isOpen)
useFocusTrap(() => (isOpen.value ? content.value : null))

// A new title means new content, which may have taken the focused control away.
watch([isOpen, () => props.title], async ([open], [wasOpen]) => {
  if (open && !wasOpen) opener = document.activeElement as HTMLElement | null
  await nextTick()
  if (open) content.value?.focus({ preventScroll: true })
  else if (wasOpen) opener?.focus()
})
</script>

<template>
  <!-- Left to close by itself, Vant's overlay becomes a button with no name. -->
  <Popup
    v-model:show="isOpen"
    class="sheet paper"
    position="bottom"
    round
    aria-modal="true"
    :aria-label="title"
    :close-on-click-overlay="false"
    @click-overlay="isOpen = false"
  >
    <div
      ref="content"
      class="content"
      :class="{ tall: isTall }"
      tabindex="-1"
      @keydown.esc="isOpen = false"
    >
      <div class="heading">
        <h2>{{ title }}</h2>
        <IconButton icon="close" :label="$t('common.close')" @click="isOpen = false" />
      </div>
      <div class="body" tabindex="0"><slot /></div>
    </div>
  </Popup>
</template>

<style>
.sheet.van-popup {
  right: 0;
  max-width: 32rem;
  margin: 0 auto;
  overflow: hidden;
}
</style>

<style scoped>
.content {
  display: flex;
  flex-direction: column;
  max-height: calc(var(--screen-height) * 0.92);
}

.tall {
  height: 52rem;
}

.heading {
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  padding: 0.625rem 0.625rem 0.5rem 1.25rem;
  border-bottom: 1px solid var(--rule);
}

h2 {
  min-width: 0;
  overflow-wrap: break-word;
  font-size: 1.25rem;
}

.content .body {
  padding: 1rem 1.25rem calc(1.25rem + env(safe-area-inset-bottom));
  overflow-y: auto;
  outline-offset: -3px;
}
</style>
