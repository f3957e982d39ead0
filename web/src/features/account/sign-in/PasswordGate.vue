<script setup lang="ts">
import { ref } from 'vue'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import TextField from '@/shared/ui/forms/TextField.vue'

const props = defineProps<{ tableId: string }>()
const emit = defineEmits<{ admitted: [] }>()
const session = useSession()
const password = ref('')

async function knock() {
  const body = { password: password.value.trim() }
  await session.call((routes) => routes.command(props.tableId, 'watch', body))
  emit('admitted')
}
</script>

<template>
  <EntryLayout :title="$t('gate.locked')">
    <ActionForm :label="$t('account.enter')" :action="knock" data-test="password-gate">
      <TextField
        v-model="password"
        :label="$t('gate.password')"
        :hint="$t('gate.askPassword')"
        :most-characters="200"
        autocomplete="off"
        autocorrect="off"
        required
      />
    </ActionForm>
  </EntryLayout>
</template>
