import { useEffect, useRef } from 'react';
import { useParams } from '../../../ui/params.ts';
import { useStore } from '../../../ui/store.ts';
import { useSession } from '../session/store.ts';
import { restoreStudies } from './storage.ts';
import { showStudy, STUDY_PARAMS, studyStore } from './store.ts';
import type { Study, StudyDraft } from './store.ts';

/** The study and the form that the address names. */
export function useShownStudy(): { draft?: StudyDraft; study?: Study; isAwaited: boolean } {
  const { studies, draft, restored } = useStore(studyStore);
  const [{ study: id, form }] = useParams(STUDY_PARAMS);
  const { added } = useSession();
  const seen = useRef(added);
  useEffect(() => void restoreStudies(), []);
  useEffect(() => {
    // A t-test that the user starts comes to the front.
    if (added !== seen.current) showStudy('', 'replace');
    seen.current = added;
  }, [added]);
  return {
    draft: draft?.id === form ? draft : undefined,
    study: studies.find((each) => each.id === id),
    isAwaited: id !== '' && !restored,
  };
}
