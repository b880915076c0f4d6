import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { declaredModules } from '../../../core/elaboration/verilogText.ts';
import { projectPath } from '../../../core/workbench/gather.ts';
import type { Problem } from '../../../core/workbench/problem.ts';
import { changedPaths, fileText } from '../../../core/workbench/project.ts';
import type { ProjectFiles } from '../../../core/workbench/project.ts';
import { Choice } from '../../../ui/Choice.tsx';
import { Segmented } from '../../../ui/Segmented.tsx';
import type { Results } from '../analysis/useResults.ts';
import type { Exercise } from '../exercises.ts';
import type { Params, SetWorkbenchParams } from '../params.ts';
import type { Session } from '../projects/session.ts';
import { SetupPane } from '../setup/SetupPane.tsx';
import { FilesMenu } from './FilesMenu.tsx';
import { SourceEditor } from './SourceEditor.tsx';

const PANES = [
  ['source', 'Source'],
  ['changes', 'Changes'],
  ['setup', 'Set-up'],
] as const;
const NONE: Problem[] = [];

function topFile({ bench, files }: ProjectFiles, top: string | undefined): string {
  const declares = (path: string): boolean =>
    declaredModules(files[path] ?? '').some(({ name }) => name === top);
  return Object.keys(files).find(declares) ?? bench;
}

interface EditorPaneProps {
  session: Session;
  results: Results;
  exercise: Exercise | undefined;
  params: Params;
  set: SetWorkbenchParams;
}

export function EditorPane({
  session,
  results,
  exercise,
  params,
  set,
}: EditorPaneProps): ReactNode {
  const { current, original } = session.project;
  const [usualFile] = useState(() => exercise?.file ?? topFile(current, results.bench?.top));
  const pane = (exercise && params.pane === 'setup' ? null : params.pane) ?? 'source';
  const changed = changedPaths(original.files, current.files);
  const paths = pane === 'changes' && changed.length > 0 ? changed : Object.keys(current.files);
  const { value: compiled } = results.compiled;
  // Another view names a file as Yosys was given it.
  const asked = [params.file, compiled && projectPath(compiled, params.file), usualFile];
  const path =
    asked.find((one) => one !== undefined && paths.includes(one)) ?? paths[0] ?? current.bench;
  const isLocked = exercise?.locked.includes(path) ?? false;

  const problems = results.now?.problems ?? NONE;
  const [presses, setPresses] = useState(0);
  const cursor = useMemo(() => ({ line: params.line, presses }), [params.line, presses]);
  function show({ file = path, line = 0, topic }: Problem): void {
    const isInForm = topic !== undefined && results.bench !== undefined && !exercise;
    set(isInForm && pane !== 'setup' ? { pane: 'setup' } : { pane: 'source', file, line });
    setPresses(presses + 1);
  }

  const mark = (one: string): string =>
    exercise?.locked.includes(one) ? ' (locked)' : changed.includes(one) ? ' (edited)' : '';
  return (
    <section className="editor-pane" aria-label="Editor">
      <div className="pane-bar">
        <Segmented
          label="Editor shows"
          value={pane}
          options={PANES.slice(0, exercise ? 2 : 3)}
          onChange={(next) => set({ pane: next })}
        />
        {pane !== 'setup' && (
          <>
            <Choice
              label="File"
              value={path}
              options={paths.toSorted().map((one) => [one, one + mark(one)])}
              onChange={(file) => set({ file, line: 0 })}
            />
            {!exercise && (
              <FilesMenu
                session={session}
                bench={results.bench}
                path={path}
                onOpen={(file) => set({ file, line: 0, pane: 'source' })}
              />
            )}
          </>
        )}
      </div>
      {pane === 'changes' && changed.length === 0 && (
        <p className="soft small">Nothing differs from the original yet.</p>
      )}
      {pane === 'setup' && <SetupPane session={session} results={results} />}
      <div className="editor-holder" hidden={pane === 'setup'}>
        <SourceEditor
          {...{ path, isLocked, cursor }}
          text={fileText(current.files, path) ?? ''}
          original={
            pane === 'changes' && changed.includes(path)
              ? (fileText(original.files, path) ?? '')
              : undefined
          }
          problems={problems}
          onEdit={(file, text) => session.editFile(file, text)}
        />
      </div>
      {problems.length > 0 && (
        <ul className="problem-list small" aria-label="Problems" tabIndex={0}>
          {problems.map((problem, place) => (
            <li key={place}>
              {problem.file !== undefined && (
                <button type="button" onClick={() => show(problem)}>
                  {problem.file.replace(/.*\//, '')}
                  {problem.line && `:${problem.line}`}
                </button>
              )}
              <span>{problem.message}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
