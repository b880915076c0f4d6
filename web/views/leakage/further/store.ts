/** The next step from a result: its traces are cleaned, or given further tests, and then run again. */
import type { Settings } from '../../../core/statistics/result.ts';
import { partsOf } from '../../../core/statistics/steps.ts';
import { currentAddress, navigate } from '../../../ui/address.ts';
import { choiceParam, writeParams } from '../../../ui/params.ts';
import type { Param } from '../../../ui/params.ts';
import { Store } from '../../../ui/store.ts';
import type { TestSetup } from '../session/record.ts';
import { currentSession, watchSession } from '../session/store.ts';

export interface FollowUp {
  screen: 'clean' | 'tests';
  setup: TestSetup;
  /** Takes the cleaned settings in place of a run, for a study that is being set up. */
  onCleaned?: (settings: Settings) => void;
}

/** A step is as it is being typed, so it may hold a comma. */
const STEPS_PARAM: Param<string[]> = {
  fallback: [],
  format: (steps) => steps.join(';'),
  parse: (text) => [text.split(';')].find((steps) => steps.every((step) => partsOf(step).name)),
};

/** The address says which screen is open, so that a link or the browser's Back reaches it. */
export const FOLLOW_UP_PARAMS = {
  next: choiceParam('', ['', 'clean', 'tests']),
  pre: STEPS_PARAM,
};

/** It is shown only while the address names a screen. */
export const followUpStore = new Store<FollowUp | undefined>(undefined);

function link(followUp: FollowUp | undefined, mode: 'push' | 'replace'): void {
  const { path, query } = currentAddress();
  const values = {
    next: followUp?.screen ?? '',
    pre: followUp?.setup.settings.steps ?? [],
  } as const;
  if (followUp ?? query.next)
    navigate({ path, query: writeParams(FOLLOW_UP_PARAMS, query, values) }, mode);
}

export function openFollowUp(followUp: FollowUp, mode: 'push' | 'replace' = 'push'): void {
  followUpStore.set(followUp);
  link(followUp, mode);
}

export function closeFollowUp(): void {
  link(undefined, 'replace');
  followUpStore.set(undefined);
}

// Another result takes the place of a next step that was not finished.
let { added } = currentSession();
watchSession((session) => {
  const isReplaced = session.added !== added;
  added = session.added;
  if (isReplaced) closeFollowUp();
});

export function editSettings(changes: Partial<Settings>): void {
  const open = followUpStore.get();
  if (!open) return;
  const settings = { ...open.setup.settings, ...changes };
  openFollowUp({ ...open, setup: { ...open.setup, settings } }, 'replace');
}

/** The tests open at the search, unless pairs have been tested already. A search starts again as it did. */
export function withUsualTests({ searchedFrom, ...setup }: TestSetup): TestSetup {
  const settings = searchedFrom ?? setup.settings;
  return { ...setup, settings: { ...settings, search: settings.pairs ? undefined : true } };
}
