/** Picks the field that gives the classes, and checks that it fits the traces. */
import { counted, formatNumber } from '../../ui/numbers.ts';
import { TraceError } from '../bytes.ts';
import { Question } from '../faults.ts';
import { listed } from '../messages.ts';
import { namesClasses } from '../names.ts';
import type { Offer, Setting } from './offers.ts';
import { splitBy } from './split.ts';
import type { Split } from './split.ts';

/** Fields are tried on this many traces, so that only the chosen one is read through. */
const TRIAL_TRACES = 4096;
const MOST_TRIALS = 64;
/** A value that is rarer than this has repeated by accident. */
const SMALLEST_SHARE = 0.02;

export const CLASS_OPTIONS =
  '--labels FILE, --label-field NAME, --alternate fixed, or --fixed FILE --random FILE';

function fits({ field }: Offer, { traces }: Setting): boolean {
  const spare = field.count - traces.traceCount;
  return spare === 0 || (spare > 0 && traces.labelsMayOutnumber);
}

function tracesName({ traces }: Setting): string {
  const files = new Set(traces.sources);
  return files.size === 1
    ? `${traces.sources[0]?.path} has`
    : `the ${formatNumber(files.size)} files have`;
}

function mismatch(offer: Offer, setting: Setting): Question {
  const { traces, spec } = setting;
  const text = `${offer.label} has ${counted(offer.field.count, 'label')}, but ${tracesName(setting)} ${counted(traces.traceCount, 'trace')}.`;
  if (offer.field.count !== traces.turnedCount) return new Question('classes', text);
  const lines = spec.transpose ? 'rows' : 'columns';
  return new Question('orientation', `${text} They would agree if ${lines} were the traces.`);
}

export async function splitByOffer(offer: Offer, setting: Setting): Promise<Split> {
  if (!fits(offer, setting)) throw mismatch(offer, setting);
  return splitBy(offer.field, setting.traces.traceCount, offer.label, setting.spec.swap);
}

/** Those that split the traces, each with a text that is equal for equal or opposite splits. */
async function tried(offers: Offer[], count: number): Promise<Map<Offer, string>> {
  const splits = new Map<Offer, string>();
  for (const offer of offers.slice(0, MOST_TRIALS)) {
    try {
      const { classes } = await splitBy(offer.field, Math.min(count, TRIAL_TRACES), offer.label);
      const share = classes.reduce((sum, each) => sum + each, 0) / classes.length;
      if (Math.min(share, 1 - share) < SMALLEST_SHARE) continue;
      splits.set(offer, classes.map((each) => each ^ (classes[0] ?? 0)).join(''));
    } catch (error) {
      if (!(error instanceof TraceError)) throw error;
    }
  }
  return splits;
}

const isNamed = ({ field, series }: Offer): boolean =>
  namesClasses(series?.name ?? '') ||
  ((field.name !== 'labels' || !series) && namesClasses(field.name));

/** Undefined if none looks like classes. The result may still fail, with the most helpful message. */
export async function bestOffer(offers: Offer[], setting: Setting): Promise<Offer | undefined> {
  const { traceCount, turnedCount } = setting.traces;
  const byName = offers.toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a)));
  const fitting = byName.filter((offer) => fits(offer, setting));
  const splits = await tried(fitting, traceCount);
  const named = [...splits.keys()].filter(isNamed);
  const best = named.length > 0 ? named : [...splits.keys()];
  if (new Set(best.map((offer) => splits.get(offer))).size > 1) {
    throw new Question(
      'classes',
      `The traces can be split in different ways, by ${listed(best.map(({ label }) => label))}. Choose one.`,
      CLASS_OPTIONS,
    );
  }
  if (best[0]) return best[0];
  const turned = byName.filter(({ field }) => field.count === turnedCount);
  const [otherWay] = (await tried(turned, turnedCount ?? 0)).keys();
  return otherWay ?? fitting.find(isNamed) ?? byName.find(isNamed);
}
