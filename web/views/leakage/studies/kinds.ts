/** The list of studies, without their screens. */
import { KEY_STUDY } from '../key/definition.ts';
import { LEAKS_DEFINITION } from '../leaks/definition.ts';
import type { StudyDefinition } from './definition.ts';
import type { StudyKind } from './store.ts';

export const STUDY_TITLES: Record<StudyKind, string> = {
  leaks: 'Find what leaks',
  key: 'Recover the key',
};

export const STUDY_DEFINITIONS: Record<StudyKind, StudyDefinition> = {
  key: KEY_STUDY,
  leaks: LEAKS_DEFINITION,
};
