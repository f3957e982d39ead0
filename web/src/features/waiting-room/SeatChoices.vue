<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed } from 'vue'
import type { BotLevel, Snapshot } from '@/shared/api/types'
import { isolated } from '@/shared/platform/text'
import { BOT_LEVELS } from '@/game-kit/quick-play'
import { isOutsideBot } from '@/game-kit/seats/names'
import { useTableSession } from '@/game-kit/table/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import PlayerActions from '@/features/table/people/PlayerActions.vue'

const props = defineProps<{ snapshot: Snapshot; index: number }>()
const emit = defineEmits<{ done: [] }>()
const table = useTableSession()
const seat = computed(() => props.snapshot.seats[props.index])
const user = computed(() => seat.value?.user)

function choose(command: 'join' | 'remove-bot' | 'remove-player') {
  emit('done')
  void table.command(command, { seat_index: props.index })
}

async function seatBot(level: BotLevel) {
  const seat_index = props.index
  emit('done')
  if (user.value) await table.command('remove-bot', { seat_index })
  await table.command('add-bot', { seat_index, level })
}
</script>

<template>
  <div v-if="seat && user && !user.is_bot" class="spaced">
    <PlayerActions :snapshot="snapshot" :seat="seat" :index="index" @handed-over="emit('done')" />
    <p class="caution">
      {{ $t('waiting.removeWarning', { name: isolated(user.username) }) }}
    </p>
    <VanButton class="grave" @click="choose('remove-player')">
      {{ $t('waiting.removePerson') }}
    </VanButton>
  </div>
  <div v-else-if="isOutsideBot(user)" class="spaced">
    <p class="small-print">{{ $t('outsideBot.means') }}</p>
    <VanButton @click="choose('remove-bot')">{{ $t('waiting.removeBot') }}</VanButton>
  </div>
  <div v-else class="spaced">
    <p class="small-print">{{ $t('waiting.chooseLevel') }}</p>
    <div class="levels">
      <button
        v-for="(level, rank) in BOT_LEVELS"
        :key="level"
        type="button"
        :aria-current="level === user?.bot_level"
        @click="seatBot(level)"
      >
        <AppIcon name="robot" />
        <b>{{ $t(`bots.levels.${level}`) }}</b>
        <span aria-hidden="true">{{ '◆'.repeat(rank + 1) }}</span>
      </button>
    </div>
    <VanButton v-if="user" @click="choose('remove-bot')">{{ $t('waiting.removeBot') }}</VanButton>
    <VanButton v-else @click="choose('join')">{{ $t('waiting.moveHere') }}</VanButton>
  </div>
</template>

<style scoped>
.grave {
  color: var(--gain);
}

.levels {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(3, minmax(0, 1fr));
}

.levels button {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-around;
  padding: 0.75rem 0.25rem 0.5rem;
  border: 1px solid var(--accent);
  border-radius: var(--radius);
  background: var(--paper-raised);
  color: var(--accent);
  font-size: 1.0625rem;
}

.levels [aria-current='true'] {
  background: var(--accent);
  color: var(--on-accent);
}

.icon {
  font-size: 1.5rem;
}

.levels span {
  font-size: 0.75rem;
  letter-spacing: 0.15em;
}
</style>
