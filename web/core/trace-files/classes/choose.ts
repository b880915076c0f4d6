/** Picks the field that gives the classes, and asks where fields disagree. */
import { TraceError } from '../bytes.ts';
import { countRandom } from '../capture.ts';
import type { Answer } from '../capture.ts';
import { Question } from '../errors.ts';
import { listed } from '../messages.ts';
import { suggestsClasses, suggestsCompanion } from '../names.ts';
import { nameMatchScore } from './nameMatch.ts';
import { fits } from './byField.ts';
import type { LabelCandidate } from './candidates.ts';
import type { ClassContext } from './context.ts';
import { ManyValues, splitBy } from './split.ts';

/** Fields are tried on this many traces, so that only the chosen field is read in full. */
const TRIAL_TRACES = 4096;
const MAX_TRIALS = 64;
/** A value that is rarer than this has repeated by accident. */
const SMALLEST_SHARE = 0.02;

export const CLASS_OPTIONS =
  '--labels FILE, --label-field NAME, --alternate fixed, or --fixed FILE --random FILE';

export const hasClassName = ({ field, sidecar }: LabelCandidate): boolean =>
  suggestsClasses(sidecar?.name ?? '') ||
  ((field.name !== 'labels' || !sidecar) && suggestsClasses(field.name));

const isVague = (label: string): boolean =>
  /group|flag/i.test(label) && !/label|class|fixed/i.test(label);

/** A string that is equal for two splits that agree, or that agree once the classes are swapped. */
export const signatureOf = (classes: Uint8Array): string =>
  classes
    .subarray(0, TRIAL_TRACES)
    .map((each) => each ^ (classes[0] ?? 0))
    .join('');

/** The candidates that split the traces in two, with the signature of each split. */
export async function trySplits(
  candidates: LabelCandidate[],
  count: number,
  inFull = false,
): Promise<Map<LabelCandidate, string>> {
  const splits = new Map<LabelCandidate, string>();
  for (const candidate of candidates.slice(0, MAX_TRIALS)) {
    // Labels may be sorted, so that the first traces are all of one class.
    const wanted = inFull || hasClassName(candidate) ? count : Math.min(count, TRIAL_TRACES);
    try {
      const { classes } = await splitBy(
        candidate.field,
        Math.min(wanted, candidate.field.count),
        candidate.label,
      );
      const share = countRandom(classes) / classes.length;
      if (Math.min(share, 1 - share) < SMALLEST_SHARE && !hasClassName(candidate)) continue;
      splits.set(candidate, signatureOf(classes));
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
    }
  }
  return splits;
}

export const answerOf = ({ label, choice }: LabelCandidate): Answer => ({
  label: `Take them from ${label}`,
  choices: { classes: choice },
});

function disagreement(candidates: LabelCandidate[]): Question {
  return new Question(
    'classes',
    `The traces can be split in different ways, by ${listed(candidates.map(({ label }) => label))}. Choose one.`,
    { options: CLASS_OPTIONS, answers: candidates.map(answerOf) },
  );
}

/** Drops the candidates whose names match other traces better, and prefers the best matches. */
function closest(candidates: LabelCandidate[], { contrasts }: ClassContext): LabelCandidate[] {
  const scores = candidates.map(({ field, sidecar }) =>
    nameMatchScore(`${sidecar?.name ?? ''}/${field.name}`, contrasts),
  );
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  const near = candidates.filter((_, at) => scores[at] === best);
  return near.some(hasClassName) ? near : candidates.filter((_, at) => (scores[at] ?? 0) >= 0);
}

/**
 * Whether a field that fails to split the traces is clearly meant as their labels. Its error is
 * then reported, and no other field is used in its place.
 */
async function isMeantAsLabels(candidate: LabelCandidate, context: ClassContext): Promise<boolean> {
  if (
    !/label|class/i.test(candidate.label) ||
    candidate.field.count < context.traces.traceCount / 2
  )
    return false;
  const count = Math.min(candidate.field.count, context.traces.traceCount);
  const fault: unknown = await splitBy(candidate.field, count, candidate.label).catch(
    (error: unknown) => error,
  );
  return !(fault instanceof ManyValues);
}

/** Undefined if none looks like classes. If none works, this is the one whose error helps most. */
export async function bestCandidate(
  all: LabelCandidate[],
  context: ClassContext,
): Promise<LabelCandidate | undefined> {
  const { traceCount, transposedCount } = context.traces;
  const candidates = closest(all, context);
  const [named, unnamed] = [
    candidates.filter(hasClassName),
    candidates.filter((candidate) => !hasClassName(candidate)),
  ];
  const fitting = (candidate: LabelCandidate): boolean => fits(candidate, context);
  const [only] = candidates;
  if (only && candidates.length === 1 && hasClassName(only)) return only;

  let splits = await trySplits(named.filter(fitting), traceCount);
  if (splits.size === 0) {
    for (const candidate of named) if (await isMeantAsLabels(candidate, context)) return candidate;
    splits = await trySplits(unnamed.filter(fitting), traceCount);
  }
  // A `group` or a `flag` may be anything, so it does not outrank a fixed plaintext.
  if ([...splits.keys()].every(({ label }) => isVague(label))) {
    const inputs = unnamed.filter(
      (candidate) => fitting(candidate) && suggestsCompanion(candidate.field.name),
    );
    splits = new Map([...splits, ...(await trySplits(inputs, traceCount))]);
  }
  if (new Set(splits.values()).size > 1) throw disagreement([...splits.keys()]);
  const [best] = splits.keys();
  if (best) return best;

  const misfits = [...named, ...unnamed].filter((candidate) => !fitting(candidate));
  const transposed = misfits.filter(({ field }) => field.count === transposedCount);
  const [otherWay] = (await trySplits(transposed, transposedCount ?? 0)).keys();
  // Labels of the wrong count are the error to report, whatever their file is called.
  const besides = misfits.filter(({ sidecar }) => sidecar);
  const [tooFew] = otherWay ? [] : (await trySplits(besides, TRIAL_TRACES)).keys();
  return otherWay ?? named.find(fitting) ?? named[0] ?? tooFew;
}
