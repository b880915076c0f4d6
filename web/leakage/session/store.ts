/** The view's files and results. They outlive the view, so a run goes on while another is open. */
import { useSyncExternalStore } from 'react';
import type { Capture, CaptureSpec, Inspection } from '../../traces/capture.ts';
import type { Settings, TvlaResult } from '../../tvla/result.ts';
import type { Provenance } from '../../plots/lanes.ts';
import type { SettingsText } from './settings.ts';
import { Changes } from '../../ui/changes.ts';

/** What a test is run on, and how. */
export interface Trial {
  name: string;
  provenance: Provenance;
  inspection: Inspection;
  capture: Capture;
  settings: Settings;
  /** The traces are a sample set's, so their clock is known. */
  clocked: boolean;
}

export interface Run {
  id: number;
  name: string;
  /** The sample set that a link to this run names. */
  sampleSet?: string;
  status: 'waiting' | 'running' | 'done' | 'cancelled';
  trial?: Trial;
  result?: TvlaResult;
  progress?: { tracesDone: number; traceCount: number; secondsLeft: number | undefined };
}

/** A capture that is being looked over before its run. */
export interface Draft {
  name: string;
  provenance: Provenance;
  clocked: boolean;
  /** The user's own choices; the inspection adds those that it detects. */
  spec: CaptureSpec;
  inspection: Inspection | undefined;
  state: 'reading' | 'read' | 'refused';
  settings: SettingsText;
}

export interface Problem {
  text: string;
  remedy?: { label: string; act: () => void };
}

export interface Session {
  runs: readonly Run[];
  draft: Draft | undefined;
  problem: Problem | undefined;
}

let session: Session = { runs: [], draft: undefined, problem: undefined };
const updates = new Changes();

export function currentSession(): Session {
  return session;
}

export function updateSession(changes: Partial<Session>): void {
  session = { ...session, ...changes };
  updates.announce();
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function useSession(): Session {
  return useSyncExternalStore(updates.subscribe, currentSession);
}
