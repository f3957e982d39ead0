<script setup lang="ts">
import AppIcon from '@/shared/ui/AppIcon.vue'
import CardFace from './CardFace.vue'

/** As long as `--away`, and a frame or two. */
const TURN_AWAY_MS = 150

/** Face down while `face` is null. Its parent gives it a size, and `--side`: the shorter one. */
defineProps<{
  face: string | null
  theme: string | null
  pictureLabel?: string
  language?: string | null
  isMatched?: boolean
}>()

// Vue's own timing of a transition would force a layout for each card.
const afterTurning = (_: Element, done: () => void) => setTimeout(done, TURN_AWAY_MS)
</script>

<template>
  <span class="flip-card" :class="{ up: face !== null, matched: isMatched }" aria-hidden="true">
    <span class="side back fill" />
    <span class="side obverse fill">
      <!-- The face stays while the card turns back, and then leaves the page. -->
      <Transition :css="false" @leave="afterTurning">
        <span v-if="face !== null" class="front fill">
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
  --away: 0.1s;
  --turn: 0.32s;

  position: relative;
  display: block;
  -webkit-user-select: none;
  user-select: none;
  /* While a side is nearly edge on, Chrome gives it touches that are aimed at other cards. */
  pointer-events: none;
}

/*
 * One side narrows to its edge, and then the other widens. With a turn in 3D, every side of every
 * card would be a layer for the compositor to draw in each frame, even at rest.
 */
.side {
  border-radius: calc(var(--side) * 0.13);
  transition: transform calc(var(--turn) - var(--away)) var(--away) ease-out;
}

.up .back,
.flip-card:not(.up) .obverse {
  transform: scaleX(0) skewY(var(--tilt));
  transition: transform var(--away) linear;
}

.front {
  border-radius: inherit;
}

.back {
  --tilt: -12deg;

  border: max(2px, var(--side) * 0.035) solid #e9dcb9;
  background:
    url('./lattice.svg') center / calc(var(--side) * 0.66) no-repeat,
    radial-gradient(circle at 35% 20%, #34497a, var(--card-back) 75%);
  box-shadow: 0 2px calc(var(--side) * 0.07) rgba(0, 0, 0, 0.45);
}

.obverse {
  --tilt: 12deg;

  background: linear-gradient(165deg, #fffdf6, #f5ecd6);
  box-shadow:
    0 0 0 0.5px rgba(20, 12, 4, 0.4),
    0 2px calc(var(--side) * 0.07) rgba(0, 0, 0, 0.35);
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
