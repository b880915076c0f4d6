/** Fitting a user's names into figures. */
import type { Gadget } from '../../../build/gadgets/gadgets.js';
import { portNames } from './circuit.ts';

/** A name's stem, and the few digits that are set as its subscript. */
const NAME = /([a-z_]+\d*?)(\d{0,3})\b/gi;

/** An estimate on the wide side, in ems, which needs no browser. */
export function emsOf(text: string): number {
  const count = (letters: RegExp): number => text.match(letters)?.length ?? 0;
  return 0.54 * text.length + 0.36 * count(/[mwMW…]/g) + 0.16 * count(/[A-Z]/g);
}

function cut(stem: string, ems: number): string {
  for (let kept = Math.ceil(2 * ems); ; kept--) {
    const short = `${stem.slice(0, Math.ceil(kept / 2))}…${stem.slice(-(kept >> 1))}`;
    if (emsOf(short) <= ems) return short;
  }
}

/** a to z, then aa and so on: digits would be taken for a share's number. */
function letters(place: number): string {
  const last = String.fromCharCode(97 + (place % 26));
  return place < 26 ? last : letters(Math.floor(place / 26) - 1) + last;
}

export type Shorten = (text: string) => string;

/** Cuts the middle out of the gadget's names in a text, if wider than `ems`. No two become alike. */
export function shortener(gadget: Gadget, ems: number): Shorten {
  const names = [...portNames(gadget), ...gadget.logic.wires.map(({ name }) => name)].join(' ');
  const stems = new Set(Array.from(names.matchAll(NAME), ([, stem = '']) => stem));
  const long = [...stems].filter((stem) => emsOf(stem) > ems);
  const cuts = long.map((stem) => cut(stem, ems));
  const short = new Map(
    long.map((stem, at) => {
      const isAlike = cuts.some((other, place) => place !== at && other === cuts[at]);
      const mark = isAlike ? `(${letters(at)})` : '';
      return [stem, cut(stem, ems - emsOf(mark)) + mark];
    }),
  );
  return (text) =>
    text.replace(NAME, (_, stem: string, digits: string) => (short.get(stem) ?? stem) + digits);
}

/** The widest that a name may be in a formula or a label, and in a line of text. */
export const LABEL_EMS = 7.6;
export const SENTENCE_EMS = 18;
