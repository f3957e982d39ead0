<script setup lang="ts">
import { computed, ref } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { useOwnCircles } from '@/features/circles/own/store'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import EntryLayout from '@/shared/ui/layouts/EntryLayout.vue'
import { isInWeChat, readMoveFragment } from '@/shared/platform/links'
import { isolated } from '@/shared/platform/text'
import { useSession } from '@/shared/session'
import { applySettings } from '@/shared/settings/packing'

const route = useRoute()
const router = useRouter()
const session = useSession()
const circles = useOwnCircles()

const ticket = computed(() => readMoveFragment(route.hash))
const isChecked = ref(false)

// Even if this fails, whoever is here is kept as a guest would be.
const checked = () => (isChecked.value = true)
session.restore().then(checked, checked)

const label = isInWeChat ? 'move.stayInWeChat' : 'move.confirm'

// Only a tap spends the code: WeChat and link previews open the page before the person does.
async function arrive() {
  const { code, tableId, settings } = ticket.value
  await session.signInWithCode(code)
  applySettings(settings)
  if (!tableId) await circles.refresh().catch(() => undefined)
  await router.replace(tableId ? `/t/${tableId}` : (circles.homePath ?? '/lobby'))
}
</script>

<template>
  <EntryLayout :title="$t('move.arrive')">
    <p v-if="!ticket.code" class="caution">{{ $t('move.incomplete') }}</p>
    <p v-else-if="!isChecked" role="status">{{ $t('account.loading') }}</p>
    <ActionForm v-else :label="$t(label)" :action="arrive" :is-quiet="isInWeChat">
      <template v-if="isInWeChat">
        <p class="instruction">{{ $t('move.inWeChat') }}</p>
        <p class="caution">{{ $t('move.doNotSend') }}</p>
      </template>
      <p v-else>{{ $t('move.arriving') }}</p>
      <p v-if="session.token" class="caution">
        {{
          $t(session.hasPassword ? 'move.replacesMember' : 'move.replacesGuest', {
            name: isolated(session.name),
          })
        }}
      </p>
    </ActionForm>
  </EntryLayout>
</template>

<style scoped>
.instruction {
  color: var(--accent);
  font-size: 1.25rem;
  font-weight: 600;
}
</style>
