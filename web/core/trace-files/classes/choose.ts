/** Picks the field that gives the classes, and asks where fields disagree. */
import { TraceError } from '../bytes.ts';
import type { Answer } from '../capture.ts';
import { Question } from '../faults.ts';
import { listed } from '../messages.ts';
import { namesClasses, namesCompanion } from '../names.ts';
import { affinityOf } from './affinity.ts';
import { fits } from './byField.ts';
import type { Offer } from './offers.ts';
import type { Setting } from './setting.ts';
import { ManyValues, splitBy } from './split.ts';

/** Fields are tried on this many traces, so that only the chosen one is read through. */
const TRIAL_TRACES = 4096;
const MOST_TRIALS = 64;
/** A value that is rarer than this has repeated by accident. */
const SMALLEST_SHARE = 0.02;

export const CLASS_OPTIONS =
  '--labels FILE, --label-field NAME, --alternate fixed, or --fixed FILE --random FILE';

export const isNamed = ({ field, beside }: Offer): boolean =>
  namesClasses(beside?.name ?? '') ||
  ((field.name !== 'labels' || !beside) && namesClasses(field.name));

const isVague = (label: string): boolean =>
  /group|flag/i.test(label) && !/label|class|fixed/i.test(label);

/** Equal for equal or opposite splits. */
export const signatureOf = (classes: Uint8Array): string =>
  classes
    .subarray(0, TRIAL_TRACES)
    .map((each) => each ^ (classes[0] ?? 0))
    .join('');

/** Those that split the traces, with their signatures. */
export async function tried(
  offers: Offer[],
  count: number,
  inFull = false,
): Promise<Map<Offer, string>> {
  const splits = new Map<Offer, string>();
  for (const offer of offers.slice(0, MOST_TRIALS)) {
    // Labels may be sorted, so that the first traces are all of one class.
    const wanted = inFull || isNamed(offer) ? count : Math.min(count, TRIAL_TRACES);
    try {
      const { classes } = await splitBy(
        offer.field,
        Math.min(wanted, offer.field.count),
        offer.label,
      );
      const share = classes.reduce((sum, each) => sum + each, 0) / classes.length;
      if (Math.min(share, 1 - share) < SMALLEST_SHARE && !isNamed(offer)) continue;
      splits.set(offer, signatureOf(classes));
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
    }
  }
  return splits;
}

export const answerOf = ({ label, choice }: Offer): Answer => ({
  label: `Take them from ${label}`,
  choices: { classes: choice },
});

function disagreement(offers: Offer[]): Question {
  return new Question(
    'classes',
    `The traces can be split in different ways, by ${listed(offers.map(({ label }) => label))}. Choose one.`,
    { options: CLASS_OPTIONS, answers: offers.map(answerOf) },
  );
}

/** Those that go with the chosen traces rather than with others, the closest only. */
function closest(offers: Offer[], { contrasts }: Setting): Offer[] {
  const scores = offers.map(({ field, beside }) =>
    affinityOf(`${beside?.name ?? ''}/${field.name}`, contrasts),
  );
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  const near = offers.filter((_, at) => scores[at] === best);
  return near.some(isNamed) ? near : offers.filter((_, at) => (scores[at] ?? 0) >= 0);
}

/** Whether labels that do not split the traces were meant to, so that no other field may stand in. */
async function isMeant(offer: Offer, setting: Setting): Promise<boolean> {
  if (!/label|class/i.test(offer.label) || offer.field.count < setting.traces.traceCount / 2)
    return false;
  const count = Math.min(offer.field.count, setting.traces.traceCount);
  const fault: unknown = await splitBy(offer.field, count, offer.label).catch(
    (error: unknown) => error,
  );
  return !(fault instanceof ManyValues);
}

/** Undefined if none looks like classes. The result may still fail, with the most helpful message. */
export async function bestOffer(all: Offer[], setting: Setting): Promise<Offer | undefined> {
  const { traceCount, turnedCount } = setting.traces;
  const offers = closest(all, setting);
  const [named, unnamed] = [offers.filter(isNamed), offers.filter((offer) => !isNamed(offer))];
  const fitting = (offer: Offer): boolean => fits(offer, setting);
  const [only] = offers;
  if (only && offers.length === 1 && isNamed(only)) return only;

  let splits = await tried(named.filter(fitting), traceCount);
  if (splits.size === 0) {
    for (const offer of named) if (await isMeant(offer, setting)) return offer;
    splits = await tried(unnamed.filter(fitting), traceCount);
  }
  // A `group` or a `flag` may be anything, so it does not outrank a fixed plaintext.
  if ([...splits.keys()].every(({ label }) => isVague(label))) {
    const inputs = unnamed.filter((offer) => fitting(offer) && namesCompanion(offer.field.name));
    splits = new Map([...splits, ...(await tried(inputs, traceCount))]);
  }
  if (new Set(splits.values()).size > 1) throw disagreement([...splits.keys()]);
  const [best] = splits.keys();
  if (best) return best;

  const misfits = [...named, ...unnamed].filter((offer) => !fitting(offer));
  const turned = misfits.filter(({ field }) => field.count === turnedCount);
  const [otherWay] = (await tried(turned, turnedCount ?? 0)).keys();
  // Labels that are too few or too many are the fault to name, whatever their file is called.
  const besides = misfits.filter(({ beside }) => beside);
  const [tooFew] = otherWay ? [] : (await tried(besides, TRIAL_TRACES)).keys();
  return otherWay ?? named.find(fitting) ?? named[0] ?? tooFew;
}
