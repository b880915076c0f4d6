import { Cpu } from 'lucide-react';
import { useCallback } from 'react';
import type { ReactNode } from 'react';
import { browserEngine } from '../../../core/simulation/browser.ts';
import { deliver } from '../../../core/tls/delivery.ts';
import { HEADER_BYTES } from '../../../core/tls/record.ts';
import { ByteSlide } from '../../../ui/bytes/ByteSlide.tsx';
import { useDeck } from '../../../ui/deck/useDeck.tsx';
import { useLatest } from '../../../ui/useLatest.ts';
import { Loading } from '../../../ui/ViewBoundary.tsx';
import { ViewFrame } from '../../../ui/ViewFrame.tsx';
import { DECK } from '../deck.ts';
import { ciphertextFlip, OPENING_CYCLE, START } from '../params.ts';
import type { RecordParams, SetRecordParams } from '../params.ts';
import { RecordMenu } from '../RecordMenu.tsx';
import { useSending } from '../useExchange.ts';
import type { Scene } from './scene.ts';

interface IntroSceneProps {
  scene: Scene;
  params: RecordParams;
  set: SetRecordParams;
}

/** The record, the keystream and the tag, before any hardware. */
export function IntroScene({ scene, params, set }: IntroSceneProps): ReactNode {
  const { sending } = useSending(params);
  const flip = ciphertextFlip(params.flip, sending.message.length) - 8 * HEADER_BYTES;
  const shown = useLatest(
    useCallback(
      async () => ({
        ...(await deliver(await browserEngine(), sending, flip)),
        column: flip >> 3,
        bit: flip % 8,
      }),
      [sending, flip],
    ),
  );
  const place = { scene: params.scene, at: params.at, speed: params.pace };
  const { frame } = useDeck(DECK, place, ({ speed: pace, ...move }, mode) => {
    // A clicker enters the hardware at its first cycle, from where it can step back.
    const isClickedOn = move.scene === 'send' && mode !== 'push';
    set({ ...move, ...(pace && { pace }), ...(isClickedOn && { cycle: START }) }, mode);
  });
  const onFlip = (column: number, bit: number): void =>
    set({ flip: 8 * (HEADER_BYTES + column) + bit });
  const slide = shown && scene[DECK.frameOf(place)]?.({ ...shown, onFlip });
  const { title } = DECK.definition.scenes[params.scene];
  return (
    <ViewFrame
      {...frame}
      heading={slide?.heading ?? title}
      actions={
        <>
          {frame.actions}
          <RecordMenu params={params} set={set} />
        </>
      }
    >
      {slide ? (
        <ByteSlide
          name={title}
          slide={slide}
          source="ChaCha20-Poly1305 in TLS 1.3, simulated."
          aside={
            <button
              type="button"
              onClick={() => set({ scene: 'send', at: 0, cycle: OPENING_CYCLE }, 'push')}
            >
              <Cpu /> Show the circuit
            </button>
          }
        />
      ) : (
        <Loading>Loading the record…</Loading>
      )}
    </ViewFrame>
  );
}
