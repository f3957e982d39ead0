<script setup lang="ts">
import { computed, ref } from 'vue'
import { useI18n } from 'vue-i18n'
import CardRow from './CardRow.vue'
import { COLORS, GOLD, RANKS } from '@/shared/cards/cards'
import {
  decisionsUnder,
  DOUBLED_RUN,
  groupsUnder,
  sectionsUnder,
  workedWin,
} from './house_rules/guide'
import { DEFAULT_RULES, defaultRules, hasGold, needsPoints } from './house_rules/rule-sets'
import RuleSetPicker from './house_rules/RuleSetPicker.vue'
import RulesInForce from './house_rules/RulesInForce.vue'
import { useRuleSet } from './house_rules/useRuleSet'
import PlayingCard from '@/shared/cards/PlayingCard.vue'
import type { Rules } from './types'
import { keyUnder } from './words'

/** Without a table's `houseRules`, the reader chooses a set. */
const props = defineProps<{ houseRules?: Rules }>()
const { t } = useI18n()

const chosen = ref(defaultRules())
const name = computed(() => props.houseRules?.name ?? chosen.value)
const { ruleSet, error, load } = useRuleSet(() => name.value)
const rules = computed(() => props.houseRules ?? ruleSet.value?.rules)

const win = computed(() => rules.value && ruleSet.value && workedWin(rules.value, ruleSet.value))

const say = (key: string) => t(keyUnder(name.value, `rules.${key}`), { ...win.value?.figures })
</script>

<template>
  <article class="guide">
    <RuleSetPicker
      v-if="!houseRules"
      v-model="chosen"
      class="preface"
      :error="error"
      @retry="load"
    />
    <RulesInForce v-else-if="ruleSet" class="preface" :rules="houseRules" :rule-set="ruleSet" />
    <button v-else-if="error" type="button" class="text-button" @click="load">
      {{ $t('common.retry') }}
    </button>
    <p v-if="name !== DEFAULT_RULES" class="caution preface" data-test="unchecked">
      {{ $t('four_color.house.unchecked') }}
    </p>

    <template v-if="rules && ruleSet && win">
      <p class="lead">{{ say('aim') }}</p>

      <h2>{{ say('cards.title') }}</h2>
      <p>{{ say('cards.text') }}</p>
      <div class="pack">
        <figure v-for="rank in RANKS" :key="rank">
          <PlayingCard v-for="color in COLORS" :key="color" :card="`${color}${rank}`" short />
          <figcaption>{{ $t(`cards.ranks.${rank}`) }}</figcaption>
        </figure>
      </div>
      <div v-if="hasGold(ruleSet)" class="entry">
        <CardRow :cards="GOLD" />
        <p>{{ say('cards.gold') }}</p>
      </div>

      <h2>{{ say('groups.title') }}</h2>
      <div
        v-for="{ kind, examples } in groupsUnder(rules, ruleSet)"
        :key="kind"
        class="entry"
        :data-group="kind"
      >
        <div class="examples">
          <div v-for="{ cards, points } in examples" :key="cards.join()">
            <CardRow :cards="cards" />
            <small>{{ $t(keyUnder(name, 'result.points'), points) }}</small>
          </div>
        </div>
        <div>
          <h3>{{ $t(keyUnder(name, `groups.${kind}`)) }}</h3>
          <p>{{ say(`groups.${kind}`) }}</p>
        </div>
      </div>

      <template v-for="{ section, paragraphs } in sectionsUnder(rules, ruleSet)" :key="section">
        <h2>{{ say(`${section}.title`) }}</h2>
        <p v-for="paragraph in paragraphs" :key="paragraph">{{ say(`${section}.${paragraph}`) }}</p>
        <div v-if="section === 'trash' && rules.guard_trash" class="aside">
          <CardRow :cards="DOUBLED_RUN" />
          <p>{{ say('trash.example') }}</p>
        </div>
      </template>
      <div class="aside">
        <div class="worked">
          <figure v-for="{ cards, points } in win.groups" :key="cards.join()">
            <CardRow :cards="cards" />
            <figcaption>{{ points }}</figcaption>
          </figure>
        </div>
        <p>{{ say('pay.example') }}</p>
      </div>

      <template v-if="!houseRules">
        <h2>{{ $t('four_color.house.title') }}</h2>
        <RulesInForce :rules="rules" :rule-set="ruleSet" />
      </template>

      <template v-if="!needsPoints(ruleSet)">
        <h2>{{ say('ours.title') }}</h2>
        <p>{{ say('ours.why') }}</p>
        <ul class="decisions">
          <li v-for="decision in decisionsUnder(rules)" :key="decision">
            {{ say(`decisions.${decision}`) }}
          </li>
        </ul>
      </template>

      <h2>{{ say('controls.title') }}</h2>
      <p>{{ say('controls.touch') }}</p>
      <p>{{ say('controls.keys') }}</p>
    </template>
    <p v-else-if="!error" role="status">{{ $t('connection.moment') }}</p>
  </article>
</template>

<style scoped src="@/game-kit/guide.css"></style>
<style scoped>
.guide {
  --card-width: 1.375rem;
}

.preface {
  margin-bottom: 1rem;
  line-height: 1.4;
}

h3 {
  font-size: 1.0625rem;
}

small {
  display: block;
  color: var(--gain);
  font: 600 0.8125rem var(--font-text);
  white-space: nowrap;
}

p + p,
.decisions {
  margin-top: 0.625rem;
}

li {
  margin: 0 0 0.25rem 1.25rem;
  list-style: disc;
}

figure {
  display: grid;
  grid-gap: 0.1875rem;
  justify-items: center;
}

.pack {
  --card-width: min(8.5vw, 2.25rem);

  display: flex;
  justify-content: space-between;
  max-width: 26rem;
  margin: 1rem auto 0.5rem;
}

.pack figure {
  flex: 1 1 0;
}

.pack figcaption {
  font-size: min(2.9vw, 0.8125rem);
}

.entry {
  display: grid;
  grid-gap: 0.75rem;
  grid-template-columns: minmax(5.5rem, auto) 1fr;
  align-items: center;
  padding: 0.625rem 0;
  border-top: 1px solid var(--rule);
}

.entry p {
  font-size: 0.9375rem;
  line-height: 1.45;
}

.examples {
  display: grid;
  grid-gap: 0.25rem;
}

.aside {
  margin-top: 0.75rem;
  padding: 0.75rem;
  border-radius: var(--radius);
  background: var(--paper-sunk);
}

.aside > .card-row {
  margin-bottom: 0.5rem;
}

.worked {
  display: flex;
  flex-wrap: wrap;
}

.worked figure {
  grid-gap: 0;
  margin: 0 0.5rem 0.25rem 0;
}
</style>
