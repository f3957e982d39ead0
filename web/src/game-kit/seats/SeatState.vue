<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import type { Seat } from '@/shared/api/types'
import { isPerson } from '../table/roles'

const props = defineProps<{ seat: Seat }>()
const { t } = useI18n()

/** Nothing for a person who is here and playing the seat that they had. */
const label = computed(() => {
  const { user, left, autoplay, connected, handed_over } = props.seat
  if (user?.bot_level) return t(`bots.levels.${user.bot_level}`)
  if (left) return t('presence.left')
  if (autoplay) return t('table.autoplay')
  if (!connected) return t('presence.away')
  if (user?.is_bot) return t('bots.outside.tag')
  return handed_over ? t('presence.tookOver') : ''
})
</script>

<template>
  <span v-if="label" class="tag" :class="{ notable: isPerson(seat) }" data-test="state">
    {{ label }}
  </span>
</template>

<style scoped>
.tag {
  padding: 0 0.25rem;
  border-radius: 0.375rem;
  background: var(--felt-edge);
  box-shadow: 0 0 0 1px var(--brass-line);
  color: var(--on-felt);
  font-size: 0.625rem;
  line-height: 1.25;
  white-space: nowrap;
}

.notable {
  background: #f3ecd8;
  box-shadow: 0 0 0 1px var(--felt-edge);
  color: var(--on-brass);
  font-size: 0.6875rem;
  font-weight: 700;
}
</style>
