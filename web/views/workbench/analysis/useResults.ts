/** The results on screen: of the text as it is now or, until those arrive, of the last text that had them. */
import { useEffect, useMemo } from 'react';
import { BenchFile } from '../../../core/workbench/bench.ts';
import type { Bench } from '../../../core/workbench/bench.ts';
import { areSame } from '../../../core/workbench/project.ts';
import type { ProjectFiles } from '../../../core/workbench/project.ts';
import { proposePorts } from '../../../core/workbench/proposePorts.ts';
import { storeDesign } from '../../../hardware/storedDesigns.ts';
import { useStore } from '../../../ui/store.ts';
import type { Session } from '../projects/session.ts';
import { analysisOf } from './analyser.ts';
import type { AnalyserState, Analysis } from './analyser.ts';

export interface Shown<Value> {
  value: Value | undefined;
  /** It is of an earlier text. */
  isStale: boolean;
  /** Absent until the text differs from the original. */
  before: Value | undefined;
}

type Part = 'ports' | 'check' | 'compiled' | 'area';

export type Results = { [Name in Part]: Shown<NonNullable<Analysis[Name]>> } & {
  now: Analysis | undefined;
  isEdited: boolean;
  /** Undefined while the bench file is not valid. */
  bench: Bench | undefined;
  state: AnalyserState;
};

function benchIn({ bench, files }: ProjectFiles): Bench | undefined {
  try {
    return new BenchFile(bench, files[bench] ?? '').bench;
  } catch {
    return undefined;
  }
}

function hasNoRoles({ design, clock, inputs, outputs }: Bench): boolean {
  return !design && !clock && Object.keys({ ...inputs, ...outputs }).length === 0;
}

export function useResults(session: Session): Results {
  const { analyser } = session;
  const { project, storage } = useStore(session.state);
  const state = useStore(analyser.state);
  const { id, title, current, original } = project;
  useEffect(() => analyser.follow(project), [analyser, project]);
  useEffect(() => () => analyser.follow(undefined), [analyser]);

  const bench = useMemo(() => benchIn(current), [current]);
  const now = analysisOf(state, id, current);
  const isEdited = !areSame(current, original);
  const before = isEdited ? analysisOf(state, id, original) : undefined;

  const unassigned = bench && hasNoRoles(bench) ? now?.ports : undefined;
  useEffect(
    () => unassigned && session.editBench(proposePorts(unassigned, bench?.sources)),
    [session, unassigned, bench],
  );

  // The other views get each design that runs to its end.
  const [design, area, isKept] = [now?.compiled?.design, now?.area, storage !== 'new'];
  useEffect(() => {
    if (!design || !isKept) return;
    const listed = { ...design, title, findings: { ...design.findings, area } };
    void storeDesign(design.id, design.findings.verdict === 'unfinished' ? undefined : listed);
  }, [design, area, title, isKept]);

  function shown<Name extends Part>(name: Name): Shown<NonNullable<Analysis[Name]>> {
    const value = now?.[name] ?? state.analyses.findLast((analysis) => analysis[name])?.[name];
    return {
      value: value ?? undefined,
      isStale: !now?.[name],
      before: before?.[name] ?? undefined,
    };
  }
  return {
    ports: shown('ports'),
    check: shown('check'),
    compiled: shown('compiled'),
    area: shown('area'),
    now,
    isEdited,
    bench,
    state,
  };
}
