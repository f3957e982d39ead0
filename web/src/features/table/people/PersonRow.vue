<script setup lang="ts">
import type { User } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { seatName } from '@/game-kit/seats/names'

/** With `hasActions`, a tap opens its slot. */
defineProps<{ user: User; index: number; notes: string[]; hasActions: boolean; isOpen: boolean }>()
defineEmits<{ toggle: [] }>()
</script>

<template>
  <li :class="{ actionable: hasActions }" data-test="person">
    <component
      :is="hasActions ? 'button' : 'div'"
      :type="hasActions ? 'button' : undefined"
      class="person"
      :aria-expanded="hasActions ? isOpen : undefined"
      @click="hasActions && $emit('toggle')"
    >
      <SeatAvatar :user="user" :index="index" />
      <span class="words">
        <bdi class="one-line">{{ seatName({ user }, index) }}</bdi>
        <small v-if="notes.length">{{ notes.join(' · ') }}</small>
      </span>
      <AppIcon v-if="hasActions" name="next" />
    </component>
    <div v-if="hasActions && isOpen" class="actions spaced"><slot /></div>
  </li>
</template>

<style scoped>
li {
  border: 1px solid transparent;
  border-radius: var(--radius);
}

.actionable {
  border-color: var(--rule);
  background: var(--paper-raised);
}

.person {
  display: flex;
  align-items: center;
  width: 100%;
  min-height: max(44px, 3.125rem);
  padding: 0.25rem 0.5rem;
  border-radius: inherit;
  color: inherit;
  text-align: left;
}

.avatar {
  font-size: 1.3125rem;
}

.words {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr);
  margin-left: 0.625rem;
  line-height: 1.3;
}

bdi {
  font-size: 1.0625rem;
  font-weight: 600;
  text-align: left;
}

small {
  color: var(--ink-soft);
  font-size: 0.875rem;
}

.icon {
  color: var(--accent);
  transition: transform 0.16s var(--ease);
}

[aria-expanded='true'] .icon {
  transform: rotate(90deg);
}

.actions {
  margin: 0 0.625rem;
  padding: 0.5rem 0 0.75rem;
  border-top: 1px solid var(--rule);
}
</style>
