import { useEffect, useMemo } from 'react';
import type { Cipher } from '../../../hdl/catalogue/ciphers.ts';
import { useDraftRefusal } from './inputsDraft.ts';
import { inputsCipher, readStimulus, STIMULUS_PARAMS } from './stimulusParams.ts';
import type { LinkedStimulus } from './stimulusParams.ts';
import { reportDamage, showNotice } from '../../ui/notices.ts';
import { useQuery } from '../../ui/params.ts';

export interface ViewStimulus extends LinkedStimulus {
  /** The length of the message when the link has none. */
  zeroBytes: number;
  /** It decides the lengths of the key and the nonce, and whether there is a counter. */
  cipher: Cipher;
}

export function useLinkProblems({ damaged, notice }: LinkedStimulus): void {
  useEffect(() => reportDamage(damaged), [damaged]);
  useEffect(() => {
    if (notice) showNotice(notice);
  }, [notice]);
}

/** The stimulus in the address, for ChaCha unless the design has another cipher. It keeps its identity until one of its fields changes. */
export function useStimulus(zeroBytes: number, design?: { cipher: Cipher } | null): ViewStimulus {
  const cipher = inputsCipher(design);
  const query = useQuery(STIMULUS_PARAMS);
  const linked = useMemo(
    () => ({ ...readStimulus(query, zeroBytes, { cipher }), zeroBytes, cipher }),
    [query, zeroBytes, cipher],
  );
  useLinkProblems(linked);
  useDraftRefusal(cipher);
  return linked;
}
