/** The view's files and results. They outlive the view, so a run goes on while another is open. */
import { useSyncExternalStore } from 'react';
import type { CaptureSpec, Inspection } from '../../../core/trace-files/capture.ts';
import type { TvlaResult } from '../../../core/statistics/result.ts';
import type { Provenance } from '../../../ui/plots/lanes.ts';
import type { TestRecord, TestSetup } from './record.ts';
import type { SettingsText } from './settings.ts';
import { Changes } from '../../../ui/changes.ts';

export interface Run {
  /** Unique among all tabs. Ids sort by the time that they were made. */
  id: string;
  name: string;
  /** How a link names this run, if it is of a sample set. */
  sampleSet?: string;
  status: 'waiting' | 'running' | 'done' | 'cancelled';
  /** Off the screen, since a link names other results. */
  hidden?: boolean;
  record?: TestRecord;
  /** The open files, which a restored result lacks. */
  setup?: TestSetup;
  /** Its curves are empty if it was opened from a JSON without them. */
  result?: TvlaResult;
  progress?: {
    tracesDone: number;
    traceCount: number;
    stage?: string;
    secondsLeft: number | undefined;
  };
}

/** A capture that is being looked over before its run. */
export interface Draft {
  /** Until the user sets these, they follow the trace files. */
  name?: string;
  provenance?: Provenance;
  clocked: boolean;
  /** The user's own choices; the inspection adds those that it detects. */
  spec: CaptureSpec;
  inspection: Inspection | undefined;
  state: 'reading' | 'read' | 'failed';
  settings: SettingsText;
  /** While added files are read: the earlier trace files, to which alone the choice to join applies. */
  joined?: ReadonlySet<string>;
  /** The capture that was open when these files were dropped. */
  replaced?: Draft;
}

export interface Problem {
  text: string;
  remedy?: { label: string; act: () => void };
}

export interface Session {
  runs: readonly Run[];
  /** Those whose removal can be undone, the latest last, each with its place in `runs`. */
  removed: readonly { run: Run; place: number }[];
  /** The latest run that the user started or opened, as opposed to a link or a reload. */
  added: string | undefined;
  /** Whether the stored results have been read. */
  restored: boolean;
  /** Whether a large exported result is being read. */
  opening: boolean;
  draft: Draft | undefined;
  problem: Problem | undefined;
  /** Results that could not be stored, or read back. */
  storageProblems: readonly Problem[];
}

let session: Session = {
  runs: [],
  removed: [],
  added: undefined,
  restored: false,
  opening: false,
  draft: undefined,
  problem: undefined,
  storageProblems: [],
};
const updates = new Changes();

export function currentSession(): Session {
  return session;
}

export function updateSession(changes: Partial<Session>): void {
  session = { ...session, ...changes };
  updates.announce();
}

export function updateRun(id: string, changes: Partial<Run>): void {
  updateSession({
    runs: session.runs.map((run) => (run.id === id ? { ...run, ...changes } : run)),
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function watchSession(watch: (session: Session) => void): void {
  updates.subscribe(() => watch(session));
}

export function useSession(): Session {
  return useSyncExternalStore(updates.subscribe, currentSession);
}
