import { useEffect, useMemo } from 'react';
import { useDraftRefusal } from './inputsDraft.ts';
import { readStimulus, STIMULUS_PARAMS } from './stimulusParams.ts';
import type { LinkedStimulus } from './stimulusParams.ts';
import { reportDamage } from '../../ui/notices.ts';
import { useQuery } from '../../ui/params.ts';

export interface ViewStimulus extends LinkedStimulus {
  /** The length of the message when the link has none. */
  zeroBytes: number;
}

/** The stimulus in the address. It keeps its identity until one of its fields changes. */
export function useStimulus(zeroBytes: number): ViewStimulus {
  const query = useQuery(STIMULUS_PARAMS);
  const linked = useMemo(
    () => ({ ...readStimulus(query, zeroBytes), zeroBytes }),
    [query, zeroBytes],
  );
  useEffect(() => reportDamage(linked.damaged), [linked]);
  useDraftRefusal();
  return linked;
}
