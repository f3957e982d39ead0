/** Reads JSON that came from outside, taking just what the server's msgspec structs take. */

/** Returns its own copy of the value, or throws a `Misfit`. */
export type Shape<T> = (value: unknown, path: string) => T

class Misfit extends Error {}

function expected(what: string, path: string): never {
  throw new Misfit(`Expected ${what} - at \`${path}\``)
}

/** `what` names the value in the refusal. */
export function parse<T>(
  value: unknown,
  shape: Shape<T>,
  Refusal: new (message: string) => Error,
  what: string,
): T {
  try {
    return shape(value, '$')
  } catch (error) {
    throw error instanceof Misfit ? new Refusal(`Not a valid ${what}: ${error.message}`) : error
  }
}

const shape =
  <T>(what: string, fits: (value: unknown) => boolean): Shape<T> =>
  (value, path) =>
    fits(value) ? (value as T) : expected(what, path)

export const boolean = shape<boolean>('true or false', (value) => typeof value === 'boolean')

export function integer(least = -Infinity, most = Infinity) {
  const bounds = [least > -Infinity && ` from ${least}`, most < Infinity && ` up to ${most}`]
  return shape<number>(
    `a whole number${bounds.filter(Boolean).join('')}`,
    (value) => Number.isSafeInteger(value) && Number(value) >= least && Number(value) <= most,
  )
}

export const positive = (most: number) =>
  shape<number>(
    `a number above 0, up to ${most}`,
    (value) => typeof value === 'number' && value > 0 && value <= most,
  )

/** Half of a character, which UTF-8 cannot carry. */
const LONE_SURROGATE = /[\ud800-\udfff]/u

/** Its length is in code points. */
export const text = (least = 0, most = Infinity) =>
  shape<string>(most < Infinity ? `text of ${least} to ${most} characters` : 'text', (value) => {
    if (typeof value !== 'string' || LONE_SURROGATE.test(value)) return false
    const { length } = [...value]
    return length >= least && length <= most
  })

export const matching = (pattern: RegExp, what: string) =>
  shape<string>(what, (value) => typeof value === 'string' && pattern.test(value))

export const oneOf = <T extends string>(names: readonly T[]) =>
  shape<T>(`one of ${names.join(', ')}`, (value) => names.includes(value as T))

export const listOf =
  <T>(item: Shape<T>): Shape<T[]> =>
  (value, path) =>
    Array.isArray(value)
      ? value.map((each, n) => item(each, `${path}[${n}]`))
      : expected('a list', path)

/** A string is read by `ifText`, and all else by `otherwise`. */
export const textOr =
  <T>(ifText: Shape<string>, otherwise: Shape<T>): Shape<string | T> =>
  (value, path) =>
    (typeof value === 'string' ? ifText : otherwise)(value, path)

/** A field that is null unless it is given. */
export const optional =
  <T>(given: Shape<T>): Shape<T | null> =>
  (value, path) =>
    value === undefined || value === null ? null : given(value, path)

/** A field that is left out unless it is given. */
export const omissible =
  <T>(given: Shape<T>): Shape<T | undefined> =>
  (value, path) =>
    value === undefined ? undefined : given(value, path)

export const withDefault =
  <T>(given: Shape<T>, usual: unknown): Shape<T> =>
  (value, path) =>
    given(value === undefined ? usual : value, path)

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** An object with any keys, as a `Map`, in which `constructor` is a key like any other. */
export const mapOf =
  <T>(key: Shape<string>, item: Shape<T>): Shape<Map<string, T>> =>
  (value, path) =>
    isObject(value)
      ? new Map(Object.entries(value).map(([name, each]) => [key(name, path), item(each, path)]))
      : expected('an object', path)

/** An object with these fields and no others. */
export const struct =
  <T extends object>(fields: { [Name in keyof T]: Shape<T[Name]> }): Shape<T> =>
  (value, path) => {
    if (!isObject(value)) expected('an object', path)
    const names = Object.keys(fields)
    const unknown = Object.keys(value).find((name) => !names.includes(name))
    if (unknown !== undefined) expected(`no field called \`${unknown.slice(0, 40)}\``, path)
    const read = Object.entries<Shape<unknown>>(fields).map(([name, field]) => [
      name,
      field(value[name], `${path}.${name}`),
    ])
    return Object.fromEntries(read.filter(([, each]) => each !== undefined)) as T
  }
