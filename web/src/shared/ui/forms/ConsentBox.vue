<script setup lang="ts">
import AppIcon from '../AppIcon.vue'
</script>

<template>
  <!-- Its form cannot be sent until this is ticked. -->
  <label class="consent">
    <input class="fill clear-input" type="checkbox" required />
    <span class="box"><AppIcon name="check" /></span>
    <slot />
  </label>
</template>

<style scoped>
.consent {
  position: relative;
  display: flex;
  align-items: center;
  min-height: var(--touch);
}

.box {
  display: flex;
  margin-right: 0.625rem;
  border: 2px solid var(--accent);
  border-radius: 0.375rem;
  background: var(--paper-raised);
  color: transparent;
}

input:checked + .box {
  background: var(--accent);
  color: var(--on-accent);
}

input:focus + .box {
  outline: 3px solid var(--focus);
  outline-offset: 2px;
}

input:focus:not(:focus-visible) + .box {
  outline: none;
}
</style>
