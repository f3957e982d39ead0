/** Seconds for a turn. */
export const CLOCKS = ['15', '30', '60', '0']
/** Not `instant`, where a wait would tell the others that someone could claim. */
export const PACES = ['natural', 'brisk'] as const
