import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Assignment } from '../../../core/lessons/homework/assignment.ts';
import { linkedAssignment } from '../../../core/lessons/homework/open.ts';
import { useAddress } from '../../../ui/address.ts';
import { useQuery } from '../../../ui/params.ts';
import { useRecord } from '../library/records.ts';
import { Choose } from './Choose.tsx';
import { Review } from './Review.tsx';
import { SetPage } from './SetPage.tsx';
import { Start } from './Start.tsx';
import { works } from './storage.ts';

function useLinked(): { lesson?: Assignment; failure?: string } {
  const link = useQuery(['assignment', 'seed', 'edition']);
  return useMemo(() => {
    try {
      return link.assignment ? { lesson: linkedAssignment(link) } : {};
    } catch (error) {
      return { failure: (error as Error).message };
    }
  }, [link]);
}

const NO_WORK =
  'That homework is not in this browser. To go on with it here, open its answer file.';

export function HomeworkView(): ReactNode {
  const isSetting = useAddress(({ path }) => path === '/homework/set');
  const { work: id, assignment, seed } = useQuery(['work', 'assignment', 'seed']);
  const work = useRecord(works, id)?.value;
  const { lesson, failure } = useLinked();
  if (isSetting) return <SetPage linked={lesson} failure={failure} />;
  if (work) return <Review key={work.id} work={work} />;
  if (lesson) return <Start key={`${assignment} ${seed}`} lesson={lesson} />;
  return <Choose failure={id ? NO_WORK : failure} />;
}
