/** A study examines traces by each one's inputs. Studies outlive the view, so one goes on while another view is open. */
import type {
  InputsChoice,
  InputsInspection,
  InputsRecord,
} from '../../../core/trace-files/inputs/inputs.ts';
import { currentAddress, navigate } from '../../../ui/address.ts';
import { textParam, writeParams } from '../../../ui/params.ts';
import type { Values } from '../../../ui/params.ts';
import { Store } from '../../../ui/store.ts';
import type { TestRecord, TestSetup } from '../session/record.ts';
import type { Run } from '../session/store.ts';

export const STUDY_KINDS = ['leaks', 'key'] as const;
export type StudyKind = (typeof STUDY_KINDS)[number];

/** A study that is being set up. It is never stored, so `form` may hold a typed key. */
export interface StudyDraft<Form = unknown> {
  /** Names it in the address. */
  id: string;
  kind: StudyKind;
  setup: TestSetup;
  choice: InputsChoice;
  inspection: InputsInspection | undefined;
  isReading: boolean;
  /** Whatever the kind's own form has been told. */
  form?: Form;
}

export interface Study<Options = unknown, Result = unknown> {
  /** Unique among all tabs. Ids sort by the time that they were made. */
  id: string;
  kind: StudyKind;
  /** The capture's. */
  name: string;
  status: 'running' | 'done' | 'cancelled';
  record: TestRecord;
  inputs: InputsRecord;
  options: Options;
  result?: Result;
  progress?: Run['progress'];
  /** With the open files, which a restored study lacks. */
  draft?: StudyDraft;
}

export interface Studies {
  studies: readonly Study[];
  /** The latest form. It is shown only while the address names it. */
  draft: StudyDraft | undefined;
  /** Whether the stored ones have been read. */
  restored: boolean;
}

export const studyStore = new Store<Studies>({ studies: [], draft: undefined, restored: false });

export const STUDY_PARAMS = { study: textParam(), form: textParam() };

export function updateStudies(changes: Partial<Studies>): void {
  studyStore.set({ ...studyStore.get(), ...changes });
}

export function updateStudy(id: string, changes: Partial<Study>): void {
  const { studies } = studyStore.get();
  updateStudies({
    studies: studies.map((each) => (each.id === id ? { ...each, ...changes } : each)),
  });
}

type Mode = 'push' | 'replace';

/** Work that ends while another view is open leaves that view's address alone. */
export function linkStudy(changes: Partial<Values<typeof STUDY_PARAMS>>, mode: Mode): void {
  const { path, query } = currentAddress();
  const isNew = Object.entries(changes).some(([name, value]) => (query[name] ?? '') !== value);
  if (isNew && path === '/leakage')
    navigate({ path, query: writeParams(STUDY_PARAMS, query, changes) }, mode);
}

/** Without an id, the view goes back to the t-tests. */
export function showStudy(id = '', mode: Mode = 'push'): void {
  linkStudy({ study: id, form: '' }, mode);
}
