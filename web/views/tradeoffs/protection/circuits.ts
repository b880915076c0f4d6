/**
 * The non-linear gates of three circuits, by layer. XORs and wiring act on each share alone, so they
 * cost masking almost nothing and are left out.
 */
import { range } from '../../../core/range.ts';

export const WORD_BITS = 32;
const SBOX_BITS = 4;
/** The top bit's carry is dropped. */
const CARRIES = WORD_BITS - 1;

interface Gate {
  /** From 1. */
  layer: number;
  /** The lowest bit whose row it lies on. */
  bit: number;
  /** How many rows it covers. */
  bits: number;
  /** Another row that it reads, besides its own. */
  reads?: number;
}

export interface Circuit {
  gates: Gate[];
  layers: number;
  /** For each bit of the result, the layer after which it is known. */
  ready: number[];
}

function adder(gates: Gate[]): Circuit {
  const carryReady = (bit: number): number =>
    Math.max(0, ...gates.filter((gate) => gate.bit === bit).map(({ layer }) => layer));
  const ready = range(WORD_BITS).map((bit) => carryReady(bit - 1));
  return { gates, ready, layers: Math.max(...ready) };
}

/** PRESENT's S-box is cubic, and is masked as two quadratic steps. */
const SBOX_LAYERS = 2;

export const SBOXES: Circuit = {
  gates: range(SBOX_LAYERS).flatMap((layer) =>
    range(WORD_BITS / SBOX_BITS).map((box) => ({
      layer: layer + 1,
      bit: box * SBOX_BITS,
      bits: SBOX_BITS,
    })),
  ),
  layers: SBOX_LAYERS,
  ready: range(WORD_BITS).map(() => SBOX_LAYERS),
};

/** Each gate is the majority of a row's two bits and the carry from the row before. */
export const RIPPLE: Circuit = adder(
  range(CARRIES).map((bit) => ({
    layer: bit + 1,
    bit,
    bits: 1,
    ...(bit > 0 && { reads: bit - 1 }),
  })),
);

/** Sklansky's tree: an AND on each row, then blocks that double, each taking the carry of its lower half. */
export const PREFIX: Circuit = adder([
  ...range(CARRIES).map((bit) => ({ layer: 1, bit, bits: 1 })),
  ...range(Math.log2(WORD_BITS)).flatMap((level) =>
    range(CARRIES)
      .filter((bit) => (bit >> level) & 1)
      .map((bit) => ({ layer: level + 2, bit, bits: 1, reads: ((bit >> level) << level) - 1 })),
  ),
]);
