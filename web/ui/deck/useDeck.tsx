import type { ReactNode } from 'react';
import { Transport } from '../Transport.tsx';
import type { Direction, Jump } from '../Transport.tsx';
import { usePlayback } from '../usePlayback.ts';
import type { ViewFrameProps } from '../ViewFrame.tsx';
import type { Deck, DeckParams, Place } from './deck.ts';
import { SceneChoice } from './SceneChoice.tsx';

/** What the slide on show adds to the transport. */
interface SlideTransport {
  /** In place of the frame's number. */
  readout?: ReactNode;
  jump?: Jump | undefined;
}

interface DeckControls<Params extends DeckParams> {
  frame: Pick<ViewFrameProps, 'playing' | 'actions' | 'transport'>;
  /** Pauses, and moves there. */
  go: (place: Place<Params> | undefined) => void;
}

/** The menu of scenes and the transport, for a view whose link holds a place in a deck. */
export function useDeck<Params extends DeckParams, Frame extends object>(
  deck: Deck<Params, Frame>,
  params: Params,
  set: (changes: Partial<Params>, mode?: 'push') => void,
  { readout, jump }: SlideTransport = {},
): DeckControls<Params> {
  const { speeds, span } = deck.definition;
  const at = deck.frameOf(params);
  const places = deck.places(params);
  const position = places.findIndex(({ scene }) => scene === params.scene) + at;
  const playback = usePlayback({
    position,
    first: 0,
    last: places.length - 1,
    speed: params.speed,
    onSeek: (target) => set(deck.moveTo(params, places[target] ?? params)),
  });

  function go(place: Place<Params> | undefined): void {
    playback.pause();
    if (place) set(deck.moveTo(params, place));
  }
  function open(scene: Params['scene'] | undefined): void {
    if (span === 'scene') playback.pause();
    if (scene !== undefined) set(deck.moveTo(params, { scene, at: 0 }), 'push');
  }

  const shortcut = deck.shortcut(params);
  const jumps = [
    { label: 'Scene', go: (way: Direction) => open(deck.sceneBeside(params, way)) },
    shortcut && {
      label: shortcut.unit,
      go: (way: Direction) => playback.seek(position + way * shortcut.frames),
    },
    jump,
  ];
  return {
    go,
    frame: {
      playing: playback.playing,
      actions: <SceneChoice deck={deck} scene={params.scene} onChange={open} />,
      transport: (
        <Transport
          playback={playback}
          unit="Frame"
          readout={readout ?? `Frame ${at + 1} of ${deck.lastFrame(params) + 1}`}
          jumps={jumps.filter((each) => each !== undefined)}
          speeds={speeds}
          onSpeed={(speed) => set({ speed } as Partial<Params>)}
          onStep={(way) => go(deck.afterClick(params, way))}
        />
      ),
    },
  };
}
