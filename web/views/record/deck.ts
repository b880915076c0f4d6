/** The scenes in order. Those of the hardware have transports of their own, and here count as one frame. */
import { Deck } from '../../ui/deck/deck.ts';
import { record } from './intro/record.tsx';
import type { Scene } from './intro/scene.ts';
import { tag } from './intro/tag.tsx';
import { tamper } from './intro/tamper.tsx';
import { PACES, SCENE_IDS } from './params.ts';
import type { SceneId } from './params.ts';

export const INTRO_SCENES: Partial<Record<SceneId, Scene>> = { record, tamper, tag };

export const DECK = new Deck<{ scene: SceneId; at: number; speed: number }, object>({
  ids: SCENE_IDS,
  scenes: {
    record: { title: 'The record', lastFrame: () => record.length - 1 },
    tamper: { title: 'A flipped bit', lastFrame: () => tamper.length - 1 },
    tag: { title: 'The tag', lastFrame: () => tag.length - 1 },
    send: { title: 'Sender’s circuit' },
    receive: { title: 'Receiver’s circuit' },
    bus: { title: 'Cost of the bus' },
  },
  defaults: {},
  speeds: PACES,
  span: 'scene',
  resets: () => [],
});
