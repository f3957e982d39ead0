<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref, useTemplateRef } from 'vue'
import { isolated } from '@/platform/text'
import AppIcon from '../AppIcon.vue'

defineProps<{ name: string; password: string }>()
defineEmits<{ done: [] }>()
const field = useTemplateRef('field')
const outcome = ref<'invite.copied' | 'admin.password.copyByHand' | null>(null)

// Plain HTTP has no clipboard API, while copying a selection works everywhere.
function copy() {
  field.value?.focus({ preventScroll: true })
  field.value?.setSelectionRange(0, field.value.value.length)
  outcome.value = document.execCommand('copy') ? 'invite.copied' : 'admin.password.copyByHand'
}
</script>

<template>
  <div class="spaced">
    <p class="whose">{{ $t('admin.password.passOn', { name: isolated(name) }) }}</p>
    <input
      ref="field"
      class="text-input"
      :value="password"
      :aria-label="$t('account.newPassword')"
      autocomplete="off"
      readonly
      data-test="new-password"
    />
    <p class="small-print" role="status">{{ $t(outcome ?? 'admin.password.once') }}</p>
    <VanButton type="primary" @click="copy">
      <AppIcon :name="outcome === 'invite.copied' ? 'check' : 'copy'" />{{
        $t('admin.password.copy')
      }}
    </VanButton>
    <VanButton @click="$emit('done')">{{ $t('admin.password.done') }}</VanButton>
  </div>
</template>

<style scoped>
.whose {
  overflow-wrap: break-word;
}

input {
  height: 3.5rem;
  padding: 0 0.25rem;
  font-family: ui-monospace, Menlo, Consolas, monospace;
  font-size: 1.25rem;
  text-align: center;
}
</style>
