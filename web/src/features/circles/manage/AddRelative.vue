<script setup lang="ts">
import { draftText, dropDraft } from '@/shared/platform/storage/drafts'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { useCircleChange } from '../useLiveCircle'

const emit = defineEmits<{ done: [] }>()
const change = useCircleChange()
const name = draftText('relativeName')

async function add() {
  await change('add-relative', { username: name.value.trim() })
  dropDraft('relativeName')
  emit('done')
}
</script>

<template>
  <ActionForm :label="$t('managing.addNow')" :action="add">
    <p>{{ $t('managing.relativeWhy') }}</p>
    <TextField v-model="name" :label="$t('managing.relativeName')" autocomplete="off" required />
  </ActionForm>
</template>
