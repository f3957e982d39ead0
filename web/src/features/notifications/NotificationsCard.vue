<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { Button as VanButton } from 'vant'
import { onMounted, ref, shallowRef } from 'vue'
import { ApiError } from '@/shared/api/http'
import { errorKey } from '@/shared/i18n'
import { useTask } from '@/shared/platform/task'
import { useSession } from '@/shared/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import QuietHoursFields from './QuietHoursFields.vue'
import { renew, turnOff, turnOn } from './subscription'
import { obstacleToPush } from './support'
import { loadWish, type QuietHours } from './wish'

const HOME_SCREEN_STEPS = ['share', 'add', 'open']

const session = useSession()
const ownWish = () => (loadWish()?.token === session.token ? loadWish() : null)
const wish = shallowRef(ownWish())
const obstacle = ref(obstacleToPush())
const problem = ref<string | null>(null)

async function attempt(work: () => Promise<void>) {
  problem.value = null
  try {
    await work()
  } catch (error) {
    problem.value = error instanceof ApiError ? errorKey(error) : 'notifications.unreachable'
  }
  wish.value = ownWish()
  obstacle.value = obstacleToPush()
}

const saveHours = (hours: QuietHours | null) => attempt(() => turnOn(session.token ?? '', hours))

const { run: enable, isRunning: isEnabling } = useTask(async () => {
  // Safari asks only while the tap is fresh, so this comes before any request.
  if ((await Notification.requestPermission()) === 'granted') return saveHours(null)
  obstacle.value = obstacleToPush()
  problem.value = obstacle.value ? null : 'notifications.notAllowed'
})

// Someone who has been to the browser's settings comes back to the truth.
useEventListener(document, 'visibilitychange', () => document.hidden || attempt(renew))
onMounted(() => attempt(renew))
</script>

<template>
  <section class="paper paper-card spaced" data-test="notifications">
    <h2>{{ $t('notifications.title') }}</h2>
    <p v-if="wish && !obstacle" class="on" role="status">
      <AppIcon name="check" />{{ $t('notifications.on') }}
    </p>
    <p class="small-print">{{ $t('notifications.purpose') }}</p>
    <template v-if="obstacle">
      <p class="caution" role="status">{{ $t(`notifications.obstacles.${obstacle}`) }}</p>
      <ol v-if="obstacle === 'homeScreen'">
        <li v-for="step in HOME_SCREEN_STEPS" :key="step">
          {{ $t(`notifications.homeScreen.${step}`) }}
        </li>
      </ol>
    </template>
    <template v-else-if="wish">
      <QuietHoursFields :hours="wish.quietHours" :save="saveHours" />
      <VanButton @click="attempt(turnOff)">{{ $t('notifications.turnOff') }}</VanButton>
    </template>
    <VanButton
      v-else
      :loading="isEnabling"
      :loading-text="$t('notifications.turningOn')"
      @click="enable"
    >
      <AppIcon name="bell" />{{ $t('notifications.turnOn') }}
    </VanButton>
    <p v-if="problem" class="caution" role="alert">{{ $t(problem) }}</p>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.1875rem;
}

.on {
  color: var(--loss);
  font-weight: 700;
}

.on .icon {
  margin: -0.125rem 0.375rem 0 0;
  stroke-width: 2.5;
}

li {
  margin: 0 0 0.375rem 1.5rem;
  list-style: decimal;
}
</style>
