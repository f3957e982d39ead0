<script setup lang="ts">
import { computed, useId } from 'vue'
import type { UserSummary } from '@/shared/api/types'
import { glazeOf } from '@/game-kit/seats/names'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { dayOf } from '@/shared/ui/dates'
import type { Act } from './UserAct.vue'
import { personName } from '@/game-kit/seats/names'

const props = defineProps<{ person: UserSummary }>()
defineEmits<{ choose: [act: Act] }>()
const nameId = useId()
const wayIn = computed(() => (props.person.has_password ? 'reset' : 'link'))
</script>

<template>
  <li class="paper" data-test="admin-user">
    <div class="about">
      <!-- Guests may share a name, so each has a glaze of their own as far as four go. -->
      <SeatAvatar :user="person.user" :index="glazeOf(person.user)" />
      <div>
        <h3 :id="nameId">
          <bdi>{{ personName(person.user) }}</bdi>
        </h3>
        <p class="small-print">{{ $t('admin.users.joined', { day: dayOf(person.created_at) }) }}</p>
        <p class="small-print">{{ $t('admin.users.seen', { day: dayOf(person.seen_at) }) }}</p>
      </div>
    </div>
    <div class="foot">
      <span class="standing">
        <b v-if="person.is_admin" class="badge admin">{{ $t('admin.users.admin') }}</b>
        <b v-else-if="person.banned" class="badge banned">{{ $t('admin.users.banned') }}</b>
        <span v-else class="small-print">
          {{ $t(person.has_password ? 'admin.users.member' : 'admin.users.guest') }}
        </span>
      </span>
      <template v-if="!person.is_admin">
        <button
          v-if="person.has_password || !person.banned"
          type="button"
          class="text-button"
          aria-haspopup="dialog"
          :aria-describedby="nameId"
          @click="$emit('choose', wayIn)"
        >
          {{ $t(`admin.acts.${wayIn}.title`) }}
        </button>
        <button
          type="button"
          class="text-button"
          :class="{ harsh: !person.banned }"
          aria-haspopup="dialog"
          :aria-describedby="nameId"
          @click="$emit('choose', person.banned ? 'unban' : 'ban')"
        >
          {{ $t(person.banned ? 'admin.acts.unban.title' : 'admin.acts.ban.title') }}
        </button>
      </template>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template: 1fr auto / minmax(0, 1fr);
  border-radius: var(--radius);
  box-shadow: 0 0.25rem 0.875rem rgba(0, 0, 0, 0.3);
}

.about {
  display: grid;
  grid-gap: 0.875rem;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  padding: 0.75rem 0.875rem 0.625rem;
}

.avatar {
  font-size: 1.75rem;
}

h3 {
  margin-bottom: 0.125rem;
  font-size: 1.1875rem;
  overflow-wrap: break-word;
}

.about p {
  font-size: 0.875rem;
}

.foot {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: flex-end;
  padding: 0.125rem 0.875rem;
  border-radius: 0 0 var(--radius) var(--radius);
  background: var(--paper-sunk);
}

.standing {
  display: flex;
  align-items: center;
  min-height: var(--touch);
  margin-right: auto;
}

.badge {
  padding: 0.125rem 0.625rem;
  border-radius: 1rem;
  font-size: 0.875rem;
}

.admin {
  background: var(--accent);
  color: var(--on-accent);
}

.banned {
  background: var(--cinnabar);
  color: var(--on-cinnabar);
}

.text-button {
  min-width: var(--touch);
  margin-left: 0.75rem;
}

.harsh {
  color: var(--gain);
}
</style>
