<script setup lang="ts">
import SampleTiles from './faces/SampleTiles.vue'
import TileBody from './faces/TileBody.vue'

const SECTIONS = ['tray', 'stacks', 'powerUps', 'hints', 'bests', 'controls']
</script>

<template>
  <article class="guide">
    <p class="lead">{{ $t('tray_match.guide.lead') }}</p>
    <div class="illustrations">
      <figure>
        <span class="heap">
          <TileBody face="bamboo" :shade="0.42" />
          <TileBody face="lantern" :shade="0.42" />
          <TileBody face="koi" class="uppermost" />
        </span>
        <figcaption>{{ $t('tray_match.guide.free') }}</figcaption>
      </figure>
      <figure>
        <SampleTiles :faces="['plum', 'plum', 'plum']" />
        <figcaption>{{ $t('tray_match.guide.match') }}</figcaption>
      </figure>
    </div>
    <section v-for="section in SECTIONS" :key="section">
      <h2>{{ $t(`tray_match.guide.${section}.title`) }}</h2>
      <p>{{ $t(`tray_match.guide.${section}.text`) }}</p>
    </section>
  </article>
</template>

<style scoped src="@/game-kit/guide.css"></style>

<style scoped>
figure {
  --side: min(3.25rem, 12.5vw);
  --tile-width: var(--side);
  --tile-height: calc(var(--side) * 1.14);
}

.heap,
.sample-tiles {
  height: calc(var(--tile-height) * 1.5);
  margin: 1rem 0 0.5rem;
}

.sample-tiles {
  align-items: center;
}

.heap {
  position: relative;
  display: flex;
  justify-content: center;
}

.heap .uppermost {
  position: absolute;
  bottom: 0;
  left: calc(50% - var(--side) / 2);
}
</style>
