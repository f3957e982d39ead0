<script setup lang="ts">
import { computed } from 'vue'
import { useI18n } from 'vue-i18n'
import { personName } from '@/game-kit/seats/names'
import type { Member } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { dayOf } from '@/shared/ui/dates'
import MemberAvatar from '../../MemberAvatar.vue'

const props = defineProps<{ member: Member }>()
const { t } = useI18n()
const session = useSession()

/** The day of joining tells apart two people of one name. */
const facts = computed(() => {
  const { user, has_phone, is_here, joined_at } = props.member
  return [
    user.id === session.user?.id ? t('table.you') : is_here && t('circle.presence.here'),
    has_phone ? t('managing.joined', { day: dayOf(joined_at) }) : t('managing.noPhone'),
  ].filter(Boolean)
})
</script>

<template>
  <span class="member">
    <MemberAvatar :member="member" />
    <span class="words">
      <b>
        <bdi>{{ personName(member.user) }}</bdi>
      </b>
      <small v-if="member.role !== 'member'">{{ $t(`managing.roles.${member.role}`) }}</small>
      <span class="small-print">{{ facts.join(' · ') }}</span>
    </span>
  </span>
</template>

<style scoped>
.member {
  display: flex;
  flex: 1;
  align-items: center;
  min-width: 0;
  padding: 0.5rem 0;
  text-align: left;
}

.avatar {
  margin-right: 0.75rem;
  font-size: 1.375rem;
}

.words {
  min-width: 0;
  font-size: 1.0625rem;
  overflow-wrap: break-word;
}

b {
  margin-right: 0.5rem;
}

small {
  display: inline-block;
  padding: 0 0.5rem;
  border-radius: 1rem;
  background: var(--brass);
  color: var(--on-brass);
  font-size: 0.8125rem;
  font-weight: 700;
}

.small-print {
  display: block;
  font-size: 0.875rem;
}
</style>
