<script setup lang="ts">
import { useI18n } from 'vue-i18n'
import type { Content } from '../deck'
import { LANGUAGES } from '../languages'
import SelectField from '../lists/SelectField.vue'

const languages = defineModel<Content['languages']>({ required: true })
const { t } = useI18n()

/** A deck that was made through the API may have any tag. */
function choicesWith(tag: string | null): [string, string][] {
  const unlisted = tag && !LANGUAGES.some(([known]) => known === tag) ? [tag] : []
  return [
    ['', t('decks.speech.none')],
    ...unlisted.map((each): [string, string] => [each, each]),
    ...LANGUAGES,
  ]
}

function choose(at: number, tag: string) {
  const [front, back] = languages.value
  languages.value = at ? [front, tag || null] : [tag || null, back]
}
</script>

<template>
  <div class="side-by-side">
    <SelectField
      v-for="(side, at) in ['front', 'back']"
      :key="side"
      :label="$t(`decks.speech.${side}`)"
      :value="languages[at] ?? ''"
      :choices="choicesWith(languages[at] ?? null)"
      @choose="choose(at, $event)"
    />
  </div>
</template>

<style scoped>
.side-by-side {
  grid-template-columns: repeat(auto-fit, minmax(11rem, 1fr));
  align-items: end;
}
</style>
