/** Tables 7 and 8 of the thesis, then the other designs, with our simulated and measured figures alongside. */
import { CHACHA_DESIGNS, DESIGNS } from '../../../core/catalogue.ts';
import type { Design } from '../../../core/design.ts';
import { hasOtherCipher } from '../../../../hdl/catalogue/ciphers.ts';
import { isReduced } from '../../../../hdl/catalogue/reduced.ts';
import {
  ecp5Shortfall,
  PAIRING_NOTE,
  roundsMhz,
  toolsUsed,
} from '../../../core/figures/measured/describe.ts';
import { measuredFigures } from '../../../core/figures/measured/figures.ts';
import type { MeasuredFigures } from '../../../core/figures/measured/types.ts';
import {
  FOOTNOTES,
  footnotesOn,
  SCHEDULES_NOTE,
} from '../../../core/figures/published/footnotes.ts';
import { findPublished, THESIS_SOURCE } from '../../../core/figures/published/thesis.ts';
import type { PublishedDesign } from '../../../core/figures/published/thesis.ts';
import { hasTwoClocks } from '../clocks.ts';
import { REDUCED_NOTE } from './designNotes.ts';
import { GAP, numberCell, textCell } from './table.ts';
import type { Cell, Column, ColumnGroup, Note, Table } from './table.ts';

const YOSYS_NOTE: Note = { mark: 'g', title: 'Synthesis alone.', text: PAIRING_NOTE };
const ECP5_NOTE: Note = {
  mark: 'h',
  title: 'Another FPGA.',
  text:
    'nextpnr placed and routed the cipher module on an ECP5-85F, which has four-input LUTs and is slower than ' +
    'an Artix-7. Its clock is the usable rate of the one that runs the rounds: the fastest that every path allows.',
};
const CLOCK_NOTES = FOOTNOTES.filter(({ figure }) => figure === 'mhz');
const RAM_NOTE: Note = {
  mark: 'r',
  title: 'Block RAM.',
  text: 'Each core also takes four block RAMs, which hold its matrices.',
};
const STALE_NOTE: Note = {
  mark: 's',
  title: 'Out of date.',
  text: 'The design’s logic has changed since this was measured.',
};

interface DesignColumn extends Column {
  cell: (design: Design) => Cell;
}

function published(
  figure: Exclude<keyof PublishedDesign, 'id' | 'family'>,
  decimals = 0,
): DesignColumn['cell'] {
  return ({ id }) => {
    const row = findPublished(id);
    if (row && figure === 'mbpsPerSlice' && row[figure] === null)
      return { ...textCell('< 0.01'), value: 0 };
    return row ? numberCell(row[figure], decimals, footnotesOn(row, figure)) : GAP;
  };
}

function simulated(design: Design): Cell {
  const { cyclesPerByte } = design.figures;
  return {
    ...numberCell(cyclesPerByte, 3, isReduced(design) ? [REDUCED_NOTE] : []),
    plain: String(cyclesPerByte),
  };
}

function difference(design: Design): Cell {
  const printed = findPublished(design.id)?.cyclesPerByte;
  if (!printed) return GAP;
  const value = 100 * (design.figures.cyclesPerByte / printed - 1);
  const text = value.toLocaleString('en', {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
    signDisplay: 'exceptZero',
  });
  return { text: text.replace('-', '−'), plain: value.toFixed(2), value };
}

function staleness(part: MeasuredFigures[keyof MeasuredFigures]): Note[] {
  return part?.stale ? [STALE_NOTE] : [];
}

function measured(
  part: keyof MeasuredFigures,
  figure: 'luts' | 'flipFlops' | 'carries',
): DesignColumn['cell'] {
  return (design) => {
    const { xilinx, ecp5 } = measuredFigures(design);
    const [counts, result] = part === 'xilinx' ? [xilinx, xilinx] : [ecp5?.area, ecp5];
    return numberCell(counts?.[figure], 0, [
      ...(counts?.blockRams ? [RAM_NOTE] : []),
      ...staleness(result),
    ]);
  };
}

function routedClock(design: Design): Cell {
  const figures = measuredFigures(design);
  const [shortfall, notes] = [ecp5Shortfall(figures), staleness(figures.ecp5)];
  return shortfall
    ? { ...textCell(shortfall, notes), plain: '' }
    : numberCell(roundsMhz(figures), 2, [...(hasTwoClocks(design) ? CLOCK_NOTES : []), ...notes]);
}

/** The thesis's name for its family, or else whose design it is. */
function familyOf({ id, cipher, origin: { source, family, variantOf } }: Design): string {
  if (source === 'paper' || hasOtherCipher({ cipher })) return family.title;
  return findPublished(id)?.family ?? (variantOf ? 'Teaching variant' : 'Ours');
}

/** Pfau's titles already say whose they are. */
function remarkOn(design: Design): string {
  return design.drawing?.kind === 'pfau'
    ? design.title
    : `${hasOtherCipher(design) ? 'Other cipher' : familyOf(design)}: ${design.title}`;
}

// prettier-ignore
const GROUPS: readonly (Omit<ColumnGroup, 'columns'> & { columns: DesignColumn[] })[] = [
  { title: '', columns: [
    { name: 'family', label: 'Family', csvName: 'family', hidden: true, cell: (design) => textCell(familyOf(design)) },
  ] },
  { title: 'Shape', provenance: 'published', columns: [
    { name: 'adder', label: 'Adder bits', phrase: 'adder width', csvName: 'adder_bits', cell: published('adderWidth') },
    { name: 'units', label: 'QR units', phrase: 'quarter-round units', csvName: 'quarter_round_units', cell: published('units') },
    { name: 'depth', label: 'Rounds, stages', phrase: 'rounds or stages', csvName: 'rounds_or_stages', cell: published('depth') },
  ] },
  { title: 'Resources (thesis, Table 7)', provenance: 'published', columns: [
    { name: 'slices', label: 'Slices', phrase: 'slices', csvName: 'slices', bar: 'linear', cell: published('slices') },
    { name: 'luts', label: 'LUTs', phrase: 'look-up tables', csvName: 'luts', bar: 'linear', cell: published('luts') },
    { name: 'ffs', label: 'Flip-flops', phrase: 'flip-flops', csvName: 'flip_flops', bar: 'linear', cell: published('flipFlops') },
    { name: 'mhz', label: 'Clock, MHz', phrase: 'clock in MHz', csvName: 'mhz', bar: 'linear', cell: published('mhz') },
  ] },
  { title: 'Speed (thesis, Table 8)', provenance: 'published', columns: [
    { name: 'mbps', label: 'Mb/s', phrase: 'throughput in Mb/s', csvName: 'mbps', bar: 'linear', cell: published('mbps', 2) },
    { name: 'efficiency', label: 'Mb/s per slice', csvName: 'mbps_per_slice', bar: 'linear', cell: published('mbpsPerSlice', 2) },
    { name: 'cycles', label: 'Cycles per byte', phrase: 'published cycles per byte', csvName: 'cycles_per_byte', bar: 'log', cell: published('cyclesPerByte', 2) },
  ] },
  { title: 'Ours', provenance: 'simulated', note: SCHEDULES_NOTE, columns: [
    { name: 'simulated', label: 'Cycles per byte', phrase: 'simulated cycles per byte', csvName: 'cycles_per_byte', bar: 'log', cell: simulated },
    { name: 'difference', label: 'Gap, %', phrase: 'the per cent that simulated cycles differ from published', csvName: 'difference_percent', bar: 'signed', cell: difference },
  ] },
  { title: '7-series', provenance: 'measured', note: YOSYS_NOTE, columns: [
    { name: 'our-luts', label: 'LUTs', phrase: 'our 7-series look-up tables', csvName: 'xilinx_luts', bar: 'linear', cell: measured('xilinx', 'luts') },
    { name: 'our-ffs', label: 'Flip-flops', phrase: 'our 7-series flip-flops', csvName: 'xilinx_flip_flops', bar: 'linear', cell: measured('xilinx', 'flipFlops') },
    { name: 'our-carries', label: 'Carry cells', csvName: 'xilinx_carry_cells', hidden: true, cell: measured('xilinx', 'carries') },
  ] },
  { title: 'ECP5', provenance: 'measured', note: ECP5_NOTE, columns: [
    { name: 'ecp5-luts', label: 'LUT4s', phrase: 'our ECP5 look-up tables', csvName: 'ecp5_luts', bar: 'linear', cell: measured('ecp5', 'luts') },
    { name: 'ecp5-ffs', label: 'Flip-flops', csvName: 'ecp5_flip_flops', hidden: true, cell: measured('ecp5', 'flipFlops') },
    { name: 'ecp5-mhz', label: 'Clock, MHz', phrase: 'our ECP5 clock in MHz', csvName: 'ecp5_mhz', bar: 'linear', cell: routedClock },
  ] },
];

const IN_THESIS = DESIGNS.filter(({ id }) => findPublished(id));
const OTHERS = [...CHACHA_DESIGNS, ...DESIGNS.filter(hasOtherCipher)].filter(
  (design) => !IN_THESIS.includes(design),
);
const BY_ORIGIN = [...new Set(OTHERS.map(familyOf))].flatMap((origin) =>
  OTHERS.filter((design) => familyOf(design) === origin),
);

const ROWS = [...IN_THESIS, ...BY_ORIGIN].map((design) => ({
  name: design.id,
  group: familyOf(design),
  ...(OTHERS.includes(design) && { remark: remarkOn(design) }),
  cells: GROUPS.flatMap(({ columns }) => columns.map(({ cell }) => cell(design))),
}));
const isUsed = (note: Note): boolean =>
  ROWS.some(({ cells }) => cells.some(({ notes }) => notes?.includes(note)));

export const DESIGNS_TABLE: Table = {
  id: 'resources',
  title: 'What each design costs, and how fast it encrypts',
  source: `${THESIS_SOURCE} QR is quarter round; ti is a threshold implementation, and lc low-cost masking. Our figures are from ${toolsUsed(DESIGNS.map(measuredFigures)) || 'no tool yet'}.`,
  groups: GROUPS,
  rows: ROWS,
  notes: [
    ...FOOTNOTES,
    YOSYS_NOTE,
    ECP5_NOTE,
    ...[REDUCED_NOTE, RAM_NOTE, STALE_NOTE].filter(isUsed),
  ],
};
