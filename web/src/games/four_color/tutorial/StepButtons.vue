<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { useSignUps } from '@/shared/session/sign-ups'
import { useTableSession } from '@/game-kit/table/session'
import type { Step } from './script'
import { useFirstGame } from './useFirstGame'

defineProps<{ task: Step['task'] }>()
defineEmits<{ next: []; choose: [points: number]; restart: [] }>()

const table = useTableSession()
const signUps = useSignUps()
const { play, isDealing } = useFirstGame()
</script>

<template>
  <div v-if="!['find', 'recognise', 'move', 'watch'].includes(task.kind)" class="step-buttons">
    <VanButton v-if="task.kind === 'read'" type="primary" @click="$emit('next')">
      {{ $t('tutorial.next') }}
    </VanButton>
    <VanButton v-else-if="task.kind === 'letPass'" type="primary" @click="table.act(task.action)">
      {{ $t('four_color.actions.pass') }}
    </VanButton>
    <template v-else-if="task.kind === 'reckon'">
      <VanButton v-for="points in task.choices" :key="points" @click="$emit('choose', points)">
        {{ points }}
      </VanButton>
    </template>
    <template v-else>
      <template v-if="task.kind === 'finish'">
        <VanButton v-if="signUps.areClosedToVisitor" type="primary" to="/">
          {{ $t('common.home') }}
        </VanButton>
        <VanButton v-else type="primary" :loading="isDealing" @click="play">
          {{ $t('tutorial.play') }}
        </VanButton>
      </template>
      <VanButton @click="$emit('restart')">{{ $t('tutorial.restart') }}</VanButton>
    </template>
  </div>
</template>

<style scoped>
.step-buttons {
  display: flex;
  align-items: center;
  justify-content: center;
  min-height: var(--buttons-height);
  padding: 0 0.375rem env(safe-area-inset-bottom);
  background: var(--wood);
}

.van-button {
  flex: 1 1 auto;
  max-width: 18rem;
  min-height: max(44px, 3.375rem);
  margin: 0.25rem;
  font-size: 1.25rem;
}

@media (orientation: landscape) {
  .step-buttons {
    flex-wrap: wrap;
    padding: 0.375rem;
  }
}
</style>
