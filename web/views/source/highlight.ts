/** SystemVerilog as lines of classed tokens. React draws them, so a page search finds every line. */
import { StreamLanguage } from '@codemirror/language';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { highlightCode, tagHighlighter, tags } from '@lezer/highlight';

export interface Token {
  text: string;
  /** A class of `source.css`, or empty. */
  look: string;
}

const { parser } = StreamLanguage.define(verilog);
const LOOKS = tagHighlighter([
  { tag: tags.comment, class: 'comment' },
  { tag: tags.keyword, class: 'keyword' },
  { tag: [tags.number, tags.string], class: 'literal' },
  { tag: tags.definition(tags.variableName), class: 'keyword' },
  { tag: tags.variableName, class: 'name' },
]);

/** Classifies a name by the project's suffixes, which the grammar does not know. */
function lookOfName(name: string): string {
  if (name.endsWith('_q')) return 'register';
  return /_[te]$/.test(name) ? 'type' : '';
}

export function highlight(text: string): Token[][] {
  const code = text.replace(/\n$/, '');
  const lines: Token[][] = [[]];
  highlightCode(
    code,
    parser.parse(code),
    LOOKS,
    (text, look) => lines.at(-1)?.push({ text, look: look === 'name' ? lookOfName(text) : look }),
    () => lines.push([]),
  );
  return lines;
}
