/** Checks on what comes out of storage, which anything may have damaged. */

export type Guard<T> = (value: unknown) => value is T;

export const isText: Guard<string> = (value) => typeof value === "string";
export const isFlag: Guard<boolean> = (value) => typeof value === "boolean";
export const isCount: Guard<number> = (value): value is number =>
  typeof value === "number" && Number.isInteger(value) && value >= 0;
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;
export const isDay = (value: unknown): value is string =>
  isText(value) && /^\d{4}-\d\d-\d\d$/.test(value) && !Number.isNaN(Date.parse(value));
export const isDayOrEmpty = (value: unknown): value is string => value === "" || isDay(value);

export const oneOf =
  <const T>(choices: readonly T[]): Guard<T> =>
  (value): value is T =>
    choices.includes(value as T);
export const optional =
  <T>(fits: Guard<T>): Guard<T | undefined> =>
  (value): value is T | undefined =>
    value === undefined || fits(value);
export const listOf =
  <T>(item: Guard<T>, length?: number): Guard<T[]> =>
  (value): value is T[] =>
    Array.isArray(value) &&
    value.length === (length ?? value.length) &&
    Array.from(value).every(item);
export const shape =
  <T>(fields: { [K in keyof Required<T>]: Guard<T[K]> }): Guard<T> =>
  (value): value is T =>
    isRecord(value) &&
    Object.entries<Guard<unknown>>(fields).every(([key, fits]) => fits(value[key]));

/** The items of a stored list that are sound. A damaged one does not cost the others. */
export const soundItems = <T>(stored: unknown, fits: Guard<T>): T[] =>
  Array.isArray(stored) ? stored.filter(fits) : [];

/** Reads an object, and takes from `defaults` the fields that an earlier release did not write. */
export const withDefaults =
  <T>(defaults: Partial<T>, fits: Guard<T>) =>
  (stored: unknown): T | undefined => {
    const whole = isRecord(stored) ? { ...defaults, ...stored } : undefined;
    return fits(whole) ? whole : undefined;
  };
