/** What the plot shows about a set of designs, in figures and in words. */
import type { Design } from '../../../hdl/catalogue.ts';
import { ROUNDS } from '../../../hdl/designs/design.ts';
import { frontier, ranked } from '../frontier.ts';
import { brokenBounds, isEligible, isLimited, survives } from '../limits.ts';
import type { Limits } from '../limits.ts';
import { withUnit } from '../metrics.ts';
import type { Metric } from '../metrics.ts';
import type { Point } from '../points.ts';

export interface Outcome {
  points: readonly Point[];
  x: Metric;
  y: Metric;
  limits: Limits;
  /** Among the designs with the protection and rounds asked for. */
  frontier: Point[];
  /** Best in `y` first. */
  survivors: Point[];
}

export function outcomeOf(points: readonly Point[], x: Metric, y: Metric, limits: Limits): Outcome {
  const eligible = points.filter(({ design }) => isEligible(design, limits));
  const survivors = ranked(
    points.filter((point) => survives(point, limits)),
    y,
    x,
  );
  return { points, x, y, limits, frontier: frontier(eligible, x, y), survivors };
}

export function coordinates({ figures }: Point, { x, y }: Outcome): string {
  return [...new Set([x, y])].map((metric) => withUnit(metric, figures[metric.id])).join(', ');
}

/** The design whose worst broken bound is broken by the least factor. */
function nearestMiss({ points, limits }: Outcome): string {
  const [nearest] = points
    .filter(({ design }) => isEligible(design, limits))
    .map((point) => {
      const broken = brokenBounds(point, limits.bounds);
      const factors = broken.map(({ metric, value }) =>
        Math.abs(Math.log(point.figures[metric.id] / value)),
      );
      return { point, broken, miss: Math.max(...factors) };
    })
    .sort((a, b) => a.miss - b.miss);
  if (!nearest) return '';
  const { point, broken } = nearest;
  const figures = broken.map(({ metric }) => withUnit(metric, point.figures[metric.id]));
  return ` The nearest is ${point.design.id}, with ${figures.slice(0, 2).join(' and ')}.`;
}

/** Says which cipher they run, unless every design plotted runs ChaCha20. */
function competitors({ points, survivors }: Outcome): string {
  const [rounds, ...others] = new Set(survivors.map(({ design }) => design.rounds));
  if (others.length > 0) return `${survivors.length} designs with unlike numbers of rounds`;
  const usual = points.every(({ design }) => design.rounds === ROUNDS);
  return `${survivors.length} ${usual ? '' : `ChaCha${rounds} `}designs`;
}

export function verdict(outcome: Outcome): string {
  const { points, survivors, limits } = outcome;
  const [best] = survivors;
  if (points.length === 0) return 'No design has been measured.';
  if (best && !isLimited(limits)) {
    const count = outcome.frontier.length;
    return `Of ${competitors(outcome)}, ${count === 1 ? 'one is' : `${count} are`} on the frontier: no other is better on both axes.`;
  }
  if (!best) return `No design survives.${nearestMiss(outcome)}`;
  const figures = coordinates(best, outcome);
  return survivors.length === 1
    ? `Only ${best.design.id} survives: ${figures}.`
    : `${survivors.length} designs survive. The best is ${best.design.id}: ${figures}.`;
}

/** What a rival leaves undone, which neither axis shows. */
function shortcut(rival: Design, beaten: Design): string {
  if (beaten.family === 'aead') return ', which does not authenticate';
  return rival.rounds < beaten.rounds ? `, which has only ${rival.rounds} rounds` : '';
}

export function standing(point: Point, outcome: Outcome): string {
  const opening = `${point.design.id}: ${coordinates(point, outcome)}.`;
  if (point.design.rounds < outcome.limits.rounds)
    return `${opening} With only ${point.design.rounds} rounds, it is not ranked.`;
  if (!survives(point, outcome.limits)) return `${opening} It is outside the limits.`;
  if (outcome.frontier.includes(point)) return `${opening} It is on the frontier.`;
  const rival = outcome.frontier.findLast(
    (other) => !frontier([point, other], outcome.x, outcome.y).includes(point),
  );
  const proviso = rival ? shortcut(rival.design, point.design) : '';
  return `${opening} It is beaten by ${rival?.design.id ?? 'another'}${proviso}.`;
}
