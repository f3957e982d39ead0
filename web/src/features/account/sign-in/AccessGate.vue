<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import { ApiError } from '@/shared/api/http'
import { useSession } from '@/shared/session'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import NameGate from './NameGate.vue'
import PasswordGate from './PasswordGate.vue'

/** Shows its content, unless a name or a table's password is wanting or the viewer was removed. */
const props = defineProps<{ tableId?: string; refusal: unknown }>()
defineEmits<{ admitted: [] }>()
const session = useSession()

const code = computed(() => props.refusal instanceof ApiError && props.refusal.code)
</script>

<template>
  <NameGate v-if="!session.token" :key="tableId" :invitation="tableId" />
  <PasswordGate
    v-else-if="tableId && code === 'password_required'"
    :table-id="tableId"
    @admitted="$emit('admitted')"
  />
  <EntryLayout v-else-if="code === 'removed'" :title="$t('gate.youAreOut')" data-test="removed">
    <p role="alert">{{ $t('errors.removed') }}</p>
    <VanButton type="primary" to="/lobby">{{ $t('gate.otherTables') }}</VanButton>
    <VanButton @click="$emit('admitted')">{{ $t('account.retry') }}</VanButton>
  </EntryLayout>
  <slot v-else />
</template>
