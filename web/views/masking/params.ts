/** The view's state, as a link holds it: a frame of a scene, and what the user changed in it. */
import type { Model, Start } from '../../../build/gadgets/gadgets.js';
import { wordHex } from '../../core/text/hex.ts';
import { choiceParam, flagParam, integerParam, orNull, textParam } from '../../ui/params.ts';
import type { Param, Values } from '../../ui/params.ts';
import type { Query } from '../../ui/query.ts';
import { PRESET_IDS } from '../../core/gadgets/presets.ts';
import type { GadgetId } from '../../core/gadgets/presets.ts';
import { DRAFT_ID } from './editor/drafts.ts';

export const SCENE_IDS = [
  'split',
  'sharewise',
  'cross',
  'naive',
  'repair',
  'shares',
  'three',
  'xor',
  'carry',
  'adder',
  'completeness',
  'price',
  'sbox',
  'uniformity',
  'probe',
  'glitches',
  'overwrite',
  'editor',
] as const;
export const SPEEDS = [0.5, 1, 2] as const;
export const MODELS = ['plain', 'glitch', 'transition', 'both'] as const satisfies Model[];
/** The most sharings that two secrets have in the scenes on one gate. */
export const MASK_COUNT = 8;
export const LAST_SEED = 999_999_999;

export type SceneId = (typeof SCENE_IDS)[number];

function matching(fallback: string, pattern: RegExp): Param<string> {
  return { ...textParam(fallback), parse: (text) => (pattern.test(text) ? text : undefined) };
}

const wordParam: Param<number> = {
  fallback: 0xe4e7f110,
  format: wordHex,
  parse: (text) => (/^[0-9a-f]{1,8}$/i.test(text) ? parseInt(text, 16) : undefined),
};

/** What a user can change. A frame sets some of these, and the link overrides the frame. */
const CHOICES = {
  gadget: choiceParam<GadgetId>('ti-carry', [...PRESET_IDS, 'own']),
  seed: integerParam(1, 0, LAST_SEED),
  bits: choiceParam(1, [1, 32]),
  shares: choiceParam(3, [2, 3]),
  bit: choiceParam(1, [0, 1]),
  word: wordParam,
  /** The values of a, b and c. */
  inputs: matching('101', /^[01]{3}$/),
  /** The values of x and y. */
  secrets: matching('11', /^[01]{2}$/),
  /** Which of the sharings of those secrets, in counting order. */
  masks: integerParam(2, 0, MASK_COUNT - 1),
  /** An output share's name, or `none`. */
  select: matching('none', /^(none|[rs][0-2])$/),
  units: choiceParam(4, [1, 4]),
  carryIn: choiceParam('free', ['free', 'zero', 'reshared']),
  /** One or two inputs or outputs, with a comma between them. The default is the last output. */
  of: matching('', /^(\w+(,\w+)?)?$/),
  /** A wire's name or number, or `NAME.in` for the logic in front of a register. */
  wire: matching('', /^(\w+(\.in)?)?$/),
  model: choiceParam<Model>('plain', MODELS),
  /** An input or output, or `*` for the two classes that differ most. */
  secret: matching('*', /^(\w+|\*)$/),
  order: matching('x0,x1,y0,y1', /^(?!.*([xy][01]).*\1)[xy][01](,[xy][01]){3}$/),
  start: choiceParam<Start>('cleared', ['cleared', 'uncleared']),
  together: flagParam(),
  sum: choiceParam('printed', ['printed', 'sharewise']),
};

export type Choices = { [Name in keyof typeof CHOICES]: (typeof CHOICES)[Name]['fallback'] };
export type Overrides = { [Name in keyof Choices]: Choices[Name] | null };

function mapChoices(map: (param: Param<unknown>) => unknown): unknown {
  return Object.fromEntries(Object.entries(CHOICES).map(([name, param]) => [name, map(param)]));
}

export const DEFAULTS = mapChoices(({ fallback }) => fallback) as Choices;

/** Null stands for a choice left to the frame. */
const OVERRIDES = mapChoices(orNull) as { [Name in keyof Overrides]: Param<Overrides[Name]> };

export const PARAMS = {
  ...OVERRIDES,
  /** Always written, since `sceneOf` infers a missing one from the other parameters. */
  scene: orNull(choiceParam('shares', SCENE_IDS)),
  /** The scene's frame. Past the end means the end. */
  at: integerParam(0, 0, 9999),
  speed: choiceParam(1, SPEEDS),
  /** The text of the user's own gadget. It stays in the link from scene to scene. */
  source: { ...textParam(), parse: (text: string) => text.replace(/\r\n?/g, '\n') },
  /** The id of the draft that `source` came from, which only its own browser knows. */
  draft: matching('', DRAFT_ID),
};

export type Params = Values<typeof PARAMS> & { scene: SceneId };

/** A link without a scene opens the first, unless it has settings, which are then for `shares`. */
export function sceneOf(query: Query): SceneId {
  const hasSettings = Object.keys(PARAMS).some((name) => name !== 'scene' && name in query);
  return PARAMS.scene.parse(query.scene ?? '') ?? (hasSettings ? 'shares' : SCENE_IDS[0]);
}
