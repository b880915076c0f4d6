/** A table as LaTeX. Each heading says where its figures come from, and the footnotes come along. */
import { columnsOf } from './table.ts';
import type { Cell, Table } from './table.ts';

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

interface LatexParts {
  caption: string;
  alignment: string;
  head: string[];
  rows: string[];
  notes: string[];
}

/** A float cannot break, so rows beyond these would run off the page. */
const ROWS_ON_A_PAGE = 45;

function onOnePage({ caption, alignment, head, rows, notes }: LatexParts): string[] {
  return [
    '% Needs \\usepackage{booktabs,graphicx}',
    '\\begin{table}',
    '\\centering',
    caption,
    '\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%',
    `\\begin{tabular}${alignment}`,
    ...head,
    ...rows,
    '\\bottomrule',
    '\\end{tabular}}',
    ...notes,
    '\\end{table}',
  ];
}

function overPages({ caption, alignment, head, rows, notes }: LatexParts): string[] {
  return [
    '% Needs \\usepackage{booktabs,longtable}',
    `\\begin{longtable}${alignment}`,
    `${caption} \\\\`,
    ...head,
    '\\endfirsthead',
    ...head,
    '\\endhead',
    '\\bottomrule',
    '\\endfoot',
    ...rows,
    '\\end{longtable}',
    '\\begingroup',
    ...notes,
    '\\par\\endgroup',
  ];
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
  const parts = {
    caption: `\\caption{${latex(table.title)}.}`,
    alignment: `{l${'r'.repeat(shown(columns).length)}}`,
    head: [
      '\\toprule',
      line(['', ...groups]),
      line(['Design', ...shown(columns).map(({ label }) => latexHeading(label))]),
      '\\midrule',
    ],
    rows: table.rows.map(({ name, cells }) => line([latex(name), ...shown(cells).map(latexCell)])),
    notes: [
      '\\par\\smallskip\\raggedright\\footnotesize',
      ...table.notes.map(
        ({ mark, title, text }) => `\\textsuperscript{${mark}}${latex(`${title} ${text}`)}\\par`,
      ),
      latex(table.source),
    ],
  };
  const layout = table.rows.length > ROWS_ON_A_PAGE ? overPages : onOnePage;
  return `${layout(parts).join('\n')}\n`;
}
