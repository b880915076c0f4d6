/** The ways of multiplying, in words and colours. */
import type { Method, Multiplication } from '../../../../build/software/software.js';
import { fromHex } from '../../../core/text/hex.ts';
import type { Kind } from '../drawing/bars.tsx';
import type { Lab } from '../../../core/software/lab.ts';

export const SCALAR_BITS = 256;

export const METHOD_NAMES: Record<Method, string> = {
  'double-and-add': 'Double-and-add',
  constant: 'Constant-time look-up',
  'skip-zero': 'Skip zero digits',
  'stop-early': 'Stop the look-up early',
  direct: 'Index the table directly',
};

export const WORK = {
  doubling: { name: 'doublings', tone: 'tone-idle' },
  addition: { name: 'additions', tone: 'lane-1' },
  table: { name: 'table', tone: 'lane-3' },
  lookUp: { name: 'look-ups', tone: 'lane-2' },
} satisfies Record<string, Kind>;

export function titleOf(method: Method, window: number): string {
  const name = METHOD_NAMES[method];
  return method === 'double-and-add' ? name : `${window}-bit window: ${name.toLowerCase()}`;
}

export function littleEndian(scalar: string): Uint8Array {
  return fromHex(scalar).reverse();
}

export function multiplyBase(
  lab: Lab,
  method: Method,
  window: number,
  scalar: string,
): Promise<Multiplication> {
  return lab.ask((service) => service.multiply(method, window, littleEndian(scalar)));
}
