<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { useRouter } from 'vue-router'
import type { Snapshot } from '@/shared/api/types'
import { useTask } from '@/shared/platform/task'
import { useNotice } from '@/shared/ui/notice'
import { exitOf } from '@/game-kit/table/exit'
import { useMenuPage } from '@/game-kit/table/menu-page'
import { useTableSession } from '@/game-kit/table/session'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
const page = useMenuPage()
const notice = useNotice()
const router = useRouter()

const { run: putAway, isRunning } = useTask(async () => {
  if (!(await table.command('pause'))) return
  await router.push(exitOf(props.snapshot).path)
  notice.show('evening.putAway.done')
})
</script>

<template>
  <div class="spaced">
    <p>{{ $t('evening.putAway.what') }}</p>
    <p class="small-print">{{ $t('evening.putAway.how') }}</p>
    <VanButton type="primary" :disabled="isRunning" @click="putAway">
      {{ $t('evening.putAway.now') }}
    </VanButton>
    <VanButton @click="page = null">{{ $t('table.keepPlaying') }}</VanButton>
  </div>
</template>
