/** Measured figures beside the published ones, for programs and for people. */
import {
  ecp5Shortfall,
  PAIRING_NOTE,
  roundsMhz,
  toolsUsed,
} from '../web/core/figures/measured/describe.ts';
import type { MeasuredFigures } from '../web/core/figures/measured/types.ts';
import { findOnSpartan6 } from '../web/core/figures/protectionPairs.ts';
import type { CipherFigures } from '../web/core/figures/published/diehl.ts';
import type { PublishedDesign } from '../web/core/figures/published/thesis.ts';
import { findOnVirtex7 } from '../web/core/figures/published/virtex7.ts';
import type { Virtex7Figures } from '../web/core/figures/published/virtex7.ts';
import { formatNumber } from '../web/core/text/numbers.ts';

export interface Entry {
  id: string;
  /** Only for the designs of the thesis. */
  published: PublishedDesign | undefined;
  measured: MeasuredFigures;
}

function publishedJson(design: PublishedDesign): object {
  const { slices, luts, flipFlops, mhz, cyclesPerByte, mbps } = design;
  return { slices, luts, ffs: flipFlops, mhz, cycles_per_byte: cyclesPerByte, mbps };
}

function virtex7Json({ slices, luts, flipFlops, mhz, mbps }: Virtex7Figures): object {
  return { slices, luts, ffs: flipFlops, mhz, mbps };
}

function spartan6Json({ luts, mhz, mbps }: CipherFigures): object {
  return { luts, mhz, mbps };
}

function ecp5Json(ecp5: NonNullable<MeasuredFigures['ecp5']>): object {
  const { outcome, area, stale, tools } = ecp5;
  return {
    outcome: outcome.replace('-', '_'),
    luts: area.luts,
    ffs: area.flipFlops,
    carries: area.carries,
    block_rams: area.blockRams ?? 0,
    maximum_mhz: outcome === 'routed' ? ecp5.maximumMhz : null,
    usable_mhz: outcome === 'routed' ? ecp5.usableMhz : null,
    stale,
    tools,
  };
}

function staleParts({ xilinx, ecp5 }: MeasuredFigures): string[] {
  return [...(xilinx?.stale ? ['counts'] : []), ...(ecp5?.stale ? ['clock'] : [])];
}

export function reportJson({ id, published, measured }: Entry): object {
  const { xilinx, ecp5 } = measured;
  const [onVirtex7, onSpartan6] = [findOnVirtex7(id), findOnSpartan6(id)];
  return {
    id,
    published: published ? publishedJson(published) : null,
    virtex7: onVirtex7 ? virtex7Json(onVirtex7) : null,
    spartan6: onSpartan6 ? spartan6Json(onSpartan6) : null,
    measured: {
      luts: xilinx?.luts ?? null,
      ffs: xilinx?.flipFlops ?? null,
      carries: xilinx?.carries ?? null,
      block_rams: xilinx ? (xilinx.blockRams ?? 0) : null,
      mhz: roundsMhz(measured) ?? null,
      stale: staleParts(measured).length > 0,
      tools: xilinx?.tools ?? null,
      ecp5: ecp5 ? ecp5Json(ecp5) : null,
    },
  };
}

function compared(theirs: number | undefined, ours: number | undefined): string[] {
  const count = (value: number | undefined): string =>
    value === undefined ? '-' : formatNumber(value);
  return [count(theirs), count(ours), theirs && ours ? (ours / theirs).toFixed(2) : '-'];
}

function cells({ id, published: inThesis, measured }: Entry): string[] {
  const { xilinx } = measured;
  const onVirtex7 = findOnVirtex7(id);
  const [part, inPaper] = onVirtex7 ? ['Virtex-7', onVirtex7] : ['Spartan-6', findOnSpartan6(id)];
  return [
    id,
    ...compared((inThesis ?? inPaper)?.luts, xilinx?.luts),
    ...compared((inThesis ?? onVirtex7)?.flipFlops, xilinx?.flipFlops),
    inPaper ? `${part}: ${Math.round(inPaper.mhz)}` : String(inThesis?.mhz ?? '-'),
    roundsMhz(measured)?.toFixed(1) ?? ecp5Shortfall(measured) ?? '-',
  ];
}

/** Figures are aligned on the right. */
export function reportTable(entries: readonly Entry[]): string[][] {
  const pair = ['published', 'measured'];
  const headings = [
    ['', 'LUTs', 'LUTs', '', 'FFs', 'FFs', '', 'Artix-7 MHz', 'ECP5 MHz'],
    ['Design', ...pair, 'ratio', ...pair, 'ratio', ...pair],
  ];
  const rows = [...headings, ...entries.map(cells)];
  const width = (column: number): number =>
    Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows.map((row, index) => {
    const measured = entries[index - headings.length]?.measured ?? {};
    const [stale, blockRams] = [staleParts(measured), measured.xilinx?.blockRams];
    return [
      ...row.map((cell, column) => (column > 0 ? cell.padStart(width(column)) : cell)),
      ...(blockRams ? [`and ${blockRams} block RAMs`] : []),
      ...(stale.length > 0 ? [`stale ${stale.join(' and ')}`] : []),
    ];
  });
}

export function reportNotes(entries: readonly Entry[]): string[] {
  const measurements = entries.map(({ measured }) => measured);
  const tools = toolsUsed(measurements);
  const due = measurements.some(
    ({ xilinx, ecp5 }) => !xilinx || !ecp5 || xilinx.stale || ecp5.stale,
  );
  return [
    'Published: Dani’s thesis, from Vivado on an Artix-7; or, where marked, Pfau or Serrano et al., on a Virtex-7, or Diehl et al., on a Spartan-6.',
    `Measured: 7-series cells after synthesis, and the clock on an ECP5-85F${tools && `, by ${tools}`}.`,
    PAIRING_NOTE,
    'Clocks on different parts do not compare. Of an unrolled design, both columns give the slow clock.',
    ...(due ? ['`npm run measure` fills in what is missing, and renews what is stale.'] : []),
  ];
}
