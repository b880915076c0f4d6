/** A study from the JSON that the page exports or the `snr` command prints. */
import * as z from 'zod/mini';
import { VALUE_FORMAT } from '../../../core/statistics/by-value/result.ts';
import { lengthOf } from '../../../core/trace-files/container.ts';
import { checked, checkVersion, count, maybe, range } from '../saved/schemas.ts';
import { studyFields, studyJson } from '../studies/readJson.ts';
import type { Study } from '../studies/store.ts';
import { LEAKS_DEFINITION } from './definition.ts';

const VERSION = 1;

const figure = z.pipe(
  z.union([z.number(), z.null(), z.enum(['Infinity', '-Infinity'])]),
  z.transform((value) => Number(value ?? NaN)),
);
const outcome = z.pipe(
  z.string(),
  z.transform((text) => (text === 'not_detected' ? 'notDetected' : text)),
);
const curves = { snr: maybe(z.array(figure)), t: maybe(z.array(figure)) };

/** The stored study's own schema checks the rest. */
const schema = z.extend(studyJson, {
  outcome,
  tested: z.looseObject({ samples: range }),
  variables: z.array(
    z.looseObject({
      outcome,
      threshold: figure,
      peak: maybe(
        z.object({ sample: count, p: figure, snr: z.optional(figure), t: z.optional(figure) }),
      ),
      means_at_peak: z.array(figure),
      ...curves,
    }),
  ),
});

export function readLeaksJson(json: unknown, fileName: string): Omit<Study, 'id'> {
  checkVersion(json, VALUE_FORMAT, VERSION);
  const read = checked(schema, json);
  const variables = read.variables.map(({ snr, t, peak, ...variable }) => {
    const curve = snr ?? t;
    if (!curve) throw new Error('It has no curves. Save it again without --no-curves.');
    if (curve.length !== lengthOf(read.tested.samples))
      throw new Error('One of its curves has the wrong length.');
    return {
      ...variable,
      peak: peak && { ...peak, value: peak.snr ?? peak.t },
      means: variable.means_at_peak,
      curve: Float64Array.from(curve),
    };
  });
  const options = { question: read.question, key: read.key, sampleRate: read.settings.sampleRate };
  const study = checked(LEAKS_DEFINITION.stored, { options, result: { ...read, variables } });
  if (study.result.decisive >= variables.length) throw new Error('Its field “decisive” is wrong.');
  return {
    ...study,
    kind: 'leaks',
    ...studyFields(read, fileName),
  };
}
