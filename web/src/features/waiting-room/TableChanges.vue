<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Snapshot } from '@/shared/api/types'
import AppSheet from '@/shared/ui/AppSheet.vue'
import { ownSeat } from '@/game-kit/table/roles'
import { useTableSession } from '@/game-kit/table/session'
import { changesBetween } from './table-changes'

/** Tells everyone but the owner what the owner has changed. */
const props = defineProps<{ snapshot: Snapshot }>()
const table = useTableSession()

const isOpen = ref(false)
/** The table before the changes on show, which may have come one by one. */
const earlier = shallowRef(props.snapshot)
const changes = computed(() => changesBetween(earlier.value, props.snapshot))

watch(
  () => props.snapshot,
  (now, before) => {
    if (table.isOwner || changesBetween(before, now).length === 0) return
    if (!isOpen.value) earlier.value = before
    isOpen.value = changes.value.length > 0
  },
)

function agree() {
  isOpen.value = false
  void table.command('ready')
}
</script>

<template>
  <AppSheet v-model="isOpen" :title="$t('editTable.changed')">
    <div class="spaced">
      <ul data-test="table-changes">
        <li v-for="change in changes" :key="change">{{ change }}</li>
      </ul>
      <VanButton v-if="ownSeat(snapshot)" type="primary" @click="agree">
        {{ $t('editTable.agree') }}
      </VanButton>
      <VanButton v-else @click="isOpen = false">{{ $t('editTable.seen') }}</VanButton>
    </div>
  </AppSheet>
</template>

<style scoped>
ul {
  overflow-wrap: break-word;
}

li {
  padding: 0.4375rem 0;
}

li + li {
  border-top: 1px solid var(--rule);
}

/* Saved rules can make a long list, and the answer should stay in sight. */
.van-button {
  position: sticky;
  bottom: 0;
}
</style>
