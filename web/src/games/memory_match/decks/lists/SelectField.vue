<script setup lang="ts" generic="Value extends string | number">
import { useId } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'

const props = defineProps<{ label: string; value: Value; choices: readonly [Value, string][] }>()
const emit = defineEmits<{ choose: [value: Value] }>()
const id = useId()

function choose(event: Event) {
  const chosen = props.choices[(event.target as HTMLSelectElement).selectedIndex]
  if (chosen) emit('choose', chosen[0])
}
</script>

<template>
  <div>
    <label :for="id" class="small-print">{{ label }}</label>
    <div class="field">
      <select :id="id" class="text-input" :value="value" @change="choose">
        <option v-for="[choice, words] in choices" :key="choice" :value="choice" dir="auto">
          {{ words }}
        </option>
      </select>
      <AppIcon name="next" />
    </div>
  </div>
</template>

<style scoped>
.field {
  position: relative;
}

select.text-input {
  padding: 0 1.375rem 0 0.5rem;
  color: var(--ink);
  text-overflow: ellipsis;
}

.icon {
  position: absolute;
  top: 50%;
  right: 0.4375rem;
  font-size: 0.75rem;
  transform: translateY(-50%) rotate(90deg);
  pointer-events: none;
}
</style>
