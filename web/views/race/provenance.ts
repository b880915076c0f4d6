/** Where a race's figures come from. */
import { reducedNote } from '../../../hdl/catalogue/reduced.ts';
import type { ClockSource } from './clocks.ts';
import type { Result } from './results.ts';
import { hasOwnPorts } from '../../core/design.ts';

const SOURCES: Record<ClockSource, string> = {
  published:
    'Clocks are published (Dani’s thesis, Table 7, Artix-7; or, where marked, Pfau et al., Table I, Virtex-7)',
  measured: 'Clocks are measured by nextpnr for an ECP5-85F',
};

const NOTES: [applies: (result: Result) => boolean, note: string][] = [
  [
    ({ clock }) => clock.provenance === 'estimated',
    'A clock with * has not been measured: it is the timing view’s estimate.',
  ],
  [
    ({ clock }) => clock.provenance === 'inferred',
    'Pfau’s other designs are given the clock of one core of ChaCha8, and may be slower.',
  ],
  [
    ({ clock }) => clock.ratio > 1,
    'An unrolled design’s clock is its slow one, and the ratio of its fast clock is inferred. ' +
      'Its last slow cycle counts only up to the last byte.',
  ],
  [
    ({ design }) => hasOwnPorts(design),
    'A core with its own ports repeats its operation, with a cycle of reset between, until it has given as many bytes.',
  ],
  [
    ({ design }) => design.findings?.verdict === 'wrong',
    'One of your designs gives the wrong output.',
  ],
  [
    ({ design }) => design.cipher.authenticates,
    'A design that computes a tag runs on until the tag has been read.',
  ],
];

export function caption(results: readonly Result[], source: ClockSource): string {
  const notes = NOTES.filter(([applies]) => results.some(applies)).map(([, note]) => note);
  const figures = `Cycles are simulated, and leave out loading the key. ${SOURCES[source]}, and times are estimated from both.`;
  return [figures, ...notes, reducedNote(results.map(({ design }) => design)) ?? []]
    .flat()
    .join(' ');
}

export function shareOnePart(results: readonly Result[]): boolean {
  return new Set(results.map(({ clock }) => clock.part)).size === 1;
}

/** For the legend: where the clocks come from, their FPGA if they share one, and what a star means. */
export function clocksNote(results: readonly Result[], source: ClockSource): string {
  const starred = results.filter(({ clock }) => clock.provenance !== source);
  const part = shareOnePart(results) ? `, ${results[0]?.clock.part}` : '';
  if (source === 'published') {
    const inferred = starred.length > 0 || results.some(({ clock }) => clock.ratio > 1);
    return `published${part}${inferred ? '; *inferred' : ''}`;
  }
  if (starred.length === results.length) return `*estimated${part}`;
  return `measured${part}${starred.length > 0 ? '; *estimated' : ''}`;
}
