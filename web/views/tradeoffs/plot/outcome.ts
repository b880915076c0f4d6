/** What the plot shows about a set of designs, in figures and in words. */
import type { Design } from '../../../core/design.ts';
import { ROUNDS } from '../../../../hdl/catalogue/ciphers.ts';
import { briefTitle, nameWithId } from '../../../core/designNames.ts';
import { counted } from '../../../core/text/numbers.ts';
import { frontier, ranked } from '../frontier.ts';
import {
  brokenBounds,
  figureText,
  isEligible,
  isLimited,
  violations,
  meetsLimits,
} from '../limits.ts';
import type { Limits } from '../limits.ts';
import type { Metric } from '../metrics.ts';
import type { DesignPoint } from '../points.ts';

export interface Outcome {
  points: readonly DesignPoint[];
  x: Metric;
  y: Metric;
  limits: Limits;
  /** The frontier of the designs that meet every limit except those on the two axes. */
  frontier: DesignPoint[];
  /** Best in `y` first. */
  withinLimits: DesignPoint[];
  /** The design that the verdict recommends, if there are limits. */
  best: DesignPoint | undefined;
  /**
   * If no design is within the limits, the one that misses its worst limit by the smallest factor.
   */
  nearest: DesignPoint | undefined;
}

function nearestMiss(points: readonly DesignPoint[], limits: Limits): DesignPoint | undefined {
  const miss = (point: DesignPoint): number =>
    Math.max(
      ...brokenBounds(point, limits.bounds).map(({ metric, value }) =>
        Math.abs(Math.log(point.figures[metric.id] / value)),
      ),
    );
  return points
    .filter(({ design }) => isEligible(design, limits))
    .sort((a, b) => miss(a) - miss(b))[0];
}

export function outcomeOf(
  points: readonly DesignPoint[],
  x: Metric,
  y: Metric,
  limits: Limits,
): Outcome {
  const offAxes = {
    ...limits,
    bounds: limits.bounds.filter(({ metric }) => metric.id !== x.id && metric.id !== y.id),
  };
  const withinLimits = ranked(
    points.filter((point) => meetsLimits(point, limits)),
    y,
    x,
  );
  return {
    points,
    x,
    y,
    limits,
    frontier: frontier(
      points.filter((point) => meetsLimits(point, offAxes)),
      x,
      y,
    ),
    withinLimits,
    best: isLimited(limits) ? withinLimits[0] : undefined,
    nearest: withinLimits.length === 0 ? nearestMiss(points, limits) : undefined,
  };
}

/** What the Design panel shows until a design is chosen: the one that the verdict names, if any. */
export function suggested({
  best,
  nearest,
  points,
  withinLimits,
}: Outcome): DesignPoint | undefined {
  return (
    best ?? nearest ?? points.find(({ design }) => design.id === 'comb-4qr') ?? withinLimits[0]
  );
}

export function coordinates(point: DesignPoint, { x, y, limits }: Outcome): string {
  return [...new Set([x, y])].map((metric) => figureText(point, metric, limits)).join(', ');
}

/** Says which cipher they run, unless every design plotted runs ChaCha20. */
function competitors({ points, withinLimits }: Outcome): string {
  const [rounds, ...others] = new Set(withinLimits.map(({ design }) => design.cipher.rounds));
  if (others.length > 0) return `${withinLimits.length} designs with different numbers of rounds`;
  const usual = points.every(({ design }) => design.cipher.rounds === ROUNDS);
  return counted(withinLimits.length, usual ? 'design' : `ChaCha${rounds} design`);
}

export function verdict(outcome: Outcome): string {
  const { points, withinLimits, limits, best, nearest } = outcome;
  if (points.length === 0) return 'No design has been measured.';
  if (nearest)
    return `No design meets the limits. The nearest is ${nameWithId(nearest.design)}, with ${violations(nearest, limits).slice(0, 2).join(' and ')}.`;
  if (withinLimits.length === 0)
    return 'No design meets the limits: none here has the protection and rounds asked for.';
  if (!best) {
    const count = outcome.frontier.length;
    return `Of ${competitors(outcome)}, ${count === 1 ? 'one is' : `${count} are`} on the frontier, where no other design is better on both axes.`;
  }
  const [name, figures] = [nameWithId(best.design), coordinates(best, outcome)];
  return withinLimits.length === 1
    ? `Only ${name} meets the limits: ${figures}.`
    : `${withinLimits.length} designs meet the limits. The best is ${name}: ${figures}.`;
}

/** What a rival omits that neither axis shows: authentication, or some of the rounds. */
function rivalCaveat(rival: Design, beaten: Design): string {
  if (beaten.cipher.authenticates && !rival.cipher.authenticates)
    return ', which does not authenticate';
  return rival.cipher.rounds < beaten.cipher.rounds
    ? `, which has only ${rival.cipher.rounds} rounds`
    : '';
}

export function describePoint(point: DesignPoint, outcome: Outcome): string {
  // A reduced design's title is too long to stand before its id.
  const name = `${briefTitle(point.design)} (${point.design.id})`;
  const opening = `${name}: ${coordinates(point, outcome)}${point.design.findings ? ', estimated' : ''}.`;
  if (point.design.cipher.rounds === 0)
    return `${opening} It is not known to be ChaCha, so it is not ranked.`;
  if (point.design.cipher.rounds < outcome.limits.rounds)
    return `${opening} With only ${point.design.cipher.rounds} rounds, it is not ranked.`;
  if (!meetsLimits(point, outcome.limits)) return `${opening} It is outside the limits.`;
  if (point === outcome.best)
    return `${opening} It is the ${outcome.withinLimits.length === 1 ? 'only design' : 'best'} within the limits.`;
  if (outcome.frontier.includes(point)) return `${opening} It is on the frontier.`;
  const rival = outcome.frontier.findLast(
    (other) => !frontier([point, other], outcome.x, outcome.y).includes(point),
  );
  const proviso = rival ? rivalCaveat(rival.design, point.design) : '';
  return `${opening} It is beaten on both axes by ${rival ? nameWithId(rival.design) : 'another'}${proviso}.`;
}
