/** The view's state, as a link holds it. */
import { DESIGN_ID_PARAM } from '../../hardware/designs.ts';
import type { Address } from '../../ui/address.ts';
import { sceneIn } from '../../ui/deck/scenes.ts';
import { choiceParam, integerParam } from '../../ui/params.ts';
import type { Param } from '../../ui/params.ts';

/** A period is played in this many steps. */
export const STEPS = 200;
/** In per cent of a period a second. */
export const SPEEDS = [5, 10, 20, 50];
/** In frames a second. */
export const PATH_SPEEDS = [0.5, 1, 2];

/** 0 leaves the rate to the scene. */
const mhzParam: Param<number> = {
  fallback: 0,
  format: String,
  parse: (text) =>
    /^\d+(\.\d+)?$/.test(text) && Number(text) >= 0.1 && Number(text) <= 10_000
      ? Number(text)
      : undefined,
};

export const PATH_PARAMS = {
  /** The frame. Past the end means the end. */
  at: integerParam(0, 0, 9999),
  mhz: mhzParam,
  speed: choiceParam(0.5, PATH_SPEEDS),
};

export const DESIGN_PARAMS = {
  at: integerParam(0, 0, STEPS),
  mhz: mhzParam,
  clock: choiceParam('slow', ['slow', 'fast']),
  versus: DESIGN_ID_PARAM,
  diagram: choiceParam('schematic', ['schematic', 'blocks']),
  speed: choiceParam(20, SPEEDS),
};

/** A link that names a design or a setting, but no scene, is for the whole design. */
export function sceneOf({ path, query }: Address): 'path' | 'design' {
  const namesDesign = !query.scene && path.split('/').length > 2;
  return namesDesign ? 'design' : sceneIn(query, ['path', 'design'], DESIGN_PARAMS);
}
