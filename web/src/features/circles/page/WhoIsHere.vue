<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core'
import { computed } from 'vue'
import { personName } from '@/game-kit/seats/names'
import type { Circle, Member } from '@/shared/api/types'
import MemberAvatar from '../MemberAvatar.vue'

const STATES = ['playing', 'here', 'away'] as const

const props = defineProps<{ circle: Circle; playingIds: string[] }>()
const isWide = useMediaQuery('(min-width: 700px)')

function stateOf({ user, is_here }: Member): (typeof STATES)[number] {
  if (props.playingIds.includes(user.id)) return 'playing'
  return is_here ? 'here' : 'away'
}

/** One row of those who are here and then the others, with a last place for the rest. */
const row = computed(() => {
  const { members } = props.circle
  const all = STATES.flatMap((state) =>
    members.filter((member) => stateOf(member) === state).map((member) => ({ member, state })),
  )
  const places = isWide.value ? 10 : 5
  const shown = all.length > places ? all.slice(0, places - 1) : all
  const present = all.filter(({ state }) => state !== 'away').length
  return { shown, more: all.length - shown.length, present }
})
</script>

<template>
  <RouterLink :to="`/c/${circle.id}/members`" class="who" data-test="who-is-here">
    <ul>
      <li v-for="{ member, state } in row.shown" :key="member.user.id" :class="state">
        <MemberAvatar :member="member" />
        <small :class="state === 'away' ? 'for-readers' : 'state'">
          {{ $t(`circle.presence.${state}`) }}
        </small>
        <bdi class="one-line">{{ personName(member.user) }}</bdi>
      </li>
      <li v-if="row.more">
        <span class="more">+{{ row.more }}</span>
      </li>
    </ul>
    <p>{{ $t('circle.hereNow', { n: row.present, total: circle.members.length }) }}</p>
  </RouterLink>
</template>

<style scoped>
.who {
  display: block;
  border-radius: var(--radius);
  color: var(--on-felt);
}

ul {
  display: flex;
  justify-content: center;
}

li {
  position: relative;
  display: flex;
  flex: 0 1 4.75rem;
  flex-direction: column;
  align-items: center;
  min-width: 0;
  padding: 0.25rem 0.125rem 0;
}

.avatar,
.more {
  --larger: 0px;

  font-size: 1.625rem;
}

li .avatar {
  box-shadow:
    0 0 0 2px var(--felt),
    0 0 0 4px var(--brass);
}

li.away .avatar {
  box-shadow: none;
  filter: saturate(0.35);
}

.away bdi {
  margin-top: 0.75rem;
  color: var(--on-felt-soft);
}

.state {
  --larger: 0px;

  position: relative;
  margin-top: -0.375rem;
  padding: 0 0.375rem;
  border-radius: 1rem;
  background: var(--brass);
  color: var(--on-brass);
  font-size: 0.75rem;
  font-weight: 700;
  line-height: 1.125rem;
  white-space: nowrap;
}

.playing .state {
  background: var(--cinnabar);
  color: var(--on-cinnabar);
}

bdi {
  max-width: 100%;
  font-size: 0.875rem;
}

.more {
  display: flex;
  align-items: center;
  justify-content: center;
  width: 2.75rem;
  height: 2.75rem;
  border: 1px solid var(--brass-line);
  border-radius: 50%;
  background: var(--felt-well);
  font-size: 1rem;
  font-weight: 600;
}

p {
  margin-top: 0.125rem;
  color: var(--on-felt-soft);
  font-size: 0.875rem;
  text-align: center;
}
</style>
