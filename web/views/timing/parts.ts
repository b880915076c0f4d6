/** Which drawn part of a schematic each element of a path belongs to. */
import type { PathElement } from '../../core/figures/measured/types.ts';
import { unitIndex } from '../../hardware/architectureLink.ts';
import type { Box } from '../../ui/glyphs.tsx';
import { withoutBit } from './captions.ts';

export interface Part extends Box {
  signal: string;
}

/** A name without what schematics leave out: they draw one copy of a repeated part, and some groups of registers as one. */
function asDrawn(name: string): string {
  return name
    .replace(/gen_(unit|core|lfsr|final|share)\[\d+\]/g, 'gen_$1')
    .replace(/gen_(lane|row)\[\d\](?=\.u_quarter\.gen_line|\.u_ram\.read_q)/, 'gen_$1')
    .replace(/(gen_propagate\.)?(u_)?propagate/, '$2generate')
    .replace(/(u_stage|u_expander)\.\w+_q$/, '$1._q');
}

const scopeOf = (signal: string): string => signal.slice(0, Math.max(0, signal.lastIndexOf('.')));
/** A handshake carries no data, so it does not pass through the datapath of the module that holds it. */
const isHandshake = (signal?: string): boolean =>
  /(valid|ready|take)(_[io])?$/.test(withoutBit(signal));
export const isRegister = ({ signal }: Part): boolean => signal.endsWith('_q');

function partOf({ kind, signal, scope }: PathElement, parts: readonly Part[]): Part | undefined {
  const stored = kind === 'launch' || kind === 'capture';
  const alike = parts.filter((part) => isRegister(part) === stored);
  const named = alike.find((part) => asDrawn(part.signal) === asDrawn(withoutBit(signal)));
  if (named || stored || isHandshake(signal)) return named;

  // Otherwise the innermost drawn instance that holds it, unless that is drawn as several parts.
  const within = alike
    .filter((part) => !isHandshake(part.signal))
    .map((part) => ({ part, scope: asDrawn(scopeOf(part.signal)) }))
    .filter((drawn) => `${asDrawn(scope)}.`.startsWith(`${drawn.scope}.`))
    .sort((a, b) => b.scope.length - a.scope.length);
  const innermost = within
    .filter((drawn) => drawn.scope === within[0]?.scope)
    .map(({ part }) => part);
  if (innermost.length === 1) return innermost[0];
  return kind === 'carry' ? innermost.find((part) => part.signal.endsWith('.sum')) : undefined;
}

export interface Visit {
  part: Part;
  /** The positions in the path of its first and last elements. */
  first: number;
  last: number;
}

/** The parts that a path passes through, in order. */
export function visitsOf(path: readonly PathElement[], parts: readonly Part[]): Visit[] {
  const visits: Visit[] = [];
  for (const [place, element] of path.entries()) {
    const driven = path.slice(place).find(({ signal }) => signal);
    const makesHandshake = driven?.scope === element.scope && isHandshake(driven.signal);
    const [part, previous] = [partOf(makesHandshake ? driven : element, parts), visits.at(-1)];
    // A register that feeds itself is visited twice.
    if (part && part === previous?.part && !isRegister(part)) previous.last = place;
    else if (part) visits.push({ part, first: place, last: place });
  }
  return visits;
}

/** Which of a design's units a path runs through, and so should be drawn. */
export function unitOf(path: readonly PathElement[]): number {
  return unitIndex(path.map(({ scope }) => scope).join()) ?? 0;
}
