/** The scenes in order, as one run of frames for a clicker. */
import { Deck } from '../../ui/deck/deck.ts';
import { DEFAULTS, SCENE_IDS, SPEEDS } from './params.ts';
import type { Params, SceneId } from './params.ts';
import type { FrameSettings, Scene } from './scene.ts';
import { completeness } from './scenes/completeness.tsx';
import { editor } from './scenes/editor.tsx';
import { glitches } from './scenes/glitches.tsx';
import { cross, naive, repair, sharewise } from './scenes/oneAnd.tsx';
import { overwrite } from './scenes/overwrite.tsx';
import { price } from './scenes/price.tsx';
import { probe } from './scenes/probe.tsx';
import { sBox } from './scenes/sBox.tsx';
import { shares } from './scenes/shares.tsx';
import { split } from './scenes/split.tsx';
import { three } from './scenes/threeShares.tsx';
import { adder, carry, xor } from './scenes/terms.tsx';
import { uniformity } from './scenes/uniformity.tsx';

export const SCENES: Record<SceneId, Scene> = {
  split,
  sharewise,
  cross,
  naive,
  repair,
  shares,
  three,
  xor,
  carry,
  adder,
  completeness,
  price,
  sbox: sBox,
  uniformity,
  probe,
  glitches,
  overwrite,
  editor,
};

export const DECK = new Deck<Params, FrameSettings>({
  ids: SCENE_IDS,
  scenes: SCENES,
  defaults: { ...DEFAULTS, progress: 0, redraws: 0, asking: false },
  speeds: SPEEDS,
  span: 'deck',
  resets(from, to, { scene, frames }) {
    // A question and its answer share all the user's choices.
    if (frames === 0 || (frames === 1 && from.asking) || (frames === -1 && to.asking)) return [];
    const kept: readonly string[] = SCENES[scene].kept ?? [];
    return Object.keys(DEFAULTS).filter((name) => !kept.includes(name));
  },
});
