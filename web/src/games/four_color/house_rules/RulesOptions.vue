<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import AppIcon from '@/components/AppIcon.vue'
import ChoiceRow from '@/components/ChoiceRow.vue'
import type { TableOptions } from '@/games'
import { changesIn, rulesOf, switched } from './choice'
import RuleSetPicker from './RuleSetPicker.vue'
import SavedRules from './SavedRules.vue'
import SaveRules from './SaveRules.vue'
import { useHouseRules } from './shelf'
import SwitchEditor from './SwitchEditor.vue'
import { switchesOf } from './switches'
import { useRuleSet } from './useRuleSet'

const emit = defineEmits<{ change: [options: TableOptions] }>()
const shelf = useHouseRules()
const config = computed(() => shelf.chosen.config)
const { ruleSet, error, load } = useRuleSet(() => config.value.rules)

const isEditing = ref(false)
const changes = computed(() => changesIn(config.value).length)

watchEffect(() => emit('change', shelf.options))
</script>

<template>
  <div class="spaced">
    <RuleSetPicker
      :model-value="config.rules"
      :error="error"
      @update:model-value="shelf.chosen = { config: { rules: $event } }"
      @retry="load"
    />
    <SavedRules v-if="shelf.saved.length" />
    <template v-if="ruleSet">
      <ChoiceRow
        v-if="ruleSet.seats.length > 1"
        :model-value="String(shelf.seats)"
        :label="$t('four_color.house.seats')"
        :choices="ruleSet.seats.map(String)"
        :describe="(n) => $t('four_color.house.players', { n })"
        @update:model-value="shelf.seats = Number($event)"
      />
      <button
        type="button"
        class="disclosure"
        :aria-expanded="isEditing"
        data-test="edit-rules"
        @click="isEditing = !isEditing"
      >
        <AppIcon name="next" />{{ $t('four_color.house.edit', changes) }}
      </button>
      <template v-if="isEditing">
        <SwitchEditor
          v-for="name in switchesOf(ruleSet)"
          :key="name"
          :name="name"
          :rules="rulesOf(config, ruleSet)"
          :rule-set="ruleSet"
          @set="shelf.chosen = { config: switched(config, name, $event, ruleSet) }"
        />
        <button
          v-if="changes"
          type="button"
          class="text-button"
          @click="shelf.chosen = { config: { rules: config.rules } }"
        >
          {{ $t('four_color.house.reset') }}
        </button>
        <SaveRules />
      </template>
    </template>
  </div>
</template>

<style scoped>
.disclosure {
  display: flex;
  align-items: center;
  min-height: var(--touch);
  margin: -0.375rem 0;
  color: var(--accent);
  font-size: 0.9375rem;
  font-weight: 600;
  text-align: left;
}

.icon {
  margin: 0 0.125rem 0 -0.3125rem;
  transition: transform 0.16s var(--ease);
}

[aria-expanded='true'] .icon {
  transform: rotate(90deg);
}
</style>
