<!-- The running figures of a round: each a `div` with its `dt` and `dd`. -->
<template>
  <dl class="tally"><slot /></dl>
</template>

<style scoped>
.tally {
  display: flex;
  padding: 0.25rem 0;
  border-radius: var(--radius);
  background: var(--felt-well);
  box-shadow: inset 0 0 0 1px rgba(255, 255, 255, 0.07);
  line-height: 1.15;
  text-align: center;
  white-space: nowrap;
}

.tally :slotted(div) {
  flex: 1;
}

.tally :slotted(div + div) {
  border-left: 1px solid var(--brass-line);
}

:slotted(dt) {
  color: var(--on-felt-soft);
  font-size: 0.75rem;
}

:slotted(dd) {
  color: var(--brass-bright);
  font-size: 1.375rem;
  font-variant-numeric: tabular-nums;
  font-weight: 700;
}

:slotted(small) {
  color: var(--on-felt-soft);
  font-size: 0.8125rem;
  font-weight: 400;
}
</style>
