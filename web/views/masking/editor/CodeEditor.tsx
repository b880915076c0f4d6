import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { EditorState } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { Tag } from '@lezer/highlight';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../../build/gadgets/gadgets.js';
import { TYPE_OVER_SELECTION } from '../../../ui/editor/typeOverSelection.ts';
import '../../../ui/editor/adoptStyles.ts';

const TOKENS = {
  remark: /^(#|\/\/).*/,
  reserved: /^(shares|input|plain|random|output|tie|reshared|gate|reg)\b/,
  share0: /^[a-z_]+[0₀](?!\d)/i,
  share1: /^[a-z_]+[1₁](?!\d)/i,
  share2: /^[a-z_]+[2₂](?!\d)/i,
};
const TAGS = Object.fromEntries(Object.keys(TOKENS).map((name) => [name, Tag.define()]));

/** Only for colour: the engine does the parsing. */
const LANGUAGE = StreamLanguage.define({
  tokenTable: TAGS,
  token(stream) {
    const known = Object.entries(TOKENS).find(([, pattern]) => stream.match(pattern));
    if (!known && !stream.match(/^[a-z_]+\d*/i)) stream.next();
    return known?.[0] ?? null;
  },
});

const EXTENSIONS = [
  TYPE_OVER_SELECTION,
  lineNumbers(),
  history(),
  keymap.of([...defaultKeymap, ...historyKeymap]),
  LANGUAGE,
  syntaxHighlighting(
    HighlightStyle.define(Object.entries(TAGS).map(([name, tag]) => ({ tag, class: name }))),
  ),
  EditorView.lineWrapping,
  EditorView.contentAttributes.of({ 'aria-label': 'Gadget equations', tabindex: '0' }),
];

interface CodeEditorProps {
  text: string;
  /** A syntax error in the current text, never in an earlier one. */
  problem: Problem | undefined;
  onEdit: (text: string, isReplacement: boolean) => void;
}

export function CodeEditor({ text, problem, onEdit }: CodeEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const edited = useEffectEvent(onEdit);

  useLayoutEffect(() => {
    const editor = new EditorView({ parent: parent.current ?? undefined });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  // Another gadget starts another history, so that undoing never brings one text into the other.
  useLayoutEffect(() => {
    const editor = view.current;
    const isSetUp = editor?.state.facet(keymap).length;
    if (!editor || (isSetUp && editor.state.doc.toString() === text)) return;
    const listener = EditorView.updateListener.of(({ docChanged, changes, state, startState }) => {
      if (!docChanged) return;
      let removed = 0;
      changes.iterChangedRanges((from, to) => (removed += to - from));
      edited(state.doc.toString(), removed > 1 && removed === startState.doc.length);
    });
    editor.setState(EditorState.create({ doc: text, extensions: [EXTENSIONS, listener] }));
  }, [text]);

  useEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const within = (offset: number): number => Math.min(offset, editor.state.doc.length);
    const marks = problem
      ? [
          {
            from: within(problem.from),
            to: within(problem.to),
            message: problem.message,
            severity: 'error' as const,
          },
        ]
      : [];
    editor.dispatch(setDiagnostics(editor.state, marks));
  }, [problem, text]);

  return <div ref={parent} className="masking-code" />;
}
