<script setup lang="ts">
import { faceName } from '../../faces/faces'
import type { Held } from '../position'

/** The tray's slots, and their contents in words. The stage draws the tiles over it. */
defineProps<{ tray: Held[]; capacity: number; isTight: boolean }>()
</script>

<template>
  <div class="rack" :class="{ tight: isTight }">
    <ol :aria-label="$t('tray_match.tray', { n: tray.length, total: capacity })" data-test="tray">
      <li v-for="slot in capacity" :key="slot" :aria-hidden="slot > tray.length || undefined">
        <span v-if="slot <= tray.length" class="for-readers">
          {{ faceName(tray[slot - 1]?.face ?? null) }}
        </span>
        <template v-else-if="isTight">!</template>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.rack {
  position: relative;
  padding: 0.3125rem;
  border-radius: var(--radius);
  background: var(--wood);
  box-shadow:
    inset 0 0 0 1.5px var(--brass-dull),
    0 0.25rem 0.625rem rgba(0, 0, 0, 0.4);
}

.tight::after {
  position: absolute;
  top: 0;
  right: 0;
  bottom: 0;
  left: 0;
  border: 3px solid #ff6a4d;
  border-radius: inherit;
  box-shadow: 0 0 0.875rem #e8401a;
  content: '';
  animation: throb 0.45s ease-in-out 6 alternate;
}

ol {
  display: flex;
  height: 3.3125rem;
  list-style: none;
}

li {
  display: flex;
  flex: 1;
  align-items: center;
  justify-content: center;
  margin: 0.125rem;
  border-radius: 0.4375rem;
  background: rgba(0, 0, 0, 0.36);
  box-shadow:
    inset 0 0.125rem 0.25rem rgba(0, 0, 0, 0.5),
    0 1px rgba(255, 220, 160, 0.12);
  color: #ff9a82;
  font: 700 1.5rem/1 var(--font-heading);
}

@keyframes throb {
  to {
    opacity: 0.25;
  }
}
</style>
