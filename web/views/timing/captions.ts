/** Paths and slack, in words. */
import type { PathElement } from '../../core/figures/measured/types.ts';
import type { Design } from '../../core/design.ts';
import { findPublished } from '../../core/figures/published/thesis.ts';
import { counted, formatNumber, rounded } from '../../core/text/numbers.ts';
import { domainName, fastCyclesIn } from '../../core/figures/clocks.ts';
import { nameOf } from '../../core/designNames.ts';
import { slacks } from './clockDomain.ts';
import type { ClockDomain } from './clockDomain.ts';
import { meaningOf } from './registerMeanings.ts';

export function signed(value: number, decimals: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(decimals)}`;
}

/** With a digit more than a clock rate has, so that dividing gives that rate. */
export function nanoseconds(ns: number): string {
  return `${ns.toPrecision(4)} ns`;
}

export function rateOf(periodNs: number): string {
  return `${rounded(1000 / periodNs)} MHz`;
}

export function withoutBit(signal = ''): string {
  return signal.replace(/\[\d+\]$/, '');
}

/** `u_block.state_q[7]` is “state_q”. */
export function bareName(signal = ''): string {
  const name = withoutBit(signal);
  return name.slice(name.lastIndexOf('.') + 1);
}

/** Pfau's cells and RAMs, as their schematics name them. */
const PFAU_PLACES: Record<string, (index: number) => string> = {
  round: (index) => `round ${index + 1}`,
  lane: (index) => `Q${index + 1}`,
  line: (index) => `line ${index + 1}`,
  row: (index) => `RAM ${'abcd'.charAt(index)}`,
};

function pfauPlace(name: string): string {
  if (!/\.u_(cell|ram)\./.test(name)) return '';
  return [...name.matchAll(/gen_(\w+)\[(\d+)\]/g)]
    .flatMap(([, kind = '', index]) => PFAU_PLACES[kind]?.(Number(index)) ?? [])
    .map((place) => `, ${place}`)
    .join('');
}

/** `u_block.gen_stage[3].u_stage.state_q[7]` is “state_q, stage 3”. */
export function shortName(signal = ''): string {
  const name = withoutBit(signal);
  const [, kind, index] = /gen_(stage|unit|final|lfsr)\[(\d+)\]/.exec(name) ?? [];
  const number = Number(index) + Number(kind === 'unit');
  const place = kind ? `, ${{ final: 'word', lfsr: 'LFSR' }[kind] ?? kind} ${number}` : '';
  const level = /gen_level\[(\d+)\]/.exec(name)?.[1];
  return bareName(name) + (level ? `, level ${level}` : '') + place + pfauPlace(name);
}

/** Several controllers have registers of one name, so those are named with their controller. */
function registerName(signal: string): string {
  const owner = /u_(scheduler|control|ripple|final_ripple|output|expander)\.\w+$/.exec(signal)?.[1];
  return owner ? `${shortName(signal)}, ${owner.replace('_', ' ')}` : shortName(signal);
}

/** What a register holds, or else its name in the source. */
export function registerInWords(design: Design, signal = ''): string {
  return meaningOf(design, signal) ?? bareName(signal);
}

/** The most letters that the table of registers has room for. */
const LONGEST_NAME = 30;

/** Such as “cipher state (state_q, stage 3)”. Where that is too long, the name in the source goes. */
export function registerInFull(design: Design, signal: string): string {
  const [words, name] = [meaningOf(design, signal), registerName(signal)];
  if (!words) return name;
  const forms = [`${words} (${name})`, name.replace(bareName(signal), words)];
  return forms.find(({ length }) => length <= LONGEST_NAME) ?? words;
}

const KINDS: Record<PathElement['kind'], string> = {
  launch: 'flip-flop',
  lut: 'LUT',
  mux: 'wide multiplexer',
  carry: 'carry chain',
  capture: 'flip-flop',
};

export function elementName({ kind, signal, bits }: PathElement): string {
  return `${KINDS[kind]}${bits ? ` of ${counted(bits, 'bit')}` : ''}${signal ? `: ${shortName(signal)}` : ''}`;
}

function countOf(path: readonly PathElement[], kind: PathElement['kind']): number {
  return path.filter((element) => element.kind === kind).length;
}

function through(path: readonly PathElement[]): string {
  const [chains, luts] = [countOf(path, 'carry'), countOf(path, 'lut')];
  if (chains > 0) return counted(chains, 'addition');
  return luts === 0 ? 'wire alone' : `${counted(luts, 'level')} of logic`;
}

const isSlow = ({ design, clock }: ClockDomain): boolean => fastCyclesIn(design, clock) > 1;

/** Why the clock is no faster. With two clocks in a fixed ratio, that may be the other's path. */
export function pathSentence(domain: ClockDomain): string {
  const { design, path, pathNs, usableNs, limit } = domain;
  const atMost = `${rateOf(usableNs)} at most.`;
  if (limit === 'own') {
    const [start, end] = [path[0], path.at(-1)].map((element) => {
      const words = meaningOf(design, element?.signal);
      return words ? `the ${words}` : bareName(element?.signal);
    });
    return `From ${start} through ${through(path)} to ${end} takes ${nanoseconds(pathNs)}, so the clock is ${atMost}`;
  }
  if (limit === 'between')
    return `A path between the clocks sets the limit: it needs a cycle of ${nanoseconds(usableNs)}, so ${atMost}`;
  const ratio = design.protocol.clockRatio;
  return isSlow(domain)
    ? `The fast clock sets the limit: a slow cycle is ${ratio} fast ones of ${nanoseconds(usableNs / ratio)}, so ${atMost}`
    : `The slow clock sets the limit: a fast cycle is 1/${ratio} of its ${nanoseconds(usableNs * ratio)}, so ${atMost}`;
}

export function gap(ns: number): string {
  return `${ns.toFixed(2)} ns`;
}

/** Beside a measured path, the estimate agrees with it only because it is scaled to. */
export function estimateName({ provenance }: ClockDomain): string {
  return provenance === 'estimated' ? 'estimate' : 'scaled estimate';
}

/** Said if the estimate's latest register is not the one at which the measured path ends. */
export function otherEnd({
  design,
  path,
  estimate,
  pathNs,
  provenance,
}: ClockDomain): string | undefined {
  const end = path.at(-1)?.signal ?? '';
  const [latest] = slacks(estimate, pathNs);
  if (provenance === 'estimated' || !latest || registerName(latest.name) === registerName(end))
    return undefined;
  return `Measured path ends at ${registerInFull(design, end)}`;
}

export function slackSentence(domain: ClockDomain, periodNs: number): string {
  const { pathNs, usableNs, limit, estimate } = domain;
  const slack = periodNs - pathNs;
  const path = slack < 0 ? `is ${gap(-slack)} late` : `has ${gap(slack)} to spare`;
  if (slack >= 0 && periodNs < usableNs) {
    const other = `the ${isSlow(domain) ? 'fast' : 'slow'} clock’s`;
    return `At ${rateOf(periodNs)} this path ${path}, but ${limit === 'other' ? other : 'one between the clocks'} is late above ${rateOf(usableNs)}.`;
  }
  const late = slacks(estimate, periodNs).reduce((sum, { lateBits }) => sum + lateBits, 0);
  const failing = late === 0 ? 'no flip-flop' : counted(late, 'flip-flop');
  return `At ${rateOf(periodNs)} the critical path ${path}. By the ${estimateName(domain)}, ${failing} ${late > 1 ? 'miss' : 'misses'} the edge.`;
}

export function frontSentence({ estimate }: ClockDomain, nowNs: number): string {
  const arrivals = estimate.registers.flatMap((register) => register.arrivals);
  const ready = arrivals.filter((arrival) => arrival <= nowNs).length;
  return `${rounded(nowNs)} ns after the edge, an estimated ${formatNumber(ready)} of ${counted(arrivals.length, 'flip-flop')} ${ready === 1 ? 'has its' : 'have their'} next value.`;
}

export function comparison(one: ClockDomain, other: ClockDomain): string {
  const [slow, fast] = one.pathNs >= other.pathNs ? [one, other] : [other, one];
  const [slowName, fastName] = [slow, fast].map(({ design }) => nameOf(design));
  const [slowClock, fastClock] = [slow, fast].map(({ design, clock }) =>
    clock === design.clocks[0] ? '' : ' on its fast clock',
  );
  const factor = rounded(slow.pathNs / fast.pathNs);
  const [slowLogic, fastLogic] = [through(slow.path), through(fast.path)];
  const logic =
    slowLogic === fastLogic ? `both have ${slowLogic}` : `${slowLogic}, against ${fastLogic}`;
  return `The path of ${slowName}${slowClock} takes ${factor === '1' ? 'about' : `${factor} times`} as long as that of ${fastName}${fastClock}: ${logic}.`;
}

/** Where the rate on the clock's flag comes from, until the user sets it. */
export function clockOrigin({ provenance }: ClockDomain): string {
  return `${provenance === 'stale' ? 'once measured' : provenance} for an ECP5`;
}

/** The thesis's rate, which is of the clock that runs the rounds. */
export function publishedClock({ design, clock }: ClockDomain): string | undefined {
  const published = clock === design.clocks[0] ? findPublished(design.id) : undefined;
  return published && `Published for the faster Artix-7: ${published.mhz} MHz`;
}

export function pathDescription({ design, clock, path, provenance }: ClockDomain): string {
  const steps = path.map(
    (element) => `${elementName(element)}, ${rounded(element.routingNs + element.logicNs)} ns`,
  );
  return `${domainName(design, clock)}, ${provenance}: ${steps.join('; ')}.`;
}
