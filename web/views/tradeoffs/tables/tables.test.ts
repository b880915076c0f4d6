import { describe, expect, test } from 'vitest';
import { AES_CORES, CHACHA_CORES } from '../../../core/figures/published/otherCores.ts';
import { PFAU_CORES } from '../../../core/figures/published/pfau.ts';
import { AEAD_CORES, TLS_CORES } from '../../../core/figures/published/serrano.ts';
import { findPublished } from '../../../core/figures/published/thesis.ts';
import { tableCsv } from './csv.ts';
import { DESIGNS_TABLE } from './designs.ts';
import { tableLatex } from './latex.ts';
import { NORMALISED_TABLE } from './normalised.ts';
import { PAPER_TABLES } from './papers.ts';
import { columnsOf, printedCell, textCell } from './table.ts';

const TABLES = [DESIGNS_TABLE, ...PAPER_TABLES, NORMALISED_TABLE];
const tableOf = (id) => TABLES.find((table) => table.id === id);
const near = (value, printed, slack) => Math.abs(value - Number(printed)) <= slack;

/** The rows that carry a footnote in this column. */
function footnoted(id, column, title) {
  const table = tableOf(id);
  const place = columnsOf(table).findIndex(({ name }) => name === column);
  return table.rows.flatMap(({ cells }, row) =>
    cells[place].notes.some((note) => note.title === title) ? [row] : [],
  );
}
const failing = (cores, holds) => cores.flatMap((core, row) => (holds(core) ? [] : [row]));

describe('each paper’s figures follow from its own formulas, except where footnoted', () => {
  test('the thesis: throughput per slice, in Mb/s', () => {
    // Some rows cut their last digit off instead of rounding it.
    const follows = ({ slices, gbps, mbpsPerSlice }) =>
      !(slices > 0 && gbps > 0) || near((1000 * gbps) / slices, mbpsPerSlice, 0.01 + 5 / slices);
    expect(failing(AES_CORES, follows)).toEqual([]);
    expect(failing(CHACHA_CORES, follows)).toEqual(
      footnoted('chacha', 'mbpsPerSlice', 'Powers of two.'),
    );
  });

  test('the thesis: its own rows repeat Tables 7 and 8', () => {
    const own = [...CHACHA_CORES, ...AES_CORES].filter(({ name }) => findPublished(name));
    expect(own).toHaveLength(4);
    for (const { name, slices, luts, flipFlops, mhz, gbps } of own) {
      const row = findPublished(name);
      expect([slices, luts, flipFlops, mhz, gbps]).toEqual(
        [row.slices, row.luts, row.flipFlops, row.mhz, (row.mbps / 1000).toFixed(2)].map(String),
      );
    }
  });

  test('Pfau: 512 bits in 32 cycles or in one, in powers of two', () => {
    const rate = ({ name, mhz }) => (mhz * 1e6 * 512) / (name === 'chacha_pipe' ? 1 : 32) / 2 ** 30;
    expect(failing(PFAU_CORES, (core) => near(rate(core), core.gibps, 0.03))).toEqual([]);
    expect(
      failing(PFAU_CORES, (core) =>
        near((1024 * core.gibps) / core.slices, core.mibpsPerSlice, 0.02),
      ),
    ).toEqual(footnoted('pfau', 'mibpsPerSlice', 'Misprint.'));
  });

  test('Serrano: totals, and throughput from clock and cycles', () => {
    expect(
      failing(AEAD_CORES, ({ luts, flipFlops, total }) => +luts + +flipFlops === +total),
    ).toEqual([]);
    expect(
      failing(
        TLS_CORES,
        ({ mhz, standalone, gbps }) =>
          !standalone || near((8 * mhz) / standalone / 1000, gbps, 0.001),
      ),
    ).toEqual(footnoted('tls', 'gbps', 'Misprint.'));
  });
});

test('a normalised core is not said to be published as ChaCha20 if it was ChaCha8', () => {
  for (const { name, cells } of NORMALISED_TABLE.rows)
    expect(cells[0].text.startsWith('ChaCha8'), name).toBe(name.startsWith('Pfau'));
});

test('normalising gives ChaCha20 in Gb/s', () => {
  const figures = (name) =>
    NORMALISED_TABLE.rows
      .find((row) => row.name === name)
      .cells.slice(2, 4)
      .map(({ value }) => value);
  // Four cycles a round in a loop; in the pipeline, a block a cycle from 20/8 the logic.
  expect(figures('Pfau et al., reg, depth 2')).toEqual([
    852,
    expect.closeTo((393.7 * 512) / 80 / 1000, 2),
  ]);
  expect(figures('Pfau et al., pipe, depth 1')).toEqual([
    7455,
    expect.closeTo((368.7 * 512) / 1000, 1),
  ]);
  expect(
    NORMALISED_TABLE.rows.filter(({ cells }) => /II|Virtex(-4)?$/.test(cells[1].text)),
  ).toEqual([]);
});

test.each(TABLES)('$id: rows fill the columns, and every note is marked somewhere', (table) => {
  for (const { cells } of table.rows) expect(cells).toHaveLength(columnsOf(table).length);
  const marked = new Set([
    ...table.groups.map(({ note }) => note),
    ...table.rows.flatMap(({ cells }) => cells.flatMap(({ notes = [] }) => notes)),
  ]);
  marked.delete(undefined);
  expect(marked).toEqual(new Set(table.notes));
});

test('printed digits stay as printed', () => {
  expect(['35328', '< 4000', '4.00', '0.1234', ''].map((text) => printedCell(text).text)).toEqual([
    '35,328',
    '< 4,000',
    '4.00',
    '0.1234',
    '–',
  ]);
});

describe('awkward text stays text', () => {
  const awkward = 'a_b & "c", 5% \\input{x} <~';
  const table = {
    id: 'x',
    title: awkward,
    source: '',
    groups: [{ title: '', columns: [{ name: 'x', label: 'X', csvName: 'x' }] }],
    rows: [{ name: '[7]', cells: [textCell(awkward)] }],
    notes: [],
  };

  test('in CSV', () => {
    expect(tableCsv(table)).toBe(
      '\uFEFFdesign,x,notes\r\n[7],"a_b & ""c"", 5% \\input{x} <~",\r\n',
    );
  });

  test('in LaTeX', () => {
    expect(tableLatex(table)).toContain(
      String.raw`{[}7{]} & a\_b \& "c", 5\% \textbackslash{}input\{x\} $<$$\sim$ \\`,
    );
  });
});

test('LaTeX too long for a page breaks over pages, with every row and a repeated head', () => {
  const short = tableOf('aes');
  const rows = Array.from({ length: 120 }, (_, place) => ({
    ...short.rows[0],
    name: `core ${place}`,
  }));
  const text = tableLatex({ ...short, rows });
  expect(text).toMatch(/^% Needs .*longtable.*\n\\begin\{longtable\}/);
  expect(text).toMatch(/\\endfirsthead.*\nDesign & .*\\endhead/s);
  expect(text.match(/^core \d+/gm)).toEqual(rows.map(({ name }) => name));
  expect(tableLatex(short)).toContain('\\begin{table}');
});

test.each(TABLES)('$id: every LaTeX row has the columns declared', (table) => {
  const text = tableLatex(table);
  const declared = /\{(?:tabular|longtable)\}\{(\w+)\}/.exec(text)[1].length;
  for (const line of text.split('\n').filter((row) => /^(?!.caption).*\\\\$/.test(row))) {
    const spans = line
      .split(' & ')
      .map((cell) => Number(/multicolumn\{(\d+)/.exec(cell)?.[1] ?? 1));
    expect(spans.reduce((a, b) => a + b)).toBe(declared);
  }
});
