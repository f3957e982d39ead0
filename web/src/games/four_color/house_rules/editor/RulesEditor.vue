<script setup lang="ts">
import { computed, ref } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import { useNotice } from '@/shared/ui/notice'
import { changesIn, rulesOf, switched, type Choice } from '../choice'
import RuleSetPicker from '../RuleSetPicker.vue'
import SavedRules from '../saved/SavedRules.vue'
import SaveRules from '../saved/SaveRules.vue'
import { useHouseRules } from '../saved/store'
import SwitchEditor from './SwitchEditor.vue'
import { switchesOf } from '../switches'
import { useRuleSet } from '../useRuleSet'

const choice = defineModel<Choice>({ required: true })
const seats = defineModel<number>('seats', { required: true })
const store = useHouseRules()
const notice = useNotice()
const config = computed(() => choice.value.config)
const { ruleSet, error, load } = useRuleSet(() => config.value.rules)

const isEditing = ref(false)
const changes = computed(() => changesIn(config.value).length)

/** Changes that were never saved can be brought back. */
function choose(next: Choice) {
  const before = choice.value
  choice.value = next
  if (before.name || changesIn(before.config).length === 0) return
  notice.offerUndo('undo.rulesDropped', () => (choice.value = before))
}

void store.fetchSaved()
</script>

<template>
  <div class="spaced">
    <RuleSetPicker
      :model-value="config.rules"
      :error="error"
      @update:model-value="choose({ config: { rules: $event } })"
      @retry="load"
    />
    <SavedRules
      v-if="store.saved.length"
      :chosen="choice"
      @choose="choose"
      @removed="choice = { config }"
    />
    <template v-if="ruleSet">
      <ChoiceRow
        v-if="ruleSet.seats.length > 1"
        :model-value="String(seats)"
        :label="$t('four_color.house.seats')"
        :choices="ruleSet.seats.map(String)"
        :describe="(n) => $t('four_color.house.players', { n })"
        @update:model-value="seats = Number($event)"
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
          @set="choice = { config: switched(config, name, $event, ruleSet) }"
        />
        <button
          v-if="changes"
          type="button"
          class="text-button"
          @click="choose({ config: { rules: config.rules } })"
        >
          {{ $t('four_color.house.reset') }}
        </button>
        <SaveRules v-model="choice" />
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
