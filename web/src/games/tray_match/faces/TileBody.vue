<script setup lang="ts">
import { computed } from 'vue'
import PatternedShape from '@/shared/cards/PatternedShape.vue'
import { pictureOf, shapeOf } from './faces'

/** Its size is `--tile-width` by `--tile-height`. `shade` darkens it, from 0 to 1. */
const props = defineProps<{ face: string | null; isFaceDown?: boolean; shade?: number }>()
const picture = computed(() => props.face && pictureOf(props.face))
const shape = computed(() => props.face && shapeOf(props.face))
</script>

<template>
  <span class="tile" :class="{ down: isFaceDown }" aria-hidden="true">
    <span class="ivory">
      <img v-if="picture" class="mark" :src="picture" alt="" draggable="false" />
      <PatternedShape v-else-if="shape" class="mark" :shape="shape.shape" v-bind="shape.paint" />
      <span v-else-if="face" class="mark text" :class="{ long: face.length > 2 }" dir="auto">
        {{ face }}
      </span>
    </span>
    <span v-if="shade" class="shade fill" :style="{ opacity: shade }" />
  </span>
</template>

<style scoped>
/* Ivory on a slab of jade, which shows at the foot. */
.tile {
  --unit: calc(var(--tile-width) / 48);

  position: relative;
  display: block;
  width: calc(var(--tile-width) - var(--unit) * 1.5);
  height: calc(var(--tile-height) - var(--unit) * 1.5);
  margin: calc(var(--unit) * 0.75);
  padding-bottom: calc(var(--unit) * 3.5);
  border-radius: calc(var(--unit) * 7);
  background: #2e9670;
  box-shadow:
    0 0 0 1px rgba(4, 28, 22, 0.7),
    0 calc(var(--unit) * 2) calc(var(--unit) * 3) rgba(0, 0, 0, 0.4);
}

.ivory {
  display: flex;
  align-items: center;
  justify-content: center;
  height: 100%;
  padding-bottom: calc(var(--unit) * 1.5);
  border-radius: inherit;
  background: linear-gradient(160deg, #fffef8, #f7eed6);
  box-shadow: inset 0 calc(var(--unit) * -2) #dccca2;
}

.down {
  background: #e8dcb8;
}

.down .ivory {
  background: linear-gradient(160deg, #47b58b, #238060);
  box-shadow: inset 0 calc(var(--unit) * -2) #19664b;
}

.mark {
  width: calc(var(--unit) * 37);
  height: calc(var(--unit) * 37);
}

svg.mark {
  padding: var(--unit);
}

.text {
  width: 90%;
  height: auto;
  max-height: 100%;
  overflow: hidden;
  color: #2a2118;
  font-size: calc(var(--unit) * 20 / var(--text-zoom));
  font-weight: 700;
  line-height: 1.05;
  text-align: center;
  overflow-wrap: break-word;
}

.long {
  font-size: calc(var(--unit) * 10.5 / var(--text-zoom));
}

.shade {
  border-radius: inherit;
  background: #06221c;
}
</style>
