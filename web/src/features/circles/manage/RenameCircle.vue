<script setup lang="ts">
import type { Circle } from '@/shared/api/types'
import { dropDraft } from '@/shared/platform/storage/drafts'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { useCircleChange } from '../useLiveCircle'
import { useEditDraft } from './useEditDraft'

const props = defineProps<{ circle: Circle }>()
const emit = defineEmits<{ done: [] }>()
const change = useCircleChange()
const draftKey = `circleName.${props.circle.id}`
const name = useEditDraft(draftKey, props.circle.name)

async function save() {
  await change('rename', { name: name.value.trim() })
  dropDraft(draftKey)
  emit('done')
}
</script>

<template>
  <ActionForm :label="$t('account.save')" :action="save">
    <TextField v-model="name" :label="$t('circle.name')" required />
  </ActionForm>
</template>
