<script setup lang="ts">
import { nextTick, ref, useTemplateRef } from 'vue'
import type { Circle, Member } from '@/shared/api/types'
import { isSameName } from '@/shared/platform/names'
import { draftText } from '@/shared/platform/storage/drafts'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { ledgerOf } from '../api'

const props = defineProps<{ circle: Circle }>()
const emit = defineEmits<{ added: [userId: string] }>()

const session = useSession()
const root = useTemplateRef('root')
const name = draftText(`ledger.relative.${props.circle.id}`)
const isOpen = ref(!!name.value)

async function open() {
  isOpen.value = true
  await nextTick()
  root.value?.querySelector('input')?.focus()
}

/** A name that the circle has already is that member, so a second try adds nobody. */
async function add() {
  const { id, members } = props.circle
  const isNew = ({ user, has_phone }: Member) =>
    !has_phone && !members.some((each) => each.user.id === user.id)
  const relative =
    members.find(({ user }) => isSameName(user.username, name.value)) ??
    (await session.call((routes) => ledgerOf(routes, id).addRelative(name.value))).members
      .filter(isNew)
      .pop()
  name.value = ''
  isOpen.value = false
  if (relative) emit('added', relative.user.id)
}
</script>

<template>
  <div ref="root">
    <ActionForm v-if="isOpen" :label="$t('ledger.entry.addRelative')" :action="add" is-quiet>
      <TextField v-model="name" :label="$t('ledger.entry.relativeName')" required />
    </ActionForm>
    <button v-else type="button" class="text-button" data-test="add-relative" @click="open">
      <AppIcon name="plus" />{{ $t('ledger.entry.relative') }}
    </button>
  </div>
</template>

<style scoped>
.text-button {
  display: flex;
  align-items: center;
  text-align: left;
}

.icon {
  margin-right: 0.25rem;
}
</style>
