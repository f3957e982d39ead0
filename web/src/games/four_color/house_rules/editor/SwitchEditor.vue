<script setup lang="ts">
import { computed } from 'vue'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'
import IconButton from '@/shared/ui/IconButton.vue'
import SwitchRow from '@/shared/ui/forms/SwitchRow.vue'
import type { Rules, RuleSet } from '../../types'
import { keyUnder } from '../../words'
import { explainSwitch, settingsOf, type Setting, type Switch } from '../switches'

/** A switch with more settings than these is stepped through. */
const MOST_CHOICES = 4

const props = defineProps<{ name: Switch; rules: Rules; ruleSet: RuleSet }>()
const emit = defineEmits<{ set: [value: Setting] }>()

const value = computed(() => props.rules[props.name])
const settings = computed(() => settingsOf(props.name, props.ruleSet))
const label = computed(() => keyUnder(props.rules.name, `switches.${props.name}.label`))

function choose(wanted: string | number) {
  const setting = settings.value.find((each) => String(each) === String(wanted))
  if (setting !== undefined) emit('set', setting)
}
</script>

<template>
  <div class="switch" :data-switch="name">
    <SwitchRow
      v-if="typeof value === 'boolean'"
      :model-value="value"
      :label="$t(label)"
      @update:model-value="$emit('set', $event)"
    />
    <div
      v-else-if="settings.length > MOST_CHOICES"
      class="stepper"
      role="group"
      :aria-label="$t(label)"
    >
      <span>{{ $t(label) }}</span>
      <IconButton
        icon="minus"
        :label="$t('four_color.house.fewer')"
        @click="choose(Number(value) - 1)"
      />
      <output>{{ value }}</output>
      <IconButton
        icon="plus"
        :label="$t('four_color.house.more')"
        @click="choose(Number(value) + 1)"
      />
    </div>
    <ChoiceRow
      v-else
      :class="name"
      :model-value="String(value)"
      :label="$t(label)"
      :choices="settings.map(String)"
      :describe="
        (each) =>
          name === 'next_dealer' ? $t(keyUnder(rules.name, `house.dealers.${each}`)) : each
      "
      @update:model-value="choose"
    />
    <p>{{ explainSwitch(name, rules) }}</p>
  </div>
</template>

<style scoped>
.switch {
  --label-width: 50%;
  --control-width: 6rem;

  display: grid;
  grid-template-columns: minmax(0, 1fr);
  padding-top: 0.375rem;
  border-top: 1px solid var(--rule);
}

.next_dealer {
  --label-width: 100%;
}

.switch .switch-row,
.switch :deep(.label),
.stepper {
  color: var(--ink);
  font-size: 0.9375rem;
  font-weight: 600;
  text-align: left;
}

.stepper {
  display: flex;
  align-items: center;
}

.stepper span {
  flex: 1;
}

.icon-button {
  background: var(--paper-sunk);
}

output {
  min-width: 2.25rem;
  font-size: 1.125rem;
  text-align: center;
}

p {
  margin-top: 0.125rem;
  color: var(--ink-soft);
  font-size: 0.875rem;
}
</style>
