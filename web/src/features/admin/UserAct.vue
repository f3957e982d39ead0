<script setup lang="ts">
import { Button as VanButton } from 'vant'
import type { UserSummary } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'

export type Act = 'ban' | 'unban' | 'reset' | 'link'

defineProps<{ act: Act; person: UserSummary; action: () => Promise<unknown> }>()
defineEmits<{ cancel: [] }>()
</script>

<template>
  <div class="spaced">
    <ActionForm :label="$t(`admin.acts.${act}.confirm`)" :action="action">
      <p class="caution">
        {{ $t(`admin.acts.${act}.warning`, { name: isolated(person.user.username) }) }}
      </p>
      <p class="small-print">{{ $t(`admin.acts.${act}.note`) }}</p>
    </ActionForm>
    <VanButton @click="$emit('cancel')">{{ $t('common.cancel') }}</VanButton>
  </div>
</template>
