<script setup lang="ts">
import { ApiError } from '@/shared/api/http'
import type { Routes } from '@/shared/api/routes'
import type { Circle } from '@/shared/api/types'
import { download } from '@/shared/platform/download'
import { isInWeChat } from '@/shared/platform/links'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useNotice } from '@/shared/ui/notice'
import { ledgerOf } from '../api'

const props = defineProps<{ circle: Circle }>()
const session = useSession()
const notice = useNotice()

/** Its times are in this phone's zone, unless the server does not know that. */
function fetchFile(routes: Routes) {
  const { spreadsheet } = ledgerOf(routes, props.circle.id)
  return spreadsheet(Intl.DateTimeFormat().resolvedOptions().timeZone).catch((error: unknown) => {
    if (error instanceof ApiError && error.code === 'invalid_request') return spreadsheet(undefined)
    throw error
  })
}

const { run, isRunning } = useTask(async () => {
  if (isInWeChat) return notice.instruct('replay.inWeChat')
  const file = await notice.attempt(() => session.call(fetchFile))
  if (!file) return
  download('cardhall-ledger.csv', file)
  notice.show('ledger.spreadsheet.sent')
})
</script>

<template>
  <button
    type="button"
    class="felt-link"
    :aria-busy="isRunning"
    data-test="spreadsheet"
    @click="run"
  >
    <AppIcon :name="isRunning ? 'clock' : 'download'" />{{ $t('ledger.spreadsheet.download') }}
  </button>
</template>
