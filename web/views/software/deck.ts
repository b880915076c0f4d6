/** The scenes in order, as one lecture for a clicker. */
import { Deck } from '../../ui/deck/deck.ts';
import { hardware } from './chacha/hardware.tsx';
import { instructions } from './chacha/instructions.tsx';
import { scalar } from './edwards/scalar.tsx';
import { timing } from './edwards/timing.tsx';
import { widths } from './edwards/widths.tsx';
import { SCENE_IDS, SPEEDS, FRAME_DEFAULTS } from './params.ts';
import type { Params, SceneId, FrameSettings } from './params.ts';
import { poly1305 } from './poly1305/poly1305.tsx';
import type { Scene } from './scene.ts';
import { compare } from './tags/compare.tsx';

export const SCENES: Record<SceneId, Scene> = {
  chacha: instructions,
  hardware,
  poly1305,
  compare,
  scalar,
  widths,
  timing,
};

const FRAME_SETTINGS = Object.keys(FRAME_DEFAULTS) as (keyof FrameSettings)[];

export const DECK = new Deck<Params, FrameSettings>({
  ids: SCENE_IDS,
  scenes: SCENES,
  defaults: FRAME_DEFAULTS,
  speeds: SPEEDS,
  span: 'scene',
  // A user's choice lasts until a frame changes the same thing.
  resets: (from, to) => FRAME_SETTINGS.filter((name) => from[name] !== to[name]),
});
