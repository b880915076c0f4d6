/** The frames of the first scene: one value on its way from register to register. */
import { counted } from '../../core/text/numbers.ts';
import { gap, nanoseconds, rateOf } from './captions.ts';
import { departureTimes, shownMhz } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';

/** Each frame's clock, as a share of the fastest that the path allows, and how far the value is. */
export const PATH_FRAMES = [
  { rate: 0.82, travelled: 0 },
  { rate: 0.82, travelled: 0.5 },
  { rate: 0.82, travelled: 1 },
  { rate: 1.25, travelled: 1 },
  { rate: 1, travelled: 1 },
] as const;
/** The periods on offer, as shares of the path's delay. */
export const PERIOD_SHARES = [0.5, 1.28] as const;

export interface PathFrame {
  periodNs: number;
  /** How far the value has come. The clock's edge stops it. */
  nowNs: number;
  /** Undefined until the value has arrived, or the edge has come. */
  slackNs: number | undefined;
  heading: string;
}

/** The delay's two parts, rounded so that they add up to it as it is shown. */
export function delaySplit({ path, pathNs }: ClockDomain): string {
  const total = pathNs.toPrecision(4);
  const decimals = total.split('.')[1]?.length ?? 0;
  const logic = path.reduce((sum, { logicNs }) => sum + logicNs, 0).toFixed(decimals);
  return `${logic} ns in logic, and ${(Number(total) - Number(logic)).toFixed(decimals)} ns in wires`;
}

function progressSentence({ path }: ClockDomain, nowNs: number): string {
  const ends = departureTimes(path);
  const additions = ends.filter((_, place) => path[place]?.kind === 'carry');
  const done = additions.filter((end) => end <= nowNs).length;
  const where =
    additions.length > 1
      ? `through ${done} of the ${counted(additions.length, 'addition')} on this path`
      : 'halfway';
  return `Every gate and every wire takes time. ${gap(nowNs)} after the clock’s edge, the value is only ${where}.`;
}

function outcomeSentence(domain: ClockDomain, periodNs: number): string {
  const { pathNs, usableNs, limit } = domain;
  const cycle = `At ${rateOf(periodNs)} a cycle lasts ${nanoseconds(periodNs)}`;
  if (periodNs > pathNs)
    return `${cycle}. The value needs ${nanoseconds(pathNs)}, so it is in time.`;
  if (periodNs < pathNs)
    return `${cycle}. The value needs ${nanoseconds(pathNs)}, so it is late, and the register may store a wrong bit.`;
  const fastest = `1 ÷ ${nanoseconds(pathNs)} = ${rateOf(pathNs)}`;
  return limit === 'own'
    ? `No path in this design is slower. This critical path sets the fastest safe clock: ${fastest}.`
    : `This path allows a clock of ${fastest}. The design’s second clock holds that down to ${rateOf(usableNs)}.`;
}

/** A rate `mhz` that the user has set replaces the frame's. */
export function pathFrame(domain: ClockDomain, at: number, mhz: number): PathFrame {
  const { pathNs } = domain;
  const { rate, travelled } = PATH_FRAMES[at] ?? PATH_FRAMES[0];
  const [fastest, slowest] = PERIOD_SHARES.map((share) => shownMhz(share * pathNs));
  const usual = rate === 1 ? shownMhz(pathNs) : Number(((1000 * rate) / pathNs).toPrecision(2));
  const chosen = Math.min(fastest ?? 0, Math.max(slowest ?? 0, mhz || usual));
  // The fastest rate is shown rounded, perhaps upwards, and must not fail when it is chosen.
  const periodNs = chosen === shownMhz(pathNs) ? pathNs : 1000 / chosen;
  const nowNs = Math.min(periodNs, travelled * pathNs);
  if (travelled === 1)
    return {
      periodNs,
      nowNs,
      slackNs: periodNs - pathNs,
      heading: outcomeSentence(domain, periodNs),
    };
  const heading =
    travelled === 0
      ? 'At a clock edge, a value leaves a register. It must pass through logic and wires, and reach the next register before the next edge.'
      : progressSentence(domain, nowNs);
  return { periodNs, nowNs, slackNs: undefined, heading };
}
