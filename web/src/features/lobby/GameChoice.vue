<script setup lang="ts">
import { Button as VanButton } from 'vant'
import { computed, ref } from 'vue'
import type { TableOptions } from '@/game-kit/contract'
import { clientOf, gameTitle, gamesForFriends, plugIns } from '@/game-kit/registry'
import ChoiceRow from '@/shared/ui/forms/ChoiceRow.vue'

/**
 * A game and its own options. They start from what this device chose last, except that the game of
 * `stored` keeps those until they are changed.
 */
defineProps<{ stored?: TableOptions & { game: string } }>()
defineEmits<{ change: [options: TableOptions] }>()
const game = defineModel<string>({ required: true })
const client = computed(() => clientOf(game.value))
const choosesAfresh = ref(false)
</script>

<template>
  <ChoiceRow
    v-model="game"
    :class="{ 'with-plug-ins': plugIns().length }"
    :label="$t('create.game')"
    :choices="gamesForFriends()"
    :describe="gameTitle"
  />
  <template v-if="game === stored?.game && !choosesAfresh">
    <component
      :is="client.storedOptions"
      v-if="client.storedOptions"
      :options="stored"
      @change="$emit('change', $event)"
    />
    <VanButton v-else-if="client.options" @click="choosesAfresh = true">{{
      $t('editTable.afresh')
    }}</VanButton>
  </template>
  <component :is="client.options" v-else-if="client.options" @change="$emit('change', $event)" />
</template>

<style scoped>
/* There may be any number, with titles of any length. */
.with-plug-ins :deep(label) {
  flex-basis: 40%;
  min-width: 0;
}

.with-plug-ins :deep(.face) {
  word-break: break-word;
}
</style>
