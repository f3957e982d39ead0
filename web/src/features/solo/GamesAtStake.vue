<script setup lang="ts">
import { computed } from 'vue'
import { useSession } from '@/shared/session'
import { sendAnyUnsent } from './follow'
import { countAtStake } from './owners'

/** Warns of the games that go with a sign-in: the one in `token`, or else the current one. */
const props = defineProps<{ token?: string }>()
const session = useSession()
const count = computed(() => countAtStake(props.token ?? session.token))

void sendAnyUnsent()
</script>

<template>
  <p v-if="count" class="caution" data-test="games-at-stake">
    {{ $t('solo.atStake', { n: count }, count) }}
  </p>
</template>
