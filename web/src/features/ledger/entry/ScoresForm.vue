<script setup lang="ts">
import { computed, ref, useId, useTemplateRef } from 'vue'
import { personName, signed } from '@/game-kit/seats/names'
import type { Circle, User } from '@/shared/api/types'
import AppIcon from '@/shared/ui/AppIcon.vue'
import ActionForm from '@/shared/ui/forms/ActionForm.vue'
import type { NewScore } from '../api'
import AddRelative from './AddRelative.vue'
import { balance, blankLine, MOST_PLAYERS, MOST_POINTS, type Line } from './draft'
import ScoreLine from './ScoreLine.vue'

const props = defineProps<{
  circle: Circle
  /** Those who may have a score. */
  people: User[]
  /** What the scores should add up to. */
  total: number
  label: string
  save: (scores: NewScore[]) => Promise<unknown>
}>()
const lines = defineModel<Line[]>({ required: true })

const headingId = useId()
const fields = useTemplateRef('fields')
const names = computed(() => new Map(props.people.map((user) => [user.id, personName(user)])))
const playing = computed(() =>
  lines.value.filter(({ userId, isPlaying }) => isPlaying && names.value.has(userId)),
)
const sums = computed(() => balance(playing.value, props.total))
const isChoosing = ref(sums.value.fault === 'tooFew')
const wasRefused = ref(false)

const plays = (id: string) => playing.value.some(({ userId }) => userId === id)

function change(line: Line) {
  const known = lines.value.map((each) => (each.userId === line.userId ? line : each))
  lines.value = known.includes(line) ? known : [...known, line]
  wasRefused.value = false
}

function setPlaying(id: string, isPlaying: boolean) {
  const line = lines.value.find(({ userId }) => userId === id) ?? blankLine(id)
  if (!isPlaying || playing.value.length < MOST_PLAYERS) change({ ...line, isPlaying })
}

async function submit() {
  const { fault, points } = sums.value
  wasRefused.value = !!fault
  if (fault === 'blanks') fields.value?.querySelectorAll('input')[points.indexOf(null)]?.focus()
  if (fault) return
  await props.save(
    playing.value.map(({ userId }, n) => ({ user_id: userId, points: points[n] ?? 0 })),
  )
}
</script>

<template>
  <div class="spaced">
    <div class="heading">
      <h3 :id="headingId">{{ $t('ledger.entry.who') }}</h3>
      <button
        type="button"
        class="text-button"
        :aria-expanded="isChoosing"
        data-test="choose-players"
        @click="isChoosing = !isChoosing"
      >
        {{ $t(isChoosing ? 'ledger.entry.doneChoosing' : 'ledger.entry.choose') }}
      </button>
    </div>
    <template v-if="isChoosing">
      <div class="chips" role="group" :aria-labelledby="headingId">
        <button
          v-for="[id, name] in names"
          :key="id"
          type="button"
          :aria-pressed="plays(id)"
          :disabled="!plays(id) && playing.length >= MOST_PLAYERS"
          @click="setPlaying(id, !plays(id))"
        >
          <AppIcon :name="plays(id) ? 'check' : 'plus'" /><bdi class="one-line">{{ name }}</bdi>
        </button>
      </div>
      <AddRelative :circle="circle" @added="setPlaying($event, true)" />
    </template>
    <ActionForm :label="label" :action="submit" data-test="scores-form">
      <div ref="fields" class="spaced">
        <ScoreLine
          v-for="(line, index) in playing"
          :key="line.userId"
          :line="line"
          :name="names.get(line.userId) ?? ''"
          :filled="index === sums.filled ? (sums.points[index] ?? null) : null"
          @change="change"
        />
      </div>
      <p class="balance" :class="wasRefused ? 'caution' : 'small-print'" role="status">
        <AppIcon v-if="!sums.fault" name="check" />
        {{
          $t(`ledger.entry.balance.${sums.fault ?? 'sound'}`, {
            sum: signed(sums.sum),
            total: signed(total),
            most: MOST_POINTS.toLocaleString($i18n.locale),
          })
        }}
      </p>
    </ActionForm>
  </div>
</template>

<style scoped src="../chips.css"></style>

<style scoped>
.heading {
  display: flex;
  align-items: center;
  justify-content: space-between;
  margin-bottom: -0.375rem;
}

h3 {
  font-size: 1.0625rem;
}

.text-button {
  min-width: var(--touch);
  margin-left: 0.5rem;
}

.chips .icon {
  margin-right: 0.25rem;
  font-size: 0.75rem;
}

.chips bdi {
  max-width: 8rem;
}

/* Two lines, so that the button below stays still as the sentence changes. */
.balance {
  min-height: 2.8em;
}
</style>
