<script setup lang="ts">
import { computed } from 'vue'
import IconButton from '@/shared/ui/IconButton.vue'
import { clientOf, mainGame } from '@/game-kit/registry'

const props = defineProps<{ game?: string }>()
const client = computed(() => clientOf(props.game || mainGame().name))
</script>

<template>
  <main class="rules felt">
    <header>
      <IconButton
        icon="back"
        :label="$t('common.back')"
        @click="$router.push(client.startPage?.path ?? '/')"
      />
      <h1>{{ $t('table.rules') }}</h1>
    </header>
    <component :is="client.rules" class="sheet-of-rules paper" />
  </main>
</template>

<style scoped>
.rules {
  min-height: var(--screen-height);
  padding: env(safe-area-inset-top) 0.625rem 1.5rem;
}

header,
.sheet-of-rules {
  max-width: 44rem;
  margin: 0 auto;
}

header {
  display: flex;
  align-items: center;
  padding: 0.75rem 0;
}

h1 {
  font-size: 1.25rem;
}

.sheet-of-rules {
  padding: min(5vw, 2.5rem);
  border-radius: var(--radius-large);
  box-shadow: var(--shadow);
}
</style>
