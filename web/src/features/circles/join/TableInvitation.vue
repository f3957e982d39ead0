<script setup lang="ts">
import type { Circle } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { useFetched } from '@/shared/session/useFetched'
import { circleRoute } from '../api'
import CircleInvitation from './CircleInvitation.vue'

/** A circle's table is closed to outsiders, so the way to it is the circle's own link. */
const props = defineProps<{ circleId: string }>()
const { value: circle, error } = useFetched(
  () => props.circleId,
  ({ get }) => get<Circle>(circleRoute(props.circleId)),
)
</script>

<template>
  <p v-if="error" class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
  <div v-else class="spaced">
    <p>{{ $t('joining.forTable') }}</p>
    <CircleInvitation :circle="circle" />
  </div>
</template>
