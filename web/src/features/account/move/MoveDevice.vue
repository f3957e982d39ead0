<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { onBeforeUnmount, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Wire } from '@/shared/api/types'
import { isInWeChat, movePath, usePublicLink } from '@/shared/platform/links'
import { useSession } from '@/shared/session'
import { packSettings } from '@/shared/settings/packing'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import SharedLink from '@/shared/ui/SharedLink.vue'

const props = defineProps<{ tableId?: string }>()
const session = useSession()
const transfer = shallowRef<Wire['Transfer'] | null>(null)
const hasExpired = ref(false)
const link = usePublicLink(
  () =>
    transfer.value &&
    movePath({ code: transfer.value.code, tableId: props.tableId, settings: packSettings() }),
)
let expiry: ReturnType<typeof setTimeout> | undefined

// Only on request: a new link cancels the one before, and whoever sees it can become this player.
async function makeLink() {
  transfer.value = await session.call((routes) => routes.transfer())
  expiry = setTimeout(() => {
    transfer.value = null
    hasExpired.value = true
  }, transfer.value.expires_in_seconds * 1000)
}

// The button that had the focus is gone.
watch(useTemplateRef<HTMLElement>('result'), (result) => result?.focus({ preventScroll: true }))

onBeforeUnmount(() => clearTimeout(expiry))
</script>

<template>
  <div v-if="transfer" ref="result" tabindex="-1" class="spaced">
    <!-- A real page load, since WeChat may hand the browser the address that it loaded last. -->
    <VanButton v-if="isInWeChat && link" tag="a" :href="link">{{ $t('move.toBrowser') }}</VanButton>
    <SharedLink :link="link" is-secret>{{ $t('move.how') }}</SharedLink>
    <p class="caution">
      {{ $t('move.keepSecret', { n: Math.round(transfer.expires_in_seconds / 60) }) }}
    </p>
  </div>
  <ActionForm v-else :label="$t('move.makeLink')" :action="makeLink" data-test="make-link">
    <p>{{ $t(hasExpired ? 'move.expired' : 'move.why') }}</p>
  </ActionForm>
</template>
