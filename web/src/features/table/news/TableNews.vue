<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, onBeforeUnmount, shallowRef, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import IconButton from '@/shared/ui/IconButton.vue'
import { useTableSession } from '@/game-kit/table/session'
import { freshNews, standingNews } from '.'
import type { News } from './types'

const SHOWN_MS = 12_000
/** A crowd of requests must not cover the table. */
const MOST_SHOWN = 2

const props = defineProps<{ snapshot: Snapshot }>()
const session = useSession()
const table = useTableSession()
const latest = shallowRef<News[]>([])
let timer: ReturnType<typeof setTimeout> | undefined

const shown = computed(() => {
  const standing = standingNews(props.snapshot, session.user?.id).map(({ id }) => id)
  return latest.value.filter(({ id, isPast }) => isPast || standing.includes(id)).slice(-MOST_SHOWN)
})

watch(
  () => props.snapshot,
  (now, before) => {
    const fresh = freshNews(now, before, session.user?.id)
    if (fresh.length === 0) return
    latest.value = [...shown.value.filter(({ isPast }) => !isPast), ...fresh].filter(
      (news, index, all) => all.findIndex(({ id }) => id === news.id) === index,
    )
    clearTimeout(timer)
    timer = setTimeout(() => (latest.value = []), SHOWN_MS)
  },
  { immediate: true },
)
onBeforeUnmount(() => clearTimeout(timer))
</script>

<template>
  <div role="status">
    <div v-if="shown.length" class="news paper" data-test="seat-news">
      <div>
        <p v-for="news in shown" :key="news.id">{{ $t(news.key, news.values ?? {}) }}</p>
        <VanButton
          v-if="shown.some(({ offersTurns }) => offersTurns)"
          @click="table.command('rotation', { on: true })"
        >
          {{ $t('people.takeTurns') }}
        </VanButton>
      </div>
      <IconButton icon="close" :label="$t('common.close')" @click="latest = []" />
    </div>
  </div>
</template>

<style scoped>
.news {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  padding-left: 0.875rem;
  border: 1px solid var(--brass);
  border-radius: var(--radius);
  box-shadow: var(--shadow);
  pointer-events: auto;
}

.van-button {
  min-height: var(--touch);
  margin-bottom: 0.5rem;
  border-color: var(--accent);
  color: var(--accent);
}

p {
  margin: 0.375rem 0;
  font-size: max(14px, 0.9375rem);
  line-height: 1.25;
  overflow-wrap: break-word;
}
</style>
