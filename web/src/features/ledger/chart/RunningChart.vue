<script setup lang="ts">
import { computed, ref } from 'vue'
import SignedPoints from '@/game-kit/results/SignedPoints.vue'
import { personName, signed } from '@/game-kit/seats/names'
import type { Circle } from '@/shared/api/types'
import { useSession } from '@/shared/session'
import { dayOf } from '@/shared/ui/dates'
import type { ChartPoint, Standing } from '../api'
import ChartFigures from './ChartFigures.vue'
import { inkOf } from './inks'
import { charted, layOut } from './lines'

/** The drawing is 100 by 100, and is stretched. Beyond the plot, a thread leads to each name. */
const PLOT = { width: 86, top: 7, height: 90 }

const props = defineProps<{
  circle: Circle
  chart: ChartPoint[]
  standings: Standing[]
  isByRound: boolean
}>()

const session = useSession()
const pickedId = ref<string | null>(null)
const showsFigures = ref(false)

const people = computed(() => charted(props.standings, session.user?.id))
const layout = computed(() => layOut(props.chart, people.value))
const down = (y: number) => PLOT.top + y * PLOT.height

const lines = computed(() =>
  layout.value.lines.map(({ standing, points }, rank, all) => {
    const { light, dark, dashes } = inkOf(props.circle, people.value, standing)
    const spots = points.map(([x, y]) => `${x * PLOT.width},${down(y)}`)
    const [end, row] = [spots[spots.length - 1], ((rank + 0.5) / all.length) * 100]
    const isPicked = standing.user.id === pickedId.value
    const isFaded = !isPicked && people.value.some(({ user }) => user.id === pickedId.value)
    return {
      ...standing,
      isPicked,
      look: {
        class: ['ink', { picked: isPicked, faded: isFaded }],
        style: { '--light': light, '--dark': dark },
      },
      line: { d: `M${spots.join('L')}`, 'stroke-dasharray': dashes.join(' ') || undefined },
      dot: `M${end}h0.01`,
      thread: `M${end}L98,${row}H100`,
    }
  }),
)
</script>

<template>
  <section class="paper paper-card spaced" data-test="chart">
    <h2>{{ $t('ledger.chart.title') }}</h2>
    <div class="chart">
      <div class="plot" aria-hidden="true">
        <svg class="fill" viewBox="0 0 100 100" preserveAspectRatio="none">
          <path
            v-for="{ value, y } in layout.ticks"
            :key="value"
            :class="value ? 'grid' : 'zero'"
            :d="`M0,${down(y)}H${PLOT.width}`"
          />
          <g v-for="each in lines" :key="each.user.id" v-bind="each.look">
            <path class="line" v-bind="each.line" />
            <path class="thread" :d="each.thread" />
            <path class="dot" :d="each.dot" />
          </g>
        </svg>
        <span v-for="{ value, y } in layout.ticks" :key="value" :style="{ top: `${down(y)}%` }">
          {{ signed(value) }}
        </span>
      </div>
      <div class="names" role="group" :aria-label="$t('ledger.chart.pick')">
        <button
          v-for="each in lines"
          :key="each.user.id"
          type="button"
          v-bind="each.look"
          :aria-pressed="each.isPicked"
          @click="pickedId = each.isPicked ? null : each.user.id"
        >
          <bdi class="one-line">{{ personName(each.user) }}</bdi>
          <SignedPoints :points="each.points" />
        </button>
      </div>
      <p v-if="chart[0]" class="axis" aria-hidden="true">
        <span>{{ isByRound ? $t('ledger.chart.start') : dayOf(chart[0].at) }}</span>
        <span v-if="isByRound">{{ $t('ledger.chart.lastRound') }}</span>
      </p>
    </div>
    <p class="small-print">
      {{ $t('ledger.chart.pick') }}
      {{ people.length < standings.length ? $t('ledger.chart.some', { n: people.length }) : '' }}
    </p>
    <button
      type="button"
      class="text-button"
      :aria-expanded="showsFigures"
      data-test="chart-figures"
      @click="showsFigures = !showsFigures"
    >
      {{ $t(showsFigures ? 'ledger.chart.hideFigures' : 'ledger.chart.showFigures') }}
    </button>
    <ChartFigures
      v-if="showsFigures"
      :chart="chart"
      :standings="standings"
      :is-by-round="isByRound"
    />
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.1875rem;
}

.chart {
  display: grid;
  grid-template: minmax(13rem, auto) auto / minmax(0, 1fr) 5.25rem;
}

.ink {
  --line: var(--light);
}

[data-theme='dark'] .ink {
  --line: var(--dark);
}

.plot {
  position: relative;
}

svg {
  width: 100%;
  height: 100%;
  overflow: visible;
}

path {
  fill: none;
  stroke: var(--line);
  stroke-linecap: round;
  stroke-linejoin: round;
  vector-effect: non-scaling-stroke;
}

.grid {
  stroke: var(--rule);
}

.zero {
  stroke: var(--ink-soft);
}

.line {
  stroke-width: 2.5px;
}

.picked .line {
  stroke-width: 4px;
}

.dot {
  stroke-width: 9px;
}

.thread {
  opacity: 0.6;
}

g.faded {
  opacity: 0.18;
}

.plot span,
.axis {
  color: var(--ink-soft);
  font-size: 0.75rem;
  font-variant-numeric: tabular-nums;
}

.plot span {
  position: absolute;
  left: 0;
  line-height: 1.3;
  text-shadow:
    0 0 2px var(--paper),
    0 0 2px var(--paper);
  transform: translateY(-100%);
}

.axis {
  display: flex;
  justify-content: space-between;
  margin-right: 14%;
}

/* Each name has an equal share of the height, in whose middle its thread ends. */
.names {
  display: grid;
  grid-auto-rows: 1fr;
  grid-template-columns: minmax(0, 1fr);
  align-items: center;
}

.names button {
  display: flex;
  flex-direction: column;
  justify-content: center;
  min-height: var(--touch);
  margin: 1px 0;
  padding: 0 0.125rem 0 0.375rem;
  border-left: 4px solid var(--line);
  border-radius: 0.25rem;
  font-size: 0.875rem;
  line-height: 1.2;
  text-align: left;
}

.names .picked {
  background: var(--paper-raised);
  box-shadow: 0 0 0 2px var(--line);
}
</style>
