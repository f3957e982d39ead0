<script setup lang="ts">
import { ref, useId } from 'vue'
import IconButton from '../IconButton.vue'
import { vMostCharacters } from './most-characters'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; hint?: string; isSecret?: boolean; mostCharacters?: number }>()
const text = defineModel<string>({ required: true })
const id = useId()
const isRevealed = ref(false)
</script>

<template>
  <div>
    <label :for="id" class="small-print">{{ label }}</label>
    <div class="field" :class="{ secret: isSecret }">
      <input
        :id="id"
        v-model="text"
        v-most-characters="mostCharacters ?? (isSecret ? 200 : 100)"
        class="text-input"
        :type="isSecret && !isRevealed ? 'password' : 'text'"
        :dir="isSecret ? 'ltr' : 'auto'"
        :aria-describedby="hint && `${id}-hint`"
        autocapitalize="off"
        spellcheck="false"
        v-bind="$attrs"
      />
      <IconButton
        v-if="isSecret"
        icon="eye"
        :label="$t('common.reveal')"
        :aria-pressed="isRevealed"
        @click="isRevealed = !isRevealed"
      />
    </div>
    <p v-if="hint" :id="`${id}-hint`" class="small-print">{{ hint }}</p>
  </div>
</template>

<style scoped>
.field {
  position: relative;
  margin: 0.125rem 0;
}

.secret input {
  padding-right: 3rem;
}

.icon-button {
  position: absolute;
  top: 50%;
  right: 2px;
  transform: translateY(-50%);
}

.icon-button[aria-pressed='true'] {
  background: var(--paper-sunk);
}
</style>
