<script setup lang="ts">
import { computed } from 'vue'
import { movePath, usePublicLink } from '@/shared/platform/links'
import { persisted } from '@/shared/platform/storage'
import { useSession } from '@/shared/session'
import { packSettings } from '@/shared/settings/packing'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'

/** Whoever is at the server's own computer knows its address. */
const isHost = /^(localhost|.+\.localhost|127(\.\d+){3}|\[::1\]|0\.0\.0\.0)$/.test(
  location.hostname,
)

const session = useSession()
const frontPage = isHost ? null : usePublicLink(() => '/')
const declined = persisted<string>('declinedAddress', '')

const address = computed(() => {
  const url = session.token && frontPage?.value ? new URL(frontPage.value) : null
  return url && ![location.origin, declined.value].includes(url.origin) ? url : null
})

async function go(origin: string) {
  const { code } = await session.call((routes) => routes.transfer())
  location.assign(origin + movePath({ code, settings: packSettings() }))
}
</script>

<template>
  <section v-if="address" class="paper paper-card" data-test="new-address">
    <ActionForm :label="$t('move.newAddress.go')" :action="go.bind(null, address.origin)">
      <p>{{ $t('move.newAddress.text', { host: address.host }) }}</p>
    </ActionForm>
    <button type="button" class="text-button" @click="declined = address.origin">
      {{ $t('move.newAddress.stay') }}
    </button>
  </section>
</template>

<style scoped>
section {
  padding-bottom: 0.25rem;
  overflow-wrap: break-word;
}

.text-button {
  width: 100%;
}
</style>
