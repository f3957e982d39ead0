<script setup lang="ts">
import { watch } from 'vue'
import { useRoute } from 'vue-router'
import { useNotice } from './notice'

const notice = useNotice()
const route = useRoute()

watch(() => route.path, notice.withdrawUndo)
</script>

<template>
  <div class="notices" role="alert">
    <p v-if="notice.key" class="paper">
      {{ $t(notice.key) }}
      <button v-if="notice.undo" type="button" class="text-button" @click="notice.undo">
        {{ $t('undo.action') }}
      </button>
    </p>
  </div>
</template>

<style scoped>
.notices {
  position: fixed;
  z-index: 9000;
  top: calc(3.5rem + env(safe-area-inset-top));
  right: 1rem;
  left: 1rem;
  display: flex;
  justify-content: center;
  pointer-events: none;
}

p {
  display: flex;
  align-items: center;
  max-width: 26rem;
  padding: 0.75rem 1rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
}

button {
  flex: none;
  min-width: var(--touch);
  margin: -0.5rem -0.25rem -0.5rem 0.75rem;
  font-weight: 600;
  pointer-events: auto;
}
</style>
