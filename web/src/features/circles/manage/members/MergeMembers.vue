<script setup lang="ts">
import { computed, ref, useId } from 'vue'
import { personName } from '@/game-kit/seats/names'
import type { Circle, Member } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import { useCircleChange } from '../../useLiveCircle'
import MemberLine from './MemberLine.vue'

/** `member` leaves, and whoever is chosen gets their rounds. */
const props = defineProps<{ circle: Circle; member: Member }>()
const emit = defineEmits<{ done: [] }>()
const change = useCircleChange()
const id = useId()

/** Of two, one of whom has a phone, that one must stay. */
const candidates = computed(() =>
  props.circle.members.filter(
    ({ user, has_phone }) =>
      user.id !== props.member.user.id && (has_phone || !props.member.has_phone),
  ),
)
const keptId = ref('')
const kept = computed(() => candidates.value.find(({ user }) => user.id === keptId.value))
const nameOf = ({ user }: Member) => isolated(personName(user))

async function merge() {
  await change('merge', { user_id: props.member.user.id, into_user_id: keptId.value })
  emit('done')
}
</script>

<template>
  <ActionForm :label="$t('member.merge.now')" :action="merge">
    <p :id="id">{{ $t('member.merge.text', { name: nameOf(member) }) }}</p>
    <div role="radiogroup" :aria-labelledby="id">
      <label v-for="each in candidates" :key="each.user.id">
        <input
          v-model="keptId"
          class="fill clear-input"
          type="radio"
          :name="id"
          :value="each.user.id"
          required
        />
        <span class="face"><MemberLine :member="each" /><AppIcon name="check" /></span>
      </label>
    </div>
    <p v-if="kept" class="caution" role="status">
      {{ $t('member.merge.warning', { name: nameOf(member), kept: nameOf(kept) }) }}
    </p>
  </ActionForm>
</template>

<style scoped>
label {
  position: relative;
  display: block;
  margin-bottom: 0.375rem;
}

.face {
  display: flex;
  align-items: center;
  padding: 0 0.75rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
}

.face > .icon {
  color: transparent;
}

input:checked + .face {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

input:checked + .face > .icon {
  color: var(--accent);
}
</style>
