<template>
  <svg viewBox="0 0 36 28" aria-hidden="true">
    <g transform="rotate(-10 12 14)">
      <rect x="4" y="3" width="16" height="22" rx="3" fill="#22304f" stroke="#dcb765" />
      <circle cx="12" cy="14" r="3.5" fill="none" stroke="#dcb765" />
    </g>
    <g transform="rotate(12 25 17)">
      <rect x="17" y="9" width="16" height="16" rx="3.5" fill="#fffcf3" />
      <circle cx="21.2" cy="13.2" r="1.5" fill="#2a2118" />
      <circle cx="25" cy="17" r="1.9" fill="#b52c1b" />
      <circle cx="28.8" cy="20.8" r="1.5" fill="#2a2118" />
    </g>
  </svg>
</template>
