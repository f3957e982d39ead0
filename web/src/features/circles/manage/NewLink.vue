<script setup lang="ts">
import type { Circle } from '@/shared/api/types'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import CircleInvitation from '../join/CircleInvitation.vue'
import { useCircleChange } from '../useLiveCircle'

const props = defineProps<{ circle: Circle }>()
const change = useCircleChange()
const oldInvite = props.circle.invite
</script>

<template>
  <ActionForm
    v-if="circle.invite === oldInvite"
    :label="$t('managing.newLinkNow')"
    :action="() => change('new-invite', {})"
  >
    <p>{{ $t('managing.newLinkWarning') }}</p>
  </ActionForm>
  <div v-else class="spaced">
    <p role="status">{{ $t('managing.linkChanged') }}</p>
    <CircleInvitation :circle="circle" />
  </div>
</template>
