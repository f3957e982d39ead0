<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { shallowRef } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Wire } from '@/shared/api/types'
import { errorKey } from '@/shared/i18n'
import { useFetched } from '@/shared/session/useFetched'
import { useNotice } from '@/shared/ui/notice'
import { useSession } from '@/shared/session'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import { momentOf } from '@/shared/ui/dates'
import { deviceLabel } from './device-label'

type Device = Wire['Device']

const { t } = useI18n()
const session = useSession()
const notice = useNotice()
const {
  value: devices,
  error,
  load,
} = useFetched(
  () => 'devices',
  (routes) => routes.devices(),
)
/** With no `device`, the question is about all the others. */
const question = shallowRef<{ device?: Device } | null>(null)

const labelOf = ({ user_agent }: Device) =>
  deviceLabel(user_agent, t('devices.weChat')) || t('devices.unknown')

async function signOut() {
  const id = question.value?.device?.id
  devices.value = await session.call((routes) => routes.signOutDevices(id))
  question.value = null
  notice.show('devices.done')
}
</script>

<template>
  <div v-if="question" class="spaced">
    <ActionForm :label="$t('devices.confirm')" :action="signOut">
      <h3>{{ question.device ? labelOf(question.device) : $t('devices.allOthers') }}</h3>
      <p class="caution" role="alert">
        {{ $t(session.hasPassword ? 'devices.memberWarning' : 'devices.guestWarning') }}
      </p>
    </ActionForm>
    <VanButton @click="question = null">{{ $t('common.cancel') }}</VanButton>
  </div>
  <div v-else-if="devices" class="spaced">
    <ul>
      <li v-for="device in devices" :key="device.id" data-test="device">
        <div :id="`device-${device.id}`">
          <h3>
            <bdi>{{ labelOf(device) }}</bdi>
          </h3>
          <p class="small-print">
            {{
              device.is_current
                ? $t('devices.inUse')
                : $t('devices.seen', { moment: momentOf(device.seen_at) })
            }}
          </p>
        </div>
        <b v-if="device.is_current" class="badge">{{ $t('devices.current') }}</b>
        <button
          v-else
          type="button"
          class="text-button"
          :aria-describedby="`device-${device.id}`"
          @click="question = { device }"
        >
          {{ $t('account.pages.signOut') }}
        </button>
      </li>
    </ul>
    <VanButton v-if="devices.length > 1" @click="question = {}">
      {{ $t('devices.signOutOthers') }}
    </VanButton>
    <p v-else class="small-print">{{ $t('devices.noOthers') }}</p>
  </div>
  <ActionForm v-else-if="error" :label="$t('account.retry')" :action="() => load()">
    <p class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
  </ActionForm>
  <p v-else role="status">{{ $t('connection.moment') }}</p>
</template>

<style scoped>
ul {
  margin-top: -0.625rem;
  list-style: none;
}

li {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding: 0.625rem 0;
  border-bottom: 1px solid var(--rule);
}

h3 {
  margin-bottom: 0.125rem;
  font-size: 1.125rem;
}

li p {
  font-size: 0.875rem;
}

.badge {
  padding: 0.125rem 0.625rem;
  border-radius: 1rem;
  background: var(--accent);
  color: var(--on-accent);
  font-size: 0.875rem;
}

.text-button {
  min-width: var(--touch);
  color: var(--gain);
}
</style>
