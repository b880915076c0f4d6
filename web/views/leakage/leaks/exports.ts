/** A study's numbers as files. */
import { valueJsonText } from '../../../core/statistics/by-value/result.ts';
import type { LeaksStudy } from './definition.ts';
import { symbolOf } from './lanes.ts';

const ROWS_AT_ONCE = 2000;

/** As the command prints it. */
export function jsonParts({ name, result, options, record, inputs }: LeaksStudy): Iterable<string> {
  const { question, key, sampleRate } = options;
  const { samples, traces, align, steps } = record.settings;
  const source = record.provenance === 'source unknown' ? undefined : record.provenance;
  const settings = { samples, traces, align, steps, sampleRate };
  const read = { name, source, settings, inputs, manifest: record.manifest, key };
  return valueJsonText(result, question, read, { curves: true });
}

/** A row for each sample. The headings hold none of the user's text. */
export function* csvParts(study: LeaksStudy): Generator<string> {
  const { variables, tested } = study.result;
  const { start, end } = tested.samples;
  yield `sample,${variables.map(({ name }) => `${symbolOf(study)} of ${name}`).join()}\n`;
  const cell = (value = NaN): string => (Number.isNaN(value) ? '' : String(value));
  for (let first = start; first < end; first += ROWS_AT_ONCE) {
    const samples = Array.from(
      { length: Math.min(ROWS_AT_ONCE, end - first) },
      (_, row) => first + row,
    );
    yield samples
      .map(
        (sample) =>
          `${sample},${variables.map(({ curve }) => cell(curve[sample - start])).join()}\n`,
      )
      .join('');
  }
}
