import { use } from 'react';
import type { ReactNode } from 'react';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { useHelpScreen } from '../../../ui/help/screen.ts';
import type { StudyScreens } from './definition.ts';
import { STUDY_TITLES } from './kinds.ts';
import type { Study, StudyDraft, StudyKind } from './store.ts';
import { StudyFrame } from './StudyFrame.tsx';

const SCREENS: Record<StudyKind, () => Promise<unknown>> = {
  key: () => import('../key/screens.tsx'),
  leaks: () => import('../leaks/screens.ts'),
};

const WAITING: Record<StudyKind, string> = {
  leaks: 'Reading the first traces…',
  key: 'Trying guesses. The traces may be read several times, and a search can take a minute…',
};

type AnyScreens = StudyScreens<unknown, unknown, unknown>;
const loaded = new Map<StudyKind, Promise<AnyScreens>>();

function screensOf(kind: StudyKind): Promise<AnyScreens> {
  const screens = loaded.get(kind) ?? (SCREENS[kind]() as Promise<AnyScreens>);
  loaded.set(kind, screens);
  return screens;
}

export function StudyDraftView({ draft }: { draft: StudyDraft }): ReactNode {
  useHelpScreen(draft.kind);
  const { Form } = use(screensOf(draft.kind));
  return <Form draft={draft} />;
}

export function StudyView({ study }: { study: Study }): ReactNode {
  useHelpScreen(study.kind);
  const { Screen } = use(screensOf(study.kind));
  const { result } = study;
  if (result !== undefined) return <Screen key={study.id} study={{ ...study, result }} />;
  return (
    <StudyFrame study={study} heading={`${STUDY_TITLES[study.kind]}: reading ${study.name}.`}>
      <Loading>{WAITING[study.kind]}</Loading>
    </StudyFrame>
  );
}
