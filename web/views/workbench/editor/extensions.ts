/** What the editor does besides holding text. */
import { defaultKeymap, history, historyKeymap, indentWithTab } from '@codemirror/commands';
import {
  bracketMatching,
  HighlightStyle,
  StreamLanguage,
  syntaxHighlighting,
} from '@codemirror/language';
import { verilog } from '@codemirror/legacy-modes/mode/verilog';
import { yaml } from '@codemirror/legacy-modes/mode/yaml';
import { lintGutter } from '@codemirror/lint';
import type { Diagnostic } from '@codemirror/lint';
import { unifiedMergeView } from '@codemirror/merge';
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search';
import type { Extension, Text } from '@codemirror/state';
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { Problem } from '../../../core/workbench/problem.ts';
import '../../../ui/editor/adoptStyles.ts';
import { TYPE_OVER_SELECTION } from '../../../ui/editor/typeOverSelection.ts';

const [VERILOG, YAML] = [StreamLanguage.define(verilog), StreamLanguage.define(yaml)];

const COMMON = [
  TYPE_OVER_SELECTION,
  lineNumbers(),
  lintGutter(),
  history(),
  bracketMatching(),
  highlightActiveLine(),
  highlightSelectionMatches(),
  EditorView.lineWrapping,
  // Escape and then Tab still leaves the editor.
  keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap, indentWithTab]),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.comment, class: 'comment' },
      { tag: [tags.keyword, tags.atom, tags.definition(tags.variableName)], class: 'keyword' },
      { tag: [tags.number, tags.string], class: 'literal' },
    ]),
  ),
  EditorView.contentAttributes.of({ 'aria-label': 'Source text', tabindex: '0' }),
];

export function extensionsFor(path: string): Extension {
  return [COMMON, /\.ya?ml$/i.test(path) ? YAML : VERILOG];
}

function revertButton(type: 'accept' | 'reject', act: (event: MouseEvent) => void): HTMLElement {
  if (type === 'accept') return document.createElement('span');
  return Object.assign(document.createElement('button'), {
    type: 'button',
    textContent: 'Revert',
    onclick: act,
  });
}

export function changesFrom(original: string): Extension {
  return unifiedMergeView({
    original,
    mergeControls: revertButton,
    collapseUnchanged: { margin: 4 },
  });
}

/** Each marks the word at its column, or else its whole line. */
export function diagnosticsOf(problems: readonly Problem[], text: Text): Diagnostic[] {
  return problems.map(({ line = 1, column, message }) => {
    const { from, to, text: code } = text.line(Math.min(Math.max(line, 1), text.lines));
    const start =
      column === undefined
        ? code.search(/\S|$/)
        : Math.min(column - 1, Math.max(0, code.length - 1));
    const length =
      column === undefined ? Infinity : (/^[\w$`']+/.exec(code.slice(start))?.[0].length ?? 1);
    return {
      from: from + start,
      to: Math.min(to, from + start + length),
      message,
      severity: 'error',
    };
  });
}
