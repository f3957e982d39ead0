<template>
  <p data-test="devices-word">{{ $t('bests.devicesWord') }}</p>
</template>

<style scoped>
/* For the felt of a page that shows best results. */
p {
  color: var(--on-felt);
  font-size: 0.875rem;
  text-align: center;
}
</style>
