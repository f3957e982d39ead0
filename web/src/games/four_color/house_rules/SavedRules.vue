<script setup lang="ts">
import { ref } from 'vue'
import AppIcon from '@/components/AppIcon.vue'
import IconButton from '@/components/IconButton.vue'
import { isolated } from '@/platform/text'
import { useHouseRules } from './shelf'

const shelf = useHouseRules()
/** The name of the one that a second tap will delete. */
const doomed = ref<string>()
</script>

<template>
  <ul :aria-label="$t('four_color.house.saved')" data-test="saved-rules">
    <li v-for="choice in shelf.saved" :key="choice.name">
      <button
        type="button"
        class="choose"
        :aria-pressed="choice.name === shelf.chosen.name"
        @click="shelf.chosen = choice"
      >
        <AppIcon :name="choice.name === shelf.chosen.name ? 'check' : 'book'" />
        <bdi class="one-line">{{ choice.name }}</bdi>
      </button>
      <button
        v-if="doomed === choice.name"
        type="button"
        class="text-button"
        @click="shelf.remove(choice)"
      >
        {{ $t('four_color.house.deleteNow') }}
      </button>
      <IconButton
        :icon="doomed === choice.name ? 'undo' : 'close'"
        :label="
          doomed === choice.name
            ? $t('common.cancel')
            : $t('four_color.house.delete', { name: isolated(choice.name ?? '') })
        "
        @click="doomed = doomed === choice.name ? undefined : choice.name"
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
