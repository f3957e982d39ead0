/** With more seats than this, their list may have to scroll. */
export const MOST_SEATS_IN_SIGHT = 4
