import { onBeforeUnmount, onMounted, ref } from 'vue'

/** The game that the browser's tab is named after, if it is not the main one. */
export const titleGame = ref<string>()

export function useGameTitle(game: string): void {
  onMounted(() => (titleGame.value = game))
  onBeforeUnmount(() => (titleGame.value = undefined))
}
