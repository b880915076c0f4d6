/** `{name}` stands for a value that is drawn for each student. */

export type Values = Readonly<Record<string, string | number>>;

const PLACEHOLDER = /\{([a-z][a-zA-Z\d]*)\}/g;

/** The names that appear in any text within `data`. */
export function placeholdersIn(data: unknown): string[] {
  if (typeof data === 'string')
    return [...new Set(Array.from(data.matchAll(PLACEHOLDER), ([, name = '']) => name))];
  if (typeof data !== 'object' || data === null) return [];
  return [...new Set(Object.values(data).flatMap(placeholdersIn))];
}

/** A name with no value is left as it is. */
export function filledText(text: string, values: Values): string {
  return text.replace(PLACEHOLDER, (found, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : found,
  );
}

/** A field that is only a placeholder takes the value's own type, so a number stays a number. */
export function filledData(data: unknown, values: Values): unknown {
  if (typeof data === 'string')
    return (
      Object.entries(values).find(([name]) => data === `{${name}}`)?.[1] ?? filledText(data, values)
    );
  if (Array.isArray(data)) return data.map((item) => filledData(item, values));
  if (typeof data !== 'object' || data === null) return data;
  return Object.fromEntries(
    Object.entries(data).map(([field, item]) => [field, filledData(item, values)]),
  );
}
