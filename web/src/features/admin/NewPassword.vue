<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { ref, useTemplateRef } from 'vue'
import { copyField } from '@/shared/platform/clipboard'
import { isolated } from '@/shared/platform/text'
import AppIcon from '@/shared/ui/AppIcon.vue'

defineProps<{ name: string; password: string }>()
defineEmits<{ done: [] }>()
const field = useTemplateRef('field')
const outcome = ref<'link.copied' | 'admin.password.copyByHand' | null>(null)

function copy() {
  outcome.value = copyField(field.value) ? 'link.copied' : 'admin.password.copyByHand'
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
      <AppIcon :name="outcome === 'link.copied' ? 'check' : 'copy'" />{{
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
