export interface News {
  id: string
  /** The key of a message, and what fills it in. */
  key: string
  values?: Record<string, string | number>
  /** It tells of a moment, and so does not stop being true. */
  isPast?: boolean
  /** The owner can answer it by having people take turns. */
  offersTurns?: boolean
}
