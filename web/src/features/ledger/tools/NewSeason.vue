<script setup lang="ts">
import { ref } from 'vue'
import type { Circle } from '@/shared/api/types'
import { draftText } from '@/shared/platform/storage/drafts'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import AppSheet from '@/shared/ui/AppSheet.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { ledgerOf } from '../api'

const props = defineProps<{ circle: Circle }>()
const emit = defineEmits<{ started: [] }>()

const session = useSession()
const name = draftText(`ledger.season.${props.circle.id}`)
const isOpen = ref(false)
/** Fixed when the sheet opens, so that a second try, or a second owner, starts no further season. */
const number = ref(0)

function open() {
  number.value = props.circle.seasons.length + 1
  isOpen.value = true
}

async function start() {
  await session.call((routes) =>
    ledgerOf(routes, props.circle.id).startSeason(number.value, name.value.trim()),
  )
  name.value = ''
  isOpen.value = false
  emit('started')
}
</script>

<template>
  <button type="button" class="felt-link" data-test="new-season" @click="open">
    <AppIcon name="flag" />{{ $t('ledger.season.open') }}
  </button>
  <AppSheet v-model="isOpen" :title="$t('ledger.season.open')">
    <ActionForm :label="$t('ledger.season.start')" :action="start">
      <p>{{ $t('ledger.season.warning') }}</p>
      <TextField
        v-model="name"
        :label="$t('ledger.season.name')"
        :placeholder="$t('ledger.seasonNumber', { n: number })"
      />
    </ActionForm>
  </AppSheet>
</template>
