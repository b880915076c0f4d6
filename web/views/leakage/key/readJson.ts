/** A key recovery from the JSON that the page exports or the `cpa` command prints. */
import * as z from 'zod/mini';
import { KEY_FORMAT } from '../../../core/statistics/recovery/json.ts';
import { checked, checkVersion, maybe, range } from '../saved/schemas.ts';
import { studyFields, studyJson } from '../studies/readJson.ts';
import type { Study } from '../studies/store.ts';
import { KEY_STUDY } from './definition.ts';

const VERSION = 1;

const curve = maybe(z.array(z.number()));

/** The stored study's own schema checks the rest. */
const schema = z.extend(studyJson, {
  samples: range,
  parts: z.array(z.looseObject({ correlations: curve, other_guesses: curve })),
});

export function readKeyJson(json: unknown, fileName: string): Omit<Study, 'id'> {
  checkVersion(json, KEY_FORMAT, VERSION);
  const read = checked(schema, json);
  const sampleCount = read.samples.end - read.samples.start;
  const curves = read.parts.map(({ correlations, other_guesses: others }) => {
    if (!correlations) throw new Error('It has no curves. Save it again with --curves.');
    if ([correlations, others ?? correlations].some(({ length }) => length !== sampleCount))
      throw new Error('One of its curves has the wrong length.');
    return { guess: Float32Array.from(correlations), others: Float32Array.from(others ?? []) };
  });
  const result = {
    ...{ ...read, curves, sampleCount },
    lastRoundKey: read.last_round_key,
    inverted: read.polarity === 'inverted',
    traceCount: read.traces,
    firstSample: read.samples.start,
    parts: read.parts.map((part) => ({ ...part, hex: part.guess })),
    guessCount: read.ranked_among,
    ranksKnownKey: read.ranked === 'known key',
  };
  const options = { target: read.target, sampleRate: read.settings.sampleRate };
  return {
    ...checked(KEY_STUDY.stored, { options, result }),
    kind: 'key',
    ...studyFields(read, fileName),
  };
}
