import { useEffect } from 'react';
import type { ReactNode } from 'react';
import { reportDamage } from '../../ui/notices.ts';
import { CircuitScene } from './CircuitScene.tsx';
import { INTRO_SCENES } from './deck.ts';
import { IntroScene } from './intro/IntroScene.tsx';
import { useRecordParams } from './params.ts';
import { useSending } from './useExchange.ts';

/** A TLS 1.3 record: first as bytes, and then through `aead` at its sender and at its receiver. */
export function RecordView(): ReactNode {
  const [params, set] = useRecordParams();
  const beyondRecord = params.flip >= 8 * useSending(params).recordBytes;
  useEffect(() => {
    if (beyondRecord) reportDamage(['flip']);
  }, [beyondRecord]);
  const intro = INTRO_SCENES[params.scene];
  return intro ? (
    <IntroScene scene={intro} params={params} set={set} />
  ) : (
    <CircuitScene params={params} set={set} />
  );
}
