/** A table as a file. Each heading says where its figures come from, and the footnotes come along. */
import { columnsOf } from './table.ts';
import type { Cell, Row, Table } from './table.ts';

function csvField(text: string): string {
  return /[",\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function notesOn({ cells }: Row): string {
  return [...new Set(cells.flatMap(({ notes = [] }) => notes))].map(({ text }) => text).join(' ');
}

export function tableCsv(table: Table): string {
  const headings = table.groups.flatMap(({ provenance, columns }) =>
    columns.map(({ csvName }) => (provenance ? `${provenance}_${csvName}` : csvName)),
  );
  const lines = [
    ['design', ...headings, 'notes'],
    ...table.rows.map((row) => [row.name, ...row.cells.map(({ plain }) => plain), notesOn(row)]),
  ];
  // The byte-order mark makes spreadsheets read the notes as UTF-8.
  return `\uFEFF${lines.map((line) => `${line.map(csvField).join(',')}\r\n`).join('')}`;
}

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '$\\sim$',
  '^': '\\textasciicircum{}',
  '<': '$<$',
  '>': '$>$',
  '−': '$-$',
  '×': '$\\times$',
  '÷': '$\\div$',
  '–': '--',
  '[': '{[}',
  ']': '{]}',
};

function latex(text: string): string {
  return text.replace(
    /[\\~^<>−×÷–[\]&%$#_{}]/g,
    (character) => LATEX[character] ?? `\\${character}`,
  );
}

function latexCell({ text, notes = [] }: Cell): string {
  return (
    latex(text) +
    (notes.length > 0 ? `\\textsuperscript{${notes.map(({ mark }) => mark).join()}}` : '')
  );
}

/** Broken after its first word, so that a wide table is scaled down less. */
function latexHeading(label: string): string {
  const text = latex(label);
  return text.includes(' ') ? `\\shortstack[r]{${text.replace(' ', '\\\\{}')}}` : text;
}

export function tableLatex(table: Table): string {
  const columns = columnsOf(table);
  const line = (cells: string[]): string => `${cells.join(' & ')} \\\\`;
  const shown = <T>(items: readonly T[]): T[] =>
    items.filter((_, place) => !columns[place]?.hidden);
  const groups = table.groups.flatMap(({ title, provenance, note, columns: own }) => {
    const span = own.filter(({ hidden }) => !hidden).length;
    const text = [title, provenance && `(${provenance})`].filter(Boolean).join(' ');
    return span > 0
      ? [
          `\\multicolumn{${span}}{c}{${latexCell({ text, plain: text, notes: note ? [note] : [] })}}`,
        ]
      : [];
  });
  return [
    '% Needs \\usepackage{booktabs,graphicx}',
    '\\begin{table}',
    '\\centering',
    `\\caption{${latex(table.title)}.}`,
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}{l${'r'.repeat(shown(columns).length)}}`,
    '\\toprule',
    line(['', ...groups]),
    line(['Design', ...shown(columns).map(({ label }) => latexHeading(label))]),
    '\\midrule',
    ...table.rows.map(({ name, cells }) => line([latex(name), ...shown(cells).map(latexCell)])),
    '\\bottomrule',
    '\\end{tabular}}',
    '\\par\\smallskip\\raggedright\\footnotesize',
    ...table.notes.map(
      ({ mark, title, text }) => `\\textsuperscript{${mark}}${latex(`${title} ${text}`)}\\par`,
    ),
    latex(table.source),
    '\\end{table}',
    '',
  ].join('\n');
}
