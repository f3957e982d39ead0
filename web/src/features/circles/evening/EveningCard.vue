<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Circle } from '@/shared/api/types'
import { download } from '@/shared/platform/download'
import { isInWeChat } from '@/shared/platform/links'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useNotice } from '@/shared/ui/notice'
import { circleRoute } from '../api'
import { looksAfter } from '../members'
import { describeEvening, ownZone } from './times'
import WhoIsComing from './WhoIsComing.vue'

const props = defineProps<{ circle: Circle }>()
defineEmits<{ edit: [] }>()
const { locale } = useI18n()
const session = useSession()
const notice = useNotice()

/** The circle is read again twice a minute, which keeps "today" true. */
const evening = computed(() => {
  const { weekly, next_evening } = props.circle
  if (!weekly || !next_evening) return null
  const zones = { circle: weekly.zone, reader: ownZone() }
  return describeEvening(new Date(next_evening * 1000), zones, locale.value, new Date())
})

const { run: saveCalendar } = useTask(() =>
  notice.attempt(async () => {
    const path = circleRoute(props.circle.id, 'calendar.ics')
    download('cardhall.ics', await session.call(({ file }) => file(path)))
    notice.instruct(isInWeChat ? 'myData.inWeChat' : 'weekly.saved')
  }),
)
</script>

<template>
  <section class="paper paper-card spaced" data-test="evening">
    <div class="when">
      <div class="leaf">
        <template v-if="evening">
          <small>{{ evening.month }}</small>
          <b>{{ evening.day }}</b>
        </template>
        <template v-else><small /><AppIcon name="clock" /></template>
      </div>
      <div>
        <h2>{{ $t(`weekly.next.${evening?.nearness ?? 'later'}`) }}</h2>
        <p v-if="evening" class="time">{{ evening.weekday }} {{ evening.time }}</p>
        <p v-else class="small-print">
          {{ $t(looksAfter(circle) ? 'weekly.noneYet' : 'weekly.askOwner') }}
        </p>
      </div>
    </div>
    <template v-if="evening">
      <p v-if="evening.atHome" class="small-print">{{ $t('weekly.atHome', evening.atHome) }}</p>
      <WhoIsComing :circle="circle" />
      <div class="links">
        <button type="button" class="text-button" @click="saveCalendar">
          {{ $t('weekly.calendar') }}
        </button>
        <button v-if="looksAfter(circle)" type="button" class="text-button" @click="$emit('edit')">
          {{ $t('weekly.edit') }}
        </button>
      </div>
    </template>
    <VanButton v-else-if="looksAfter(circle)" @click="$emit('edit')">
      {{ $t('weekly.set') }}
    </VanButton>
  </section>
</template>

<style scoped>
.when {
  display: grid;
  grid-gap: 0.875rem;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
}

/* A leaf of a tear-off calendar. */
.leaf {
  display: grid;
  grid-template-rows: minmax(1.25rem, auto) 2.5rem;
  place-items: center;
  min-width: 3.5rem;
  overflow: hidden;
  border-radius: 0.5rem;
  background: var(--paper-raised);
  box-shadow:
    0 0 0 1px var(--rule),
    0 3px 0 var(--rule);
}

.leaf small {
  place-self: stretch;
  background: var(--cinnabar);
  color: var(--on-cinnabar);
  font-size: 0.875rem;
  font-weight: 700;
  text-align: center;
}

.leaf b {
  font-size: 1.75rem;
  line-height: 1;
}

h2 {
  font-size: 1.1875rem;
}

.time {
  color: var(--accent);
  font-size: 1.25rem;
  font-weight: 700;
}

.links {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  margin: -0.375rem 0;
  font-size: 0.9375rem;
}
</style>
