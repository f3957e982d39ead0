<script setup lang="ts">
import { computed } from 'vue'
import { useRouter } from 'vue-router'
import { personName } from '@/game-kit/seats/names'
import type { Circle } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import ConsentBox from '@/shared/ui/forms/ConsentBox.vue'
import { useNotice } from '@/shared/ui/notice'
import { circleRoute } from '../api'
import { heirOf } from '../members'
import { useOwnCircles } from '../own/store'

/** With `deletes`, the owner takes the whole circle with them. */
const props = defineProps<{ circle: Circle; deletes: boolean }>()
const router = useRouter()
const session = useSession()
const notice = useNotice()
const own = useOwnCircles()

const heir = computed(() => props.circle.role === 'owner' && heirOf(props.circle))

async function go(way: 'leave' | 'delete') {
  const { id } = props.circle
  await session.call(({ post }) => post(circleRoute(id, way)))
  await router.replace('/')
  own.drop(id)
  notice.show(`managing.${way}Done`)
}
</script>

<template>
  <ActionForm v-if="deletes" :label="$t('myData.deleteNow')" :action="() => go('delete')">
    <p>{{ $t('managing.deleteWarning', { name: isolated(circle.name) }) }}</p>
    <p class="caution">
      <b>{{ $t('myData.final') }}</b> {{ $t('managing.saveLedgerFirst') }}
    </p>
    <ConsentBox>{{ $t('myData.understood') }}</ConsentBox>
  </ActionForm>
  <ActionForm v-else :label="$t('managing.leaveNow')" :action="() => go('leave')">
    <p>{{ $t('managing.leaveWarning') }}</p>
    <p v-if="heir" class="caution">
      {{ $t('managing.heir', { name: isolated(personName(heir.user)) }) }}
    </p>
  </ActionForm>
</template>
