<script setup lang="ts">
import { computed, ref } from 'vue'
import { personName } from '@/game-kit/seats/names'
import type { Circle, Member, Wire } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import SharedLink from '@/shared/ui/SharedLink.vue'
import { circleRoute } from '../../api'
import { useJoinLink } from '../../join/link'

const props = defineProps<{ circle: Circle; member: Member }>()
const session = useSession()
const code = ref<string>()
const link = useJoinLink(() => code.value)
const named = computed(() => ({ name: isolated(personName(props.member.user)) }))

async function make() {
  const path = circleRoute(props.circle.id, 'recovery-link')
  const body = { user_id: props.member.user.id }
  code.value = (await session.call(({ post }) => post<Wire['Transfer']>(path, body))).code
}
</script>

<template>
  <div v-if="code" class="spaced">
    <p class="caution">{{ $t('member.recover.onlyTo', named) }}</p>
    <SharedLink :link="link" is-secret>{{ $t('member.recover.lasts') }}</SharedLink>
  </div>
  <ActionForm v-else :label="$t('member.recover.now')" :action="make">
    <p>{{ $t('member.recover.text', named) }}</p>
  </ActionForm>
</template>
