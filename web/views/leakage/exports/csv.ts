/** A result as a table, one row for each sample. */
import type { NamedResult } from '../../../ui/plots/lanes.ts';

const ROWS_PER_PART = 2000;

/** A leading apostrophe keeps a spreadsheet from running the text as a formula. */
export function textCell(text: string): string {
  const inert = /^\s*[=+\-@＝＋－＠]|^[\t\r]/.test(text) ? `'${text}` : text;
  // Where the list separator is a semicolon, a spreadsheet ignores these quotes and splits there.
  return `"${inert.replaceAll('"', '""').replace(/([;\t\r\n]\s*)(?=[=+\-@"])/g, "$1'")}"`;
}

/** In parts, since a million rows are too long for one string. Undefined values are empty. */
export function* csvParts({ name, provenance, result }: NamedResult): Generator<string> {
  const columns: [string, ArrayLike<number>][] = [];
  for (const { order, t, degreesOfFreedom, p, halves, confirmed } of result.orders) {
    const flags = new Uint8Array(result.sampleCount);
    for (const sample of confirmed) flags[sample - result.firstSample] = 1;
    columns.push(
      [`t${order}`, t],
      [`df${order}`, degreesOfFreedom],
      [`p${order}`, p],
      [`t${order}_first_half`, halves[0]],
      [`t${order}_second_half`, halves[1]],
      [`confirmed${order}`, flags],
    );
  }
  columns.push(
    ['mean_fixed', result.mean[0]],
    ['mean_random', result.mean[1]],
    ['variance_fixed', result.variance[0]],
    ['variance_random', result.variance[1]],
    ['snr', result.snr],
  );

  // The byte order mark makes Excel read the name as UTF-8.
  yield `\ufeffsample,${columns.map(([title]) => title).join()},source,result\r\n`;
  const ending = `,${provenance},${textCell(name)}\r\n`;
  for (let first = 0; first < result.sampleCount; first += ROWS_PER_PART) {
    let part = '';
    for (let row = first; row < Math.min(result.sampleCount, first + ROWS_PER_PART); row++) {
      const cells = columns.map(([, values]) => (Number.isNaN(values[row]) ? '' : values[row]));
      part += `${result.firstSample + row},${cells.join()}${ending}`;
    }
    yield part;
  }
}
