/** Some refusals concern the whole app, whichever request or connection happens to meet them. */
type Listener = (token?: string | null) => void

const listeners = new Map<string, Listener>()

/** Each code has one listener, which is given the token that was refused. */
export function onRefusal(
  code: 'banned' | 'sign_ups_closed' | 'invitation_required',
  listener: Listener,
): void {
  listeners.set(code, listener)
}

export function reportRefusal(code: string, token?: string | null): void {
  listeners.get(code)?.(token)
}
