/** Where the columns of a figure of byte rows stand. */
import { useMediaQuery } from '../display.ts';

/** The bytes on show at once. */
export const COLUMNS = 20;
export const FIGURE_HEIGHT = 496;

export interface ByteLayout {
  /** On a phone, each row's label stands above it. */
  narrow: boolean;
  width: number;
  /** Of the first column. */
  left: number;
  pitch: number;
  cellHeight: number;
  /** The sizes of text. */
  letter: number;
  hex: number;
  label: number;
  note: number;
}

const WIDE: ByteLayout = {
  narrow: false,
  width: 1240,
  left: 278,
  pitch: 48,
  cellHeight: 56,
  letter: 34,
  hex: 26,
  label: 25,
  note: 21,
};

const NARROW: ByteLayout = {
  narrow: true,
  width: 620,
  left: 38,
  pitch: 29,
  cellHeight: 42,
  letter: 24,
  hex: 18,
  label: 21,
  note: 19,
};

export function useByteLayout(): ByteLayout {
  return useMediaQuery('(width < 740px)') ? NARROW : WIDE;
}

/** The first byte on show, so that the `span` bytes from `start` are near the middle. */
export function firstShown(length: number, start: number, span = 1): number {
  const before = Math.max(0, Math.floor((COLUMNS - span) / 2));
  return Math.max(0, Math.min(start - before, length - COLUMNS));
}
