<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, watch } from 'vue'
import { useRouter } from 'vue-router'
import { errorKey } from '@/shared/i18n'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import MessageLayout from '@/shared/ui/layouts/MessageLayout.vue'
import PageLayout from '@/shared/ui/layouts/PageLayout.vue'
import { useNotice } from '@/shared/ui/notice'
import SeatAvatar from '@/game-kit/seats/SeatAvatar.vue'
import { nameInSentence } from '@/game-kit/seats/names'
import { useSharedRules } from '@/game-kit/solo/useSharedRules'
import { GAME } from '../../types'
import { allowedBy, besides, describeChoice, rulesOf } from '../choice'
import RulesInForce from '../RulesInForce.vue'
import { useRuleSet } from '../useRuleSet'
import { savedChoiceIn } from './account'
import { useHouseRules } from './store'

const props = defineProps<{ id: string; ownerId?: string }>()
const router = useRouter()
const session = useSession()
const notice = useNotice()
const store = useHouseRules()

const { value: shared, error } = useSharedRules(
  () => props.id,
  (found) => (found.game === GAME ? { choice: savedChoiceIn(found), owner: found.owner } : null),
  () => props.ownerId,
)
const { ruleSet, error: ruleSetError } = useRuleSet(
  () => shared.value?.choice.config.rules ?? store.chosen.config.rules,
)
const choice = computed(
  () => shared.value && ruleSet.value && allowedBy([ruleSet.value], shared.value.choice),
)
const failure = computed(() => error.value ?? ruleSetError.value)
watch(shared, store.fetchSaved)

const own = computed(() => {
  const wanted = choice.value && besides(store.saved, choice.value)
  return store.saved.find(({ name }) => wanted && name === wanted.name)
})

const { run: keep, isRunning: isSaving } = useTask(() =>
  notice.attempt(async () => choice.value && store.saveAs(choice.value, { replaces: false })),
)

const { run: play, isRunning: isOpening } = useTask(() =>
  notice.attempt(async () => {
    if (!choice.value) return
    store.chosen = own.value ?? choice.value
    const { id } = await session.call((routes) =>
      routes.createTable({ ...store.options, game: GAME }),
    )
    await router.push(`/t/${id}`)
  }),
)
</script>

<template>
  <PageLayout v-if="choice && ruleSet" back="/" :title="$t('four_color.house.sharedTitle')">
    <div class="shared-rules spaced" data-test="shared-rules">
      <section class="paper paper-card spaced">
        <h2>
          <bdi>{{ choice.name }}</bdi>
        </h2>
        <p v-if="shared?.owner" class="owner">
          <SeatAvatar :user="shared.owner" />
          <span>
            {{ $t('four_color.house.whose', { name: nameInSentence({ user: shared.owner }, 0) }) }}
          </span>
        </p>
        <VanButton type="primary" :disabled="isOpening" @click="play">
          {{ $t('four_color.house.playWith') }}
        </VanButton>
        <VanButton :disabled="isSaving || !!own" @click="keep">
          <AppIcon :name="own ? 'check' : 'book'" />
          {{ $t(own ? 'four_color.house.isSaved' : 'four_color.house.saveToMine') }}
        </VanButton>
        <p class="small-print" role="status">
          {{ $t(own ? 'four_color.house.kept' : 'four_color.house.playHow') }}
        </p>
      </section>
      <section class="paper paper-card spaced">
        <h3>{{ describeChoice({ config: choice.config }) }}</h3>
        <RulesInForce :rules="rulesOf(choice.config, ruleSet)" :rule-set="ruleSet" />
      </section>
    </div>
  </PageLayout>
  <MessageLayout
    v-else
    :is-waiting="!failure"
    :title="$t('four_color.house.sharedTitle')"
    :text="$t(failure ? errorKey(failure) : 'connection.moment')"
  />
</template>

<style scoped>
.shared-rules {
  width: 100%;
  max-width: 30rem;
  margin: 0 auto;
  overflow-wrap: break-word;
}

h2 {
  margin-top: 0.25rem;
  font-size: 1.625rem;
}

h2,
.small-print {
  text-align: center;
}

h3 {
  font-size: 1.1875rem;
}

.owner {
  display: flex;
  align-items: center;
  justify-content: center;
}

.owner span:last-child {
  min-width: 0;
}

.avatar {
  margin-right: 0.5rem;
  font-size: 1.125rem;
}
</style>
