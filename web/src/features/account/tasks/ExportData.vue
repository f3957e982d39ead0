<script setup lang="ts">
import { ref } from 'vue'
import { download } from '@/shared/platform/download'
import { isInWeChat } from '@/shared/platform/links'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'

const FILE_NAME = 'cardhall-data.json'

const session = useSession()
const isSent = ref(false)

async function save() {
  isSent.value = false
  download(FILE_NAME, await session.call((routes) => routes.exportData()))
  isSent.value = true
}
</script>

<template>
  <ActionForm :label="$t('myData.download')" :action="save">
    <p>{{ $t('myData.contents') }}</p>
    <p v-if="isInWeChat" class="caution">{{ $t('myData.inWeChat') }}</p>
    <p class="small-print" role="status">
      {{ isSent ? $t('myData.sent', { file: FILE_NAME }) : $t('myData.patience') }}
    </p>
  </ActionForm>
</template>
