/** The scenes in order, as one lecture for a clicker. */
import { nextStop } from '../../ui/nextStop.ts';
import { range } from '../../core/range.ts';
import type { Direction } from '../../ui/Transport.tsx';
import { hardware } from './chacha/hardware.tsx';
import { instructions } from './chacha/instructions.tsx';
import { scalar } from './edwards/scalar.tsx';
import { timing } from './edwards/timing.tsx';
import { widths } from './edwards/widths.tsx';
import { SCENE_IDS, UNSCRIPTED } from './params.ts';
import type { Params, SceneId, Scripted, Settings } from './params.ts';
import { poly1305 } from './poly1305/poly1305.tsx';
import type { Scene } from './scene.ts';

export const SCENES: Record<SceneId, Scene> = {
  chacha: instructions,
  hardware,
  poly1305,
  scalar,
  widths,
  timing,
};

const SCRIPTED = Object.keys(UNSCRIPTED) as (keyof Scripted)[];

export function frameOf(params: Params): number {
  return Math.min(params.at, SCENES[params.scene].lastFrame(params));
}

function scriptAt(scene: SceneId, at: number): Scripted {
  return { ...UNSCRIPTED, ...SCENES[scene].script?.[at] };
}

export function settingsOf(params: Params): Settings {
  const at = frameOf(params);
  const script = scriptAt(params.scene, at);
  const chosen = SCRIPTED.map((name) => [name, params[name] ?? script[name]]);
  return { ...params, ...(Object.fromEntries(chosen) as Scripted), at };
}

/** A user's choice lasts until the scene ends, or a frame changes the same thing. */
export function moveTo(params: Params, scene: SceneId, at: number): Partial<Params> {
  const [from, to] = [scriptAt(params.scene, frameOf(params)), scriptAt(scene, at)];
  const undone = SCRIPTED.filter((name) => scene !== params.scene || from[name] !== to[name]);
  return { ...Object.fromEntries(undone.map((name) => [name, null])), scene, at };
}

export function sceneBeside({ scene }: Params, direction: Direction): SceneId | undefined {
  return SCENE_IDS[SCENE_IDS.indexOf(scene) + direction];
}

/** Where a click leads: the scene's next stop, or else the near end of the next scene. */
export function click(params: Params, direction: Direction): Partial<Params> {
  const scene = SCENES[params.scene];
  const at = frameOf(params);
  const stops = scene.shortcut?.(params).stops ?? range(scene.lastFrame(params) + 1);
  const stop = nextStop(stops, at, direction);
  if (stop !== undefined) return moveTo(params, params.scene, stop);
  const next = sceneBeside(params, direction);
  return next ? moveTo(params, next, direction > 0 ? 0 : SCENES[next].lastFrame(params)) : {};
}
