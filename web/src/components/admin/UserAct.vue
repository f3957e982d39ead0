<script setup lang="ts">
import { Button as VanButton } from 'vant'
import type { UserSummary } from '@/api/types'
import { isolated } from '@/platform/text'
import ActionForm from '../ActionForm.vue'

export type Act = 'ban' | 'unban' | 'reset'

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
