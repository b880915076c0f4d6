/** A paper's table is kept as text, so that its digits and bounds stay as printed. A gap is empty. */

export function printedRows<const Field extends string>(
  fields: readonly Field[],
  rows: readonly (readonly string[])[],
): Record<Field, string>[] {
  return rows.map(
    (row) =>
      Object.fromEntries(fields.map((field, place) => [field, row[place]])) as Record<
        Field,
        string
      >,
  );
}

/** The number in a cell, which may be a bound such as “< 0.01”. */
export function printedNumber(text: string): number | undefined {
  const digits = /^[<>~ ]*(\d+(?:\.\d+)?)$/.exec(text)?.[1];
  return digits === undefined ? undefined : Number(digits);
}
