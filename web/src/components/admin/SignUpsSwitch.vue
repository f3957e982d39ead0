<script setup lang="ts">
import { describeSite } from '@/api/routes'
import { errorKey } from '@/locales'
import { useFetched } from '@/records/useFetched'
import SwitchRow from '../SwitchRow.vue'

const { value: site, error, isLoading, load } = useFetched(() => 'site', describeSite)

/** The switch moves only once the server has agreed. */
function set(open: boolean) {
  if (!isLoading.value) void load((routes) => routes.admin.setSignUps(open))
}
</script>

<template>
  <div class="sign-ups">
    <SwitchRow
      v-if="site"
      :model-value="site.sign_ups_open"
      :label="$t('admin.signUps.label')"
      :aria-busy="isLoading"
      @update:model-value="set"
    />
    <p v-if="error" class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
    <p v-else-if="!site" class="small-print" role="status">{{ $t('connection.moment') }}</p>
    <p v-else class="small-print" role="status">
      {{ $t(site.sign_ups_open ? 'admin.signUps.open' : 'admin.signUps.closed') }}
    </p>
    <button v-if="error && !site" type="button" class="text-button" @click="load()">
      {{ $t('account.retry') }}
    </button>
  </div>
</template>

<style scoped>
.sign-ups .switch-row {
  width: 100%;
  color: var(--ink);
  font-size: 1.0625rem;
  font-weight: 600;
}
</style>
