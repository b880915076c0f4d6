/** The papers' cores in one set of units: twenty rounds, powers of ten, and slices of four six-input LUTs. */
import { GBPS_PER_GIBPS } from '../../../core/figures/published/virtex7.ts';
import { AES_CORES, CHACHA_CORES } from '../../../core/figures/published/otherCores.ts';
import type { OtherCore } from '../../../core/figures/published/otherCores.ts';
import { PFAU_CORES } from '../../../core/figures/published/pfau.ts';
import type { PfauCore } from '../../../core/figures/published/pfau.ts';
import { numberCell, textCell } from './table.ts';
import type { Note, Row, Table } from './table.ts';

const ROUNDS_FACTOR = 20 / 8;
const WIDE_SLICES = /^(Artix-7|Spartan-6|Virtex-[567])$/;

const LOOP_NOTE: Note = {
  mark: 'a',
  title: 'A loop takes longer.',
  text: 'Pfau’s rate for eight rounds, in Gb/s, divided by 2.5.',
};
const PIPELINE_NOTE: Note = {
  mark: 'b',
  title: 'A pipeline grows.',
  text: 'Pfau’s slices for eight rounds, times 2.5, at the same clock. A longer pipeline might not keep that clock.',
};
const HIDDEN_AREA_NOTE: Note = {
  mark: 'c',
  title: 'More than slices.',
  text: 'It also uses block RAMs or DSPs, which this does not count.',
};

interface Core {
  name: string;
  cipher: string;
  target: string;
  slices: number;
  gbps: number;
  usesBlocks: boolean;
  scaled?: Note;
}

function fromThesis(cipher: string, { name, target, slices, gbps, brams }: OtherCore): Core {
  const named = name.startsWith('Serrano') ? 'ChaCha20-Poly1305' : cipher;
  return {
    name: name.replace(/ \[\d+\]/, ''),
    cipher: named,
    target,
    slices: Number(slices),
    gbps: Number(gbps),
    usesBlocks: Number(brams) > 0,
  };
}

function fromPfau({ name, target, usesDsp, depth, slices, gibps, brams }: PfauCore): Core {
  const pipelined = name === 'chacha_pipe';
  return {
    name: `Pfau et al., ${name.replace('chacha_', '')}, depth ${depth}${usesDsp === 'yes' ? ', DSPs' : ''}`,
    cipher: 'ChaCha8, scaled to 20',
    target,
    slices: Number(slices) * (pipelined ? ROUNDS_FACTOR : 1),
    gbps: (Number(gibps) * GBPS_PER_GIBPS) / (pipelined ? 1 : ROUNDS_FACTOR),
    usesBlocks: usesDsp === 'yes' || Number(brams) > 0,
    scaled: pipelined ? PIPELINE_NOTE : LOOP_NOTE,
  };
}

function rowOf({ name, cipher, target, slices, gbps, usesBlocks, scaled }: Core): Row {
  return {
    name,
    group: cipher,
    cells: [
      textCell(cipher),
      textCell(target),
      numberCell(slices, 0, scaled === PIPELINE_NOTE ? [scaled] : []),
      numberCell(gbps, 2, scaled === LOOP_NOTE ? [scaled] : []),
      numberCell((1000 * gbps) / slices, 2, usesBlocks ? [HIDDEN_AREA_NOTE] : []),
    ],
  };
}

const CORES = [
  ...PFAU_CORES.map(fromPfau),
  ...CHACHA_CORES.filter(({ name }) => !name.startsWith('Pfau')).map((core) =>
    fromThesis('ChaCha20', core),
  ),
  ...AES_CORES.filter(({ name }) => name.includes('[')).map((core) => fromThesis('AES', core)),
].filter(({ target, slices }) => WIDE_SLICES.test(target) && slices > 0);

export const NORMALISED_TABLE: Table = {
  id: 'normalised',
  title: 'The papers’ cores in the same units, and ChaCha at twenty rounds',
  source:
    'From Tables 9 and 10 of Dani’s thesis and Table I of Pfau et al. Only parts whose slices have four six-input ' +
    'LUTs are listed. They still differ in speed: a Virtex-7 is much faster than an Artix-7.',
  groups: [
    {
      title: 'Core',
      provenance: 'published',
      columns: [
        { name: 'cipher', label: 'Cipher', csvName: 'cipher' },
        { name: 'target', label: 'Part', csvName: 'part' },
      ],
    },
    {
      title: 'Normalised',
      provenance: 'estimated',
      columns: [
        { name: 'slices', label: 'Slices', csvName: 'slices', bar: 'linear' },
        { name: 'gbps', label: 'Gb/s', csvName: 'gbps', bar: 'log' },
        { name: 'mbpsPerSlice', label: 'Mb/s per slice', csvName: 'mbps_per_slice', bar: 'linear' },
      ],
    },
  ],
  rows: CORES.map(rowOf),
  notes: [LOOP_NOTE, PIPELINE_NOTE, HIDDEN_AREA_NOTE],
};
