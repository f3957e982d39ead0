<script setup lang="ts">
import { computed, watch } from 'vue'
import ConnectionBanner from '@/game-kit/table/ConnectionBanner.vue'
import { errorKey } from '@/shared/i18n'
import { useSession } from '@/shared/session'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import MembersOnly from './MembersOnly.vue'
import { useOwnCircles } from './own/store'
import { useLiveCircle } from './useLiveCircle'

/** Gives each page under `/c/:id` the circle, as its `circle` prop. */
const props = defineProps<{ id: string }>()
const session = useSession()
const own = useOwnCircles()
const { circle, isOffline, refusal } = useLiveCircle(() => props.id)
const isOutsider = computed(() => refusal.value?.code === 'not_member')

watch(circle, (shown) => shown && !isOutsider.value && own.noteVisit(shown))
watch(isOutsider, (isOut) => isOut && own.drop(props.id))
</script>

<template>
  <MembersOnly v-if="!session.token || isOutsider" />
  <MessageLayout v-else-if="refusal" :title="$t('circle.closed')" :text="$t(errorKey(refusal))" />
  <MessageLayout
    v-else-if="!circle"
    is-waiting
    :title="$t('circle.opening')"
    :text="$t(isOffline ? 'connection.lost' : 'connection.moment')"
  />
  <template v-else>
    <RouterView :circle="circle" />
    <ConnectionBanner v-if="isOffline" />
  </template>
</template>
