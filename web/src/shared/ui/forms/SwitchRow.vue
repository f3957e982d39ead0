<script setup lang="ts">
import { Switch as VanSwitch } from 'vant'

defineProps<{ label: string }>()
const isOn = defineModel<boolean>({ required: true })
</script>

<template>
  <!-- The whole row is the control: Vant's switch alone is too small, and deaf to the keyboard. -->
  <button type="button" class="switch-row" role="switch" :aria-checked="isOn" @click="isOn = !isOn">
    {{ label }}
    <VanSwitch :model-value="isOn" aria-hidden="true" :tabindex="null" />
  </button>
</template>

<style scoped>
.switch-row {
  display: flex;
  align-items: center;
  justify-content: space-between;
  min-height: var(--touch);
  color: var(--ink-soft);
  font-size: 0.9375rem;
  text-align: left;
}

.van-switch {
  flex: none;
  margin-left: 0.5rem;
}

:disabled .van-switch {
  opacity: 0.4;
}
</style>
