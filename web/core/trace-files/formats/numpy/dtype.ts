/** NumPy's names for types of element. */
import { ELEMENT_BYTES } from '../../container.ts';
import type { ElementType } from '../../container.ts';

export interface NumberType {
  type: ElementType;
  bigEndian: boolean;
}

export function elementType(kind: string, bits: number): ElementType | undefined {
  const name = `${kind}${bits}`;
  return Object.hasOwn(ELEMENT_BYTES, name) ? (name as ElementType) : undefined;
}

/** Reads a code such as `<i2`. Booleans are bytes. */
export function numberType(code: string): NumberType | undefined {
  const [, order, kind = '', width] = /^([<>|=]?)([biuf])(\d)$/.exec(code) ?? [];
  const type = elementType(kind === 'b' ? 'u' : kind, 8 * Number(width));
  return type && { type, bigEndian: order === '>' };
}
