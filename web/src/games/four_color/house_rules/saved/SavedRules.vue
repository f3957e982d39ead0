<script setup lang="ts">
import { ref } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import { isolated } from '@/shared/platform/text'
import { useSession } from '@/shared/session'
import { useNotice } from '@/shared/ui/notice'
import type { Choice } from '../choice'
import RulesLink from './RulesLink.vue'
import { useHouseRules } from './store'

const props = defineProps<{ chosen: Choice }>()
/** `removed` is for the chosen one, which then has no name. */
const emit = defineEmits<{ choose: [choice: Choice]; removed: [] }>()
const store = useHouseRules()
const session = useSession()
const notice = useNotice()
/** The name of the one that a second tap will delete. */
const pendingDelete = ref<string>()
/** The id of the one whose link is shown. */
const sharedId = ref<string>()

const remove = (choice: Choice) =>
  notice.attempt(async () => {
    await store.remove(choice)
    if (choice.name === props.chosen.name) emit('removed')
  })

async function share(id: string) {
  // The link names the user, whom a page that only has their token may not know yet.
  if (!session.user) await notice.attempt(session.restore)
  sharedId.value = sharedId.value === id ? undefined : id
}
</script>

<template>
  <ul :aria-label="$t('four_color.house.saved')" data-test="saved-rules">
    <li v-for="choice in store.saved" :key="choice.name">
      <button
        type="button"
        class="choose"
        :aria-pressed="choice.name === chosen.name"
        @click="emit('choose', choice)"
      >
        <AppIcon :name="choice.name === chosen.name ? 'check' : 'book'" />
        <bdi class="one-line">{{ choice.name }}</bdi>
      </button>
      <button
        v-if="pendingDelete === choice.name"
        type="button"
        class="text-button"
        @click="remove(choice)"
      >
        {{ $t('four_color.house.deleteNow') }}
      </button>
      <IconButton
        v-else-if="choice.id"
        icon="share"
        :label="$t('four_color.house.share', { name: isolated(choice.name ?? '') })"
        :aria-expanded="sharedId === choice.id"
        @click="share(choice.id)"
      />
      <IconButton
        :icon="pendingDelete === choice.name ? 'undo' : 'close'"
        :label="
          pendingDelete === choice.name
            ? $t('common.cancel')
            : $t('four_color.house.delete', { name: isolated(choice.name ?? '') })
        "
        @click="pendingDelete = pendingDelete === choice.name ? undefined : choice.name"
      />
      <RulesLink
        v-if="sharedId && sharedId === choice.id && session.user"
        :id="sharedId"
        class="link"
        :owner-id="session.user.id"
      />
    </li>
  </ul>
</template>

<style scoped>
li,
.choose {
  display: flex;
  align-items: center;
}

li {
  flex-wrap: wrap;
}

.link {
  width: 100%;
  margin-top: 0.625rem;
}

li + li {
  margin-top: 0.25rem;
}

.choose {
  flex: 1;
  min-width: 0;
  min-height: var(--touch);
  padding: 0 0.625rem;
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--ink);
}

.choose[aria-pressed='true'] {
  background: var(--accent);
  color: var(--on-accent);
  font-weight: 600;
}

.choose .icon {
  margin-right: 0.5rem;
}

.text-button {
  flex: none;
  padding: 0 0.625rem;
  color: var(--gain);
}
</style>
