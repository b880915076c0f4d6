import { useEffect, useMemo } from 'react';
import { useDraftRefusal } from './inputsDraft.ts';
import { readJob, JOB_PARAMS } from './stimulusParams.ts';
import type { LinkedJob } from './stimulusParams.ts';
import { reportDamage } from '../../ui/notices.ts';
import { useQuery } from '../../ui/params.ts';

export interface ViewJob extends LinkedJob {
  /** The length of the message when the link has none. */
  zeroBytes: number;
}

/** The job in the address. It keeps its identity until one of its fields changes. */
export function useJob(zeroBytes: number): ViewJob {
  const query = useQuery(JOB_PARAMS);
  const linked = useMemo(() => ({ ...readJob(query, zeroBytes), zeroBytes }), [query, zeroBytes]);
  useEffect(() => reportDamage(linked.damaged), [linked]);
  useDraftRefusal();
  return linked;
}
