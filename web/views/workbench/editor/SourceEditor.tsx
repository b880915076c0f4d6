import { setDiagnostics } from '@codemirror/lint';
import { Annotation, Compartment, EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { useEffect, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import type { Problem } from '../../../core/workbench/problem.ts';
import { changesFrom, diagnosticsOf, extensionsFor } from './extensions.ts';
import './editor.css';

/** Marks a change that came from the form or from another tab, and so is no edit here. */
const FROM_OUTSIDE = Annotation.define<true>();
const mode = new Compartment();

interface SourceEditorProps {
  path: string;
  text: string;
  /** The text to show its differences from, if they are shown. */
  original: string | undefined;
  isLocked: boolean;
  /** Where to put the cursor. Another object moves it again. */
  cursor: { line: number };
  /** In any file of the project as it is now, never of an earlier text. */
  problems: readonly Problem[];
  onEdit: (path: string, text: string) => void;
}

export function SourceEditor({
  path,
  text,
  original,
  isLocked,
  cursor,
  problems,
  onEdit,
}: SourceEditorProps): ReactNode {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  /** Each file keeps its own history and selection. */
  const states = useRef(new Map<string, EditorState>());
  const edited = useEffectEvent(onEdit);

  useLayoutEffect(() => {
    const editor = new EditorView({ parent: parent.current ?? undefined });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  const newState = useEffectEvent(() => {
    const listener = EditorView.updateListener.of(({ docChanged, state, transactions }) => {
      if (docChanged && !transactions.some((one) => one.annotation(FROM_OUTSIDE)))
        edited(path, state.doc.toString());
    });
    return EditorState.create({
      doc: text,
      extensions: [extensionsFor(path), mode.of([]), listener],
    });
  });
  useLayoutEffect(() => {
    const [editor, kept] = [view.current, states.current];
    editor?.setState(kept.get(path) ?? newState());
    return () => {
      if (editor) kept.set(path, editor.state);
    };
  }, [path]);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor || editor.state.doc.toString() === text) return;
    editor.dispatch({
      changes: { from: 0, to: editor.state.doc.length, insert: text },
      annotations: FROM_OUTSIDE.of(true),
    });
  }, [path, text]);

  useLayoutEffect(() => {
    // The merge view keeps its first original unless it is removed in between.
    view.current?.dispatch({ effects: mode.reconfigure([]) });
    const extensions = [
      EditorState.readOnly.of(isLocked),
      original === undefined ? [] : changesFrom(original),
    ];
    view.current?.dispatch({ effects: mode.reconfigure(extensions) });
  }, [path, original, isLocked]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || cursor.line < 1) return;
    const { from, text: code } = editor.state.doc.line(
      Math.min(cursor.line, editor.state.doc.lines),
    );
    const anchor = from + code.search(/\S|$/);
    editor.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'start', yMargin: 60 }),
    });
  }, [path, cursor]);

  useEffect(() => {
    const editor = view.current;
    const own = problems.filter(({ file }) => file === path);
    editor?.dispatch(setDiagnostics(editor.state, diagnosticsOf(own, editor.state.doc)));
  }, [path, problems]);

  return <div ref={parent} className="source-editor" />;
}
