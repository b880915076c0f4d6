/** Takes as the plots draw them. */
import { classLanes, halfLanes, orderLanes, tLane } from '../../ui/plots/lanes.ts';
import type { Curve, Lane, NamedResult } from '../../ui/plots/lanes.ts';
import { CLASS_NAMES } from '../../core/statistics/captions.ts';
import type { Outcome } from '../../core/power/assess.ts';
import type { Order } from '../../core/statistics/result.ts';
import { counted } from '../../core/text/numbers.ts';
import type { Plot } from './params.ts';
import type { Take } from './useAcquisitions.ts';
import { nameOf, notesOf, testOf } from './captions.ts';

/** Drawn before there is a result to bring its own. */
const USUAL_THRESHOLD = 4.5;

export function named(take: Take, { result }: Outcome): NamedResult {
  return { name: nameOf(take), provenance: 'simulated', result };
}

function roundEnds({ description }: Outcome): number[] {
  return description.roundEnds.map(({ cycle }) => cycle);
}

/** One of Figure 21's panels, which is empty until its take has a result. */
export function panelLane(title: string, take: Take | undefined, order: Order): Lane {
  const [outcome, test] = [take?.outcome, testOf(take, order)];
  const notes = take ? notesOf(take, order) : [];
  if (!take || !outcome || !test) {
    const band = { threshold: USUAL_THRESHOLD, corrected: USUAL_THRESHOLD, confirmed: [] };
    return { title, provenance: 'simulated', unit: 't', notes, curves: [], test: band };
  }
  const length = counted(outcome.description.sampleCount, 'cycle');
  return { ...tLane(named(take, outcome), `${title}, ${length}`, test), notes, held: true };
}

function powerLanes(take: Take, outcome: Outcome): Lane[] {
  const { firstSample, classCounts } = outcome.result;
  const curves = outcome.examples.flatMap((values, side): Curve[] =>
    values ? [{ values, firstSample, tone: CLASS_NAMES[side as 0 | 1] }] : [],
  );
  const title = curves.length > 1 ? 'The first trace of each class' : 'The first trace';
  const unit = take.experiment.setup.model === 'weight' ? 'bits that are high' : 'transitions';
  const moments = classLanes(named(take, outcome))
    .slice(0, 2)
    .map((lane) => ({ ...lane, curves: lane.curves.filter((_, side) => classCounts[side]) }));
  const lanes: Lane[] = [{ title, provenance: 'simulated', notes: [unit], curves }, ...moments];
  if (take.experiment.setup.campaign !== 'attack') return lanes;
  // A class's colour means nothing where there is only one.
  return lanes.map((lane) => ({
    ...lane,
    curves: lane.curves.map((curve) => ({ ...curve, tone: 'ink' })),
  }));
}

export function designLanes(plot: Plot, take: Take, outcome: Outcome, order: Order): Lane[] {
  const result = named(take, outcome);
  const lanes =
    plot === 'power'
      ? powerLanes(take, outcome)
      : plot === 'halves'
        ? halfLanes(result, order)
        : orderLanes(result).map((lane, index) => ({
            ...lane,
            notes: notesOf(take, (index + 1) as Order),
          }));
  return lanes.map((lane) => ({ ...lane, held: true, dividers: roundEnds(outcome) }));
}
