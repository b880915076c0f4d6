/** The scenes in order, as one run of frames for a clicker. */
import type { Values } from '../../ui/params.ts';
import { DEFAULTS, NO_OVERRIDES, SCENE_IDS } from './params.ts';
import type { PARAMS, SceneId } from './params.ts';
import type { Scene, Settings } from './scene.ts';
import { completeness } from './scenes/completeness.tsx';
import { editor } from './scenes/editor.tsx';
import { glitches } from './scenes/glitches.tsx';
import { overwrite } from './scenes/overwrite.tsx';
import { price } from './scenes/price.tsx';
import { probe } from './scenes/probe.tsx';
import { shares } from './scenes/shares.tsx';
import { adder, carry, xor } from './scenes/terms.tsx';
import { uniformity } from './scenes/uniformity.tsx';

type Params = Values<typeof PARAMS>;

export const SCENES: Record<SceneId, Scene> = {
  shares,
  xor,
  carry,
  adder,
  completeness,
  price,
  uniformity,
  probe,
  glitches,
  overwrite,
  editor,
};

export const DECK = SCENE_IDS.flatMap((scene) =>
  SCENES[scene].frames.map((frame, at) => ({ scene, at, frame })),
);

export function positionOf({ scene, at }: Pick<Params, 'scene' | 'at'>): number {
  return DECK.findLastIndex((stop) => stop.scene === scene && stop.at <= at);
}

export function settingsOf(params: Params): Settings {
  const chosen = Object.entries(params).filter(
    ([name, value]) => name in DEFAULTS && value !== null,
  );
  return {
    ...DEFAULTS,
    progress: 0,
    redraws: 0,
    asking: false,
    ...DECK[positionOf(params)]?.frame,
    ...Object.fromEntries(chosen),
    source: params.source,
  };
}

/** The changes that move to `position`. A question and its answer share all the user's choices. */
export function moveTo(params: Params, position: number): Partial<Params> {
  const from = positionOf(params);
  const { scene, at } = DECK[position] ?? params;
  if (scene !== params.scene) return { ...NO_OVERRIDES, scene, at };
  const reveals = Math.abs(position - from) === 1 && DECK[Math.min(position, from)]?.frame.asking;
  if (reveals || position === from) return { at };
  const kept = (SCENES[scene].kept ?? []).map((name) => [name, params[name]] as const);
  return { ...NO_OVERRIDES, ...Object.fromEntries(kept), at };
}
