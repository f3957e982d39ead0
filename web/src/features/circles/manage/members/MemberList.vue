<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Circle, Member } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { outranks } from '../../members'
import MemberLine from './MemberLine.vue'
import MemberSheet from './MemberSheet.vue'

defineProps<{ circle: Circle }>()
/** As they were when tapped, so that the sheet can still name someone whom it has removed. */
const chosen = shallowRef<Member | null>(null)
const isOpen = ref(false)

function open(member: Member) {
  chosen.value = member
  isOpen.value = true
}
</script>

<template>
  <ul>
    <li v-for="member in circle.members" :key="member.user.id" data-test="member">
      <button v-if="outranks(circle, member)" type="button" @click="open(member)">
        <MemberLine :member="member" />
        <AppIcon name="next" />
      </button>
      <MemberLine v-else :member="member" />
    </li>
  </ul>
  <MemberSheet v-model="isOpen" :circle="circle" :member="chosen" />
</template>

<style scoped>
li {
  border-top: 1px solid var(--rule);
}

button {
  display: flex;
  align-items: center;
  width: 100%;
  color: inherit;
}

button > .icon {
  color: var(--accent);
  font-size: 1.0625rem;
}
</style>
