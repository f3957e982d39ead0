/** Plain shapes, as paths in a square of 40. */
export const OUTLINES: Record<string, string> = {
  heart: 'M20 35C-6 18 8-2 20 11 32-2 46 18 20 35z',
  square: 'M6 6h28v28H6z',
  triangle: 'M20 4 37 34H3z',
  diamond: 'M20 2 35 20 20 38 5 20z',
  star: 'm20 3 5.5 11 12 1.8-8.7 8.5 2 12L20 30.6 9.2 36.3l2-12-8.7-8.5 12-1.8z',
  circle: 'M4 20a16 16 0 1 0 32 0 16 16 0 1 0-32 0z',
  cross: 'M14 4h12v10h10v12H26v10H14V26H4V14h10z',
  moon: 'M22 4a16 16 0 1 0 13.5 22A13 13 0 0 1 22 4z',
}
