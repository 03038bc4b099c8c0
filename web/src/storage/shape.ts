/** Checks on stored data. Each gives the value with its type, or throws what is wrong with it. */

export type Reader<Value> = (value: unknown) => Value;

function expect(holds: boolean, kind: string): asserts holds {
  if (!holds) throw new Error(`expected ${kind}`);
}

export function text(value: unknown): string {
  expect(typeof value === "string", "text");
  return value;
}

export function count(value: unknown): number {
  expect(typeof value === "number" && value >= 0 && value <= Number.MAX_SAFE_INTEGER, "a number");
  return value;
}

export function fields(value: unknown): Record<string, unknown> {
  expect(typeof value === "object" && value !== null && !Array.isArray(value), "an object");
  return value as Record<string, unknown>;
}

export function oneOf<const Value>(value: unknown, ...allowed: Value[]): Value {
  const found = allowed.find((candidate) => candidate === value);
  expect(found !== undefined, allowed.join(" or "));
  return found;
}

export function matching(value: unknown, pattern: RegExp, kind: string): string {
  expect(pattern.test(text(value)), kind);
  return text(value);
}

export function optional<Value>(value: unknown, read: Reader<Value>): Value | undefined {
  return value === undefined ? undefined : read(value);
}

export function eachField<Value>(
  value: unknown,
  read: (value: unknown, key: string) => Value,
): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields(value)).map(([key, item]) => [key, read(item, key)]));
}

/** The fields of something stored, if this release can read its version. */
export function versioned(value: unknown, known: number): Record<string, unknown> {
  const all = fields(value);
  if (count(all.version) > known) throw new Error(`it is version ${all.version}, newer than this game reads`);
  oneOf(all.version, known);
  return all;
}
