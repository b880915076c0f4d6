/** The engine's answers in words. */
import type {
  Arrival,
  Class,
  Comparison,
  Fraction,
  Gadget,
  Model,
  Observed,
  UniformityRow,
} from '../../../build/gadgets/gadgets.js';
import { formatNumber } from '../../core/text/numbers.ts';
import { wireName } from './circuit.ts';

export const MODEL_TITLES: Record<Model, string> = {
  plain: 'Settled value',
  glitch: 'Glitches',
  transition: 'Transitions',
  both: 'Both',
};

export function digits(bits: readonly (boolean | undefined)[]): string {
  return bits.map(Number).join('');
}

/** The engine numbers a sharing as it is written, with share 0 first. */
export function sharingText(sharing: number, width: number): string {
  return sharing.toString(2).padStart(width, '0');
}

export function valueOf({ numerator, denominator }: Fraction): number {
  return numerator / denominator;
}

export function fractionText({ numerator, denominator }: Fraction): string {
  return denominator === 1 ? `${numerator}` : `${numerator}/${denominator}`;
}

export function decimalText(fraction: Fraction): string {
  return formatNumber(valueOf(fraction));
}

export function assignments(names: readonly string[], values: readonly boolean[]): string {
  return names.map((name, at) => `${name} = ${Number(values[at])}`).join(', ');
}

export function classText({ names, values }: Class): string {
  return names.length > 2 ? `${names.join(',')} = ${digits(values)}` : assignments(names, values);
}

export function observedText(gadget: Gadget, { wire, moment }: Observed): string {
  const name = wireName(gadget, wire);
  return { settled: name, before: `old ${name}`, toggle: `whether ${name} toggles` }[moment];
}

export function barsText({ classes, bars }: Comparison): string {
  const sentences = ([0, 1] as const).map((side) => {
    const chances = bars.map(
      ({ bits, chances }) => `${digits(bits)}: ${fractionText(chances[side])}`,
    );
    return `When ${classText(classes[side])}, the chances are ${chances.join(', ')}.`;
  });
  return sentences.join(' ');
}

/** Whether some case gives a sharing of another value than the row's. */
export function isWrong({ counts, valid }: UniformityRow): boolean {
  return counts.some((count, sharing) => count > 0 && !valid.includes(sharing));
}

export function rowVerdict(row: UniformityRow): 'uniform' | 'not uniform' | 'wrong value' {
  if (!row.uniform) return 'not uniform';
  return isWrong(row) ? 'wrong value' : 'uniform';
}

export function secretText({ secret, previous }: Arrival): string {
  return previous ? `old ${secret}` : secret;
}
