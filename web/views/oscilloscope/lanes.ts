/** Acquisitions as the plots draw them. */
import { classLanes, halfLanes, orderLanes, tLane } from '../../ui/plots/lanes.ts';
import type { Curve, Lane, NamedResult } from '../../ui/plots/lanes.ts';
import { countOffsetText } from '../../core/power/captions.ts';
import { CLASS_NAMES } from '../../core/statistics/captions.ts';
import type { Assessment } from '../../core/power/experiment.ts';
import { startOfCycle } from '../../core/power/positions.ts';
import type { Order } from '../../core/statistics/result.ts';
import { counted } from '../../core/text/numbers.ts';
import type { Plot } from './params.ts';
import type { Acquisition } from '../../hardware/acquisitions/useAcquisitions.ts';
import { nameOf, notesOf, testOf } from './captions.ts';

/** The threshold that is drawn until there is a result. */
const USUAL_THRESHOLD = 4.5;

export function named(acquisition: Acquisition, { result }: Assessment): NamedResult {
  return { name: nameOf(acquisition), provenance: 'simulated', result };
}

function roundEnds({ description }: Assessment): number[] {
  return description.roundEnds.map(({ cycle }) => startOfCycle(description, cycle + 1) - 1);
}

/** One of Figure 21's panels, which is empty until its acquisition has a result. */
export function panelLane(title: string, acquisition: Acquisition | undefined, order: Order): Lane {
  const [assessment, test] = [acquisition?.assessment, testOf(acquisition, order)];
  const notes = acquisition ? notesOf(acquisition, order) : [];
  if (!acquisition || !assessment || !test) {
    const band = { threshold: USUAL_THRESHOLD, corrected: USUAL_THRESHOLD, confirmed: [] };
    return { title, provenance: 'simulated', unit: 't', notes, curves: [], test: band };
  }
  const length = counted(assessment.description.cycleCount, 'cycle');
  return {
    ...tLane(named(acquisition, assessment), `${title}, ${length}`, test),
    notes,
    held: !assessment.description.sampling,
  };
}

function powerLanes(acquisition: Acquisition, assessment: Assessment): Lane[] {
  const { firstSample, classCounts } = assessment.result;
  const curves = assessment.examples.flatMap((values, side): Curve[] =>
    values ? [{ values, firstSample, tone: CLASS_NAMES[side as 0 | 1] }] : [],
  );
  const title = curves.length > 1 ? 'The first trace of each class' : 'The first trace';
  const { model, probe } = acquisition.experiment.setup;
  const count = model === 'weight' ? 'bits that are high' : 'transitions';
  const unit = probe
    ? `the converter’s ${probe.bits}-bit readings`
    : count + countOffsetText(assessment.description);
  const moments = classLanes(named(acquisition, assessment))
    .slice(0, 2)
    .map((lane) => ({ ...lane, curves: lane.curves.filter((_, side) => classCounts[side]) }));
  const lanes: Lane[] = [{ title, provenance: 'simulated', notes: [unit], curves }, ...moments];
  if (acquisition.experiment.setup.campaign !== 'attack') return lanes;
  // A class's colour means nothing where there is only one.
  return lanes.map((lane) => ({
    ...lane,
    curves: lane.curves.map((curve) => ({ ...curve, tone: 'ink' })),
  }));
}

export function designLanes(
  plot: Plot,
  acquisition: Acquisition,
  assessment: Assessment,
  order: Order,
): Lane[] {
  const result = named(acquisition, assessment);
  const lanes =
    plot === 'power'
      ? powerLanes(acquisition, assessment)
      : plot === 'halves'
        ? halfLanes(result, order)
        : orderLanes(result).map((lane, index) => ({
            ...lane,
            notes: notesOf(acquisition, (index + 1) as Order),
          }));
  const held = !assessment.description.sampling;
  return lanes.map((lane) => ({ ...lane, held, dividers: roundEnds(assessment) }));
}
