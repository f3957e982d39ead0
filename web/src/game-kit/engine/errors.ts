/** The ways in which the rules refuse. Each message names the cause, in English. */

export class InvalidConfig extends Error {
  override name = 'InvalidConfig'
}

export class IllegalAction extends Error {
  override name = 'IllegalAction'
}

/** The player has no legal action at all just now. */
export class OutOfTurn extends IllegalAction {
  override name = 'OutOfTurn'
}
