<script setup lang="ts" generic="Choice extends string">
import FormRow from './FormRow.vue'

defineProps<{
  label: string
  choices: readonly Choice[]
  describe: (choice: Choice) => string
  /** Of a choice that is worded in another language than the page. */
  languageOf?: (choice: Choice) => string
}>()
const chosen = defineModel<Choice>({ required: true })
</script>

<template>
  <FormRow v-slot="{ labelId }" class="choice-row" :label="label">
    <div class="choices" role="radiogroup" :aria-labelledby="labelId">
      <label v-for="choice in choices" :key="choice">
        <input
          v-model="chosen"
          class="fill clear-input"
          type="radio"
          :name="labelId"
          :value="choice"
        />
        <span class="face" :lang="languageOf?.(choice)"
          ><slot :choice="choice" />{{ describe(choice) }}</span
        >
      </label>
    </div>
  </FormRow>
</template>

<style scoped>
/* Choices that do not fit beside their label drop below it together. */
.choice-row > :deep(.control) {
  min-width: fit-content;
}

.choices {
  display: flex;
  flex-wrap: wrap;
  padding: 2px;
  border-radius: var(--radius);
  background: var(--paper-sunk);
  box-shadow: inset 0 1px 2px rgba(0, 0, 0, 0.14);
}

label {
  position: relative;
  display: flex;
  flex: 1 1 0;

  /* A choice takes room from the others, or a row of its own, before its words wrap. */
  min-width: fit-content;
}

.face {
  display: grid;
  flex: 1;
  align-content: center;
  justify-items: center;
  min-width: 40px;
  min-height: var(--touch);
  padding: 0.25rem;
  border-radius: calc(var(--radius) - 2px);
  font-size: 0.9375rem;
  line-height: 1.15;
  text-align: center;
  word-break: keep-all;
}

input:checked + .face {
  background: var(--accent);
  box-shadow: 0 1px 3px rgba(0, 0, 0, 0.3);
  color: var(--on-accent);
  font-weight: 600;
}
</style>
