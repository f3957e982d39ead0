<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import AppIcon from '@/shared/ui/AppIcon.vue'
import { useDecks } from '../decks/library/store'
import FittedText from './FittedText.vue'

/** Fills its positioned parent. The `label` stands in for a picture that cannot be had. */
const props = defineProps<{ id: string; label: string }>()
const decks = useDecks()

const url = computed(() => decks.library.pictures.urls.get(props.id))
const brokenUrl = ref<string>()
watch(
  () => [props.id, decks.library] as const,
  ([id, library]) => library.pictures.show(id),
  { immediate: true },
)
</script>

<template>
  <span v-if="url && url !== brokenUrl" class="photo fill" data-test="photo">
    <!-- The whole photo shows, so that nobody is cut off, and its own colours fill the rest. -->
    <img class="ground fill" :src="url" alt="" draggable="false" />
    <img class="fill" :src="url" alt="" draggable="false" @error="brokenUrl = url" />
  </span>
  <span v-else class="photo missing fill" :data-test="url === undefined ? null : 'no-photo'">
    <AppIcon name="picture" />
    <FittedText v-if="url !== undefined" class="label" :text="label" />
  </span>
</template>

<style scoped>
.photo {
  margin: calc(var(--side) * 0.045);
  overflow: hidden;
  border-radius: calc(var(--side) * 0.09);
  background: #ece1c6;
  color: #2a2118;
  /* A long press would offer to save the image. */
  pointer-events: none;
}

img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.ground {
  opacity: 0.55;
  filter: blur(calc(var(--side) * 0.06));
  transform: scale(1.25);
  object-fit: cover;
}

.icon {
  position: absolute;
  top: 10%;
  left: 35%;
  width: 30%;
  height: 30%;
  color: #655640;
}

.label {
  top: 42%;
  left: 5%;
  width: 90%;
  height: 52%;
}
</style>
