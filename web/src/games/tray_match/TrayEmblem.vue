<template>
  <svg viewBox="0 0 36 28" aria-hidden="true">
    <g v-for="at in ['3 11', '19 11', '11 1']" :key="at" :transform="`translate(${at})`">
      <rect width="14" height="16" rx="3" fill="#2e9670" stroke="#0b2d26" />
      <rect width="14" height="13.5" rx="3" fill="#fffcf3" />
      <path d="M7 2.5 11 7l-4 4.5L3 7z" fill="#b52c1b" />
    </g>
  </svg>
</template>
