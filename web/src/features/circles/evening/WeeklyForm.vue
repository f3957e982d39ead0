<script setup lang="ts">
import { ref } from 'vue'
import type { Circle } from '@/shared/api/types'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import TextField from '@/shared/ui/forms/TextField.vue'
import { useCircleChange } from '../useLiveCircle'
import { ownZone, weekdayName, zoneName } from './times'

const WEEKDAYS = [...'0123456']

const props = defineProps<{ circle: Circle }>()
const emit = defineEmits<{ done: [] }>()
const change = useCircleChange()

const before = props.circle.weekly
const weekday = ref(String(before?.weekday ?? 5))
const time = ref(before?.time ?? '19:30')
/** An owner who is abroad does not move the family's time by saving it. */
const zone = ref(before?.zone ?? ownZone())
const zones = [...new Set([zone.value, ownZone()])]

async function save() {
  const weekly = { weekday: Number(weekday.value), time: time.value, zone: zone.value }
  await change('weekly', { weekly })
  emit('done')
}

async function remove() {
  await change('weekly', { weekly: null })
  emit('done')
}
</script>

<template>
  <div class="weekly spaced">
    <ActionForm :label="$t('account.save')" :action="save">
      <ChoiceRow
        v-model="weekday"
        class="days"
        :label="$t('weekly.day')"
        :choices="WEEKDAYS"
        :describe="(day) => weekdayName(Number(day), $i18n.locale, 'short')"
      />
      <TextField v-model="time" type="time" :label="$t('weekly.time')" required />
      <ChoiceRow
        v-if="zones.length > 1"
        v-model="zone"
        class="zones"
        :label="$t('weekly.zone')"
        :choices="zones"
        :describe="(each) => zoneName(each, $i18n.locale)"
      />
      <p class="small-print">{{ $t('weekly.follows', { zone: zoneName(zone, $i18n.locale) }) }}</p>
    </ActionForm>
    <ActionForm v-if="before" is-quiet :label="$t('weekly.remove')" :action="remove" />
  </div>
</template>

<style scoped>
.weekly {
  --label-width: 100%;
}

.days :deep(label) {
  flex: 0 0 25%;
}

.zones :deep(.face) {
  word-break: break-word;
}

.weekly :deep([type='time']) {
  height: 3.25rem;
  font-size: 1.5rem;
  font-weight: 700;
}
</style>
