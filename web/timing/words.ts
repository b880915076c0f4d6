/** Paths and slack, in words. */
import type { PathElement } from '../measured/types.ts';
import { counted, formatNumber, rounded } from '../ui/numbers.ts';
import { domainName } from './clocks.ts';
import { slacks } from './domain.ts';
import type { Domain } from './domain.ts';

export function signed(value: number, decimals: number): string {
  return `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(decimals)}`;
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

/** Several controllers have registers of one name, so theirs say whose they are. */
export function registerName(signal: string): string {
  const owner = /u_(scheduler|control|ripple|final_ripple|output|expander)\.\w+$/.exec(signal)?.[1];
  return owner ? `${shortName(signal)}, ${owner.replace('_', ' ')}` : shortName(signal);
}

const KINDS: Record<PathElement['kind'], string> = {
  launch: 'flip-flop',
  lut: 'LUT',
  mux: 'wide multiplexer',
  carry: 'carry chain',
  capture: 'flip-flop',
};

export function elementName({ kind, signal, bits }: PathElement): string {
  return `${KINDS[kind]}${bits ? ` of ${bits} bits` : ''}${signal ? `: ${shortName(signal)}` : ''}`;
}

function countOf(path: readonly PathElement[], kind: PathElement['kind']): number {
  return path.filter((element) => element.kind === kind).length;
}

function through(path: readonly PathElement[]): string {
  const [chains, luts] = [countOf(path, 'carry'), countOf(path, 'lut')];
  if (chains > 0) return counted(chains, 'carry chain');
  return luts === 0 ? 'wire alone' : counted(luts, 'LUT');
}

export function pathSentence({ path, pathNs }: Domain): string {
  const [start, end] = [path[0], path.at(-1)].map((element) => bareName(element?.signal));
  return `From ${start} to ${end} through ${through(path)} takes ${rounded(pathNs)} ns, so the clock is ${rounded(1000 / pathNs)} MHz at most.`;
}

export function slackSentence({ pathNs, estimate }: Domain, periodNs: number): string {
  const late = slacks(estimate, periodNs).reduce((sum, { lateBits }) => sum + lateBits, 0);
  const slack = periodNs - pathNs;
  const path = slack < 0 ? `is ${rounded(-slack)} ns late` : `has ${rounded(slack)} ns of slack`;
  const failing =
    late === 1
      ? 'one flip-flop fails'
      : `${late === 0 ? 'no' : formatNumber(late)} flip-flops fail`;
  return `At ${rounded(1000 / periodNs)} MHz the critical path ${path}. By the estimate, ${failing}.`;
}

export function frontSentence({ estimate }: Domain, nowNs: number): string {
  const arrivals = estimate.registers.flatMap((register) => register.arrivals);
  const ready = arrivals.filter((arrival) => arrival <= nowNs).length;
  return `${rounded(nowNs)} ns after the edge, an estimated ${formatNumber(ready)} of ${formatNumber(arrivals.length)} flip-flops have their next value.`;
}

export function comparison(one: Domain, other: Domain): string {
  const [slow, fast] = one.pathNs >= other.pathNs ? [one, other] : [other, one];
  const [slowName, fastName] = [slow, fast].map(({ design }) => design.id);
  return `${slowName} takes ${rounded(slow.pathNs / fast.pathNs)} times as long as ${fastName}: ${through(slow.path)} between registers, against ${through(fast.path)}.`;
}

export function pathDescription({ design, clock, path, provenance }: Domain): string {
  const steps = path.map(
    (element) => `${elementName(element)}, ${rounded(element.routingNs + element.logicNs)} ns`,
  );
  return `${domainName(design, clock)}, ${provenance}: ${steps.join('; ')}.`;
}
