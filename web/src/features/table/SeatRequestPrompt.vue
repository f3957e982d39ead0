<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { useTableSession } from '@/game-kit/table/session'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { nameInSentence } from '@/game-kit/seats/names'
import { isAskedAbout } from '@/game-kit/table/roles'

const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()
const session = useSession()

const request = computed(() =>
  props.snapshot.seat_requests.find((each) => isAskedAbout(each, props.snapshot, session.user?.id)),
)
/** Whose request has been folded away, to get at the cards under it. */
const postponedId = ref<string | null>(null)

const names = computed(() => {
  const index = request.value?.seat_index ?? 0
  return {
    asker: nameInSentence(request.value, index),
    name: nameInSentence(props.snapshot.seats[index], index),
  }
})

const warning = computed(() => {
  if (request.value?.approved_by.length) return 'second'
  return request.value?.seat_index === props.snapshot.kept_seat ? 'own' : 'first'
})

function answer(user_id: string, accept: boolean) {
  void table.command('answer-seat-request', { user_id, accept })
}
</script>

<template>
  <button
    v-if="request && request.user.id === postponedId"
    type="button"
    class="folded paper"
    @click="postponedId = null"
  >
    <AppIcon name="person" />{{ $t('lostSeat.pending') }}
  </button>
  <!-- At the top and not modal, so that a tap meant for a card cannot give a hand away. -->
  <section
    v-else-if="request"
    :key="request.user.id"
    class="request paper"
    data-test="seat-request"
  >
    <div class="words" role="alert">
      <h2>{{ $t('lostSeat.asks', names) }}</h2>
      <p>{{ $t(`lostSeat.warnings.${warning}`) }}</p>
    </div>
    <VanButton @click="postponedId = request.user.id">{{ $t('lostSeat.later') }}</VanButton>
    <VanButton @click="answer(request.user.id, false)">{{ $t('lostSeat.refuse') }}</VanButton>
    <VanButton type="primary" @click="answer(request.user.id, true)">
      {{ $t('lostSeat.accept') }}
    </VanButton>
  </section>
</template>

<style scoped>
.request,
.folded {
  border: 1px solid var(--brass);
  border-radius: var(--radius-large);
  box-shadow: var(--shadow);
  pointer-events: auto;
}

.request {
  display: grid;
  grid-gap: 0.5rem;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  padding: 0.75rem 0.875rem;
}

.folded {
  justify-self: center;
  min-height: var(--touch);
  padding: 0 0.75rem;
  font-size: 0.875rem;
  font-weight: 600;
}

.icon {
  margin-right: 0.25rem;
  color: var(--accent);
}

.words {
  grid-column: 1 / -1;
  overflow-wrap: break-word;
}

h2 {
  margin-bottom: 0.25rem;
  font-size: 1.125rem;
}

p {
  font-size: 0.9375rem;
}

.van-button {
  padding: 0.25rem;
  font-size: 1rem;
}
</style>
