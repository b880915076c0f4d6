/** The list of studies, without their screens. */
import { KEY_STUDY } from '../key/definition.ts';
import { LEAKS_DEFINITION } from '../leaks/definition.ts';
import type { StudyDefinition } from './definition.ts';
import type { Study, StudyKind } from './store.ts';

export const STUDY_TITLES: Record<StudyKind, string> = {
  leaks: 'Find what leaks',
  key: 'Recover the key',
};

export const STUDY_DEFINITIONS: Record<StudyKind, StudyDefinition> = {
  key: KEY_STUDY,
  leaks: LEAKS_DEFINITION,
};

/** Without the finding, which a cancelled study must not give. */
export const subjectOf = (study: Study): string =>
  STUDY_DEFINITIONS[study.kind].summaryOf(study).replace(/: [^:]*$/, '');

/** The capture's name, with a number from the second study of the same subject on. */
export function nameAmong(study: Study, studies: readonly Study[]): string {
  const earlier = studies.filter(
    (other) =>
      other.id < study.id && other.name === study.name && subjectOf(other) === subjectOf(study),
  );
  return earlier.length > 0 ? `${study.name} (${earlier.length + 1})` : study.name;
}
