<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import { errorKey } from '@/shared/i18n'
import { useFetched } from '@/shared/session/useFetched'
import { momentOf } from '@/shared/ui/dates'

const UNITS = ['kB', 'MB', 'GB', 'TB']

const { locale } = useI18n()
const {
  value: status,
  error,
  load,
} = useFetched(
  () => 'status',
  (routes) => routes.admin.status(),
)

function sizeOf(bytes: number) {
  const power = Math.min(Math.max(Math.floor(Math.log10(bytes) / 3), 1), UNITS.length)
  const amount = (bytes / 1000 ** power).toLocaleString(locale.value, { maximumFractionDigits: 1 })
  return `${amount}\u00a0${UNITS[power - 1]}`
}
</script>

<template>
  <section class="spaced" :aria-label="$t('admin.status.title')" data-test="server-status">
    <div v-if="status?.backup_failure" class="caution spaced" role="alert">
      <h2>{{ $t('admin.status.failed') }}</h2>
      <i18n-t
        :keypath="`admin.status.causes.${status.backup_failure.cause}`"
        tag="p"
        scope="global"
      >
        <template #audit><code>cardhall audit</code></template>
        <template #restore><code>cardhall restore</code></template>
      </i18n-t>
      <p class="small-print">
        {{ momentOf(status.backup_failure.failed_at) }} ·
        <code lang="en">{{ status.backup_failure.message }}</code>
      </p>
    </div>
    <dl v-if="status">
      <dt>{{ $t('admin.status.version') }}</dt>
      <dd>
        <bdi>{{ status.version }}</bdi>
      </dd>
      <dt>{{ $t('admin.status.lastBackup') }}</dt>
      <dd v-if="status.last_backup">
        {{ momentOf(status.last_backup.made_at) }} · {{ sizeOf(status.last_backup.bytes) }}
      </dd>
      <dd v-else>{{ $t('admin.status.noBackup') }}</dd>
      <dt>{{ $t('admin.status.free') }}</dt>
      <dd>{{ sizeOf(status.free_bytes) }}</dd>
    </dl>
    <p v-if="error" class="caution" role="alert">{{ $t(errorKey(error)) }}</p>
    <p v-else-if="!status" class="small-print" role="status">{{ $t('connection.moment') }}</p>
    <button
      v-if="error || status?.backup_failure"
      type="button"
      class="text-button"
      @click="load()"
    >
      {{ $t('admin.status.check') }}
    </button>
  </section>
</template>

<style scoped>
.caution {
  grid-gap: 0.375rem;
}

h2 {
  color: var(--gain);
  font-size: 1.125rem;
}

code {
  font-size: 0.875em;
}

dl {
  display: grid;
  grid-gap: 0.25rem 1rem;
  grid-template-columns: auto minmax(0, 1fr);
  font-size: 0.9375rem;
}

dt {
  color: var(--ink-soft);
}

dd {
  font-weight: 600;
  overflow-wrap: break-word;
}
</style>
