<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import CardFace from './CardFace.vue'

/** Face down while `face` is null. Its parent gives it a size, and `--side`: the shorter one. */
defineProps<{
  face: string | null
  theme: string | null
  pictureLabel?: string
  language?: string | null
  isMatched?: boolean
}>()
</script>

<template>
  <span class="flip-card" :class="{ up: face !== null, matched: isMatched }" aria-hidden="true">
    <span class="turner fill">
      <span class="side back fill" />
      <!-- The face stays while the card turns back, and then leaves the page. -->
      <Transition name="front">
        <span v-if="face !== null" class="side front fill">
          <span class="tint fill" />
          <CardFace
            :face="face"
            :theme="theme"
            :picture-label="pictureLabel"
            :language="language"
          />
          <span v-if="isMatched" class="tick"><AppIcon name="check" /></span>
        </span>
      </Transition>
    </span>
  </span>
</template>

<style scoped>
.flip-card {
  --turn: 0.32s;

  position: relative;
  display: block;
  perspective: calc(var(--side) * 5);
  -webkit-user-select: none;
  user-select: none;
}

.turner {
  transform-style: preserve-3d;
  transition: transform var(--turn) ease-out;
}

.up .turner {
  transform: rotateY(180deg);
}

.side {
  border-radius: calc(var(--side) * 0.13);
  -webkit-backface-visibility: hidden;
  backface-visibility: hidden;
}

.back {
  border: max(2px, var(--side) * 0.035) solid #e9dcb9;
  background:
    url('./lattice.svg') center / calc(var(--side) * 0.66) no-repeat,
    radial-gradient(circle at 35% 20%, #34497a, var(--card-back) 75%);
  box-shadow: 0 2px calc(var(--side) * 0.07) rgba(0, 0, 0, 0.45);
  /* Firefox hides the back of an element only if it has a transform of its own. */
  transform: rotateY(0);
}

.front {
  background: linear-gradient(165deg, #fffdf6, #f5ecd6);
  box-shadow:
    0 0 0 0.5px rgba(20, 12, 4, 0.4),
    0 2px calc(var(--side) * 0.07) rgba(0, 0, 0, 0.35);
  transform: rotateY(180deg);
}

.front-leave-active {
  transition: opacity 0.01s var(--turn);
}

.front-leave-to {
  opacity: 0;
}

.tint {
  border-radius: inherit;
  background: linear-gradient(165deg, #dcf7d8, #b5e8bd);
  box-shadow: inset 0 0 0 max(2px, var(--side) * 0.04) #4fb873;
  opacity: 0;
}

.matched .tint {
  opacity: 1;
  transition: opacity 0.3s var(--turn);
}

.matched {
  opacity: 0.86;
  transition: opacity 0.4s 0.8s;
}

.tick {
  position: absolute;
  top: -0.3em;
  right: -0.3em;
  display: flex;
  padding: 0.12em;
  border-radius: 50%;
  background: #17663f;
  box-shadow: 0 0 0 1px #dcf7d8;
  color: #fff;
  font-size: calc(clamp(7px, var(--side) * 0.11, 14px) / var(--text-zoom));
}

.tick .icon {
  stroke-width: 3.5;
}
</style>
