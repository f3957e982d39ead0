<script setup lang="ts">
import { Button as VanButton } from 'vant'
import AppSheet from './AppSheet.vue'

defineProps<{ title: string; warning: string; consent: string; refusal: string }>()
const emit = defineEmits<{ confirm: [] }>()
const isOpen = defineModel<boolean>({ required: true })

function confirm() {
  // The sheet is still on screen while it slides away.
  if (!isOpen.value) return
  isOpen.value = false
  emit('confirm')
}
</script>

<template>
  <AppSheet v-model="isOpen" :title="title">
    <div class="spaced">
      <p>{{ warning }}</p>
      <VanButton type="primary" @click="confirm">{{ consent }}</VanButton>
      <VanButton @click="isOpen = false">{{ refusal }}</VanButton>
    </div>
  </AppSheet>
</template>
