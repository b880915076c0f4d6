/** The view's state, as a link holds it. */
import type { Method, Observable } from '../../../build/software/software.js';
import { MAX_MESSAGE_BYTES } from '../../core/simulation/stimulus.ts';
import { RFC_SCALAR } from '../../core/software/examples.ts';
import { hexParam } from '../../hardware/inputs/stimulusParams.ts';
import { choiceParam, flagParam, integerParam, orNull } from '../../ui/params.ts';
import type { SetParams, Values } from '../../ui/params.ts';
import { OTHER_DESIGNS, whyNotCompared } from './chacha/implementations.ts';

export const SCENE_IDS = [
  'chacha',
  'hardware',
  'poly1305',
  'compare',
  'scalar',
  'widths',
  'timing',
] as const;
export const SPEEDS = [0.5, 1, 2, 5, 10] as const;
export const PROCESSOR_MHZ = [48, 168, 1000, 3000] as const;
export const WINDOWS = [1, 2, 3, 4, 5, 6] as const;
export const WINDOW_METHODS = [
  'constant',
  'skip-zero',
  'stop-early',
  'direct',
] as const satisfies Method[];
export const RUNS = [20, 50, 100, 300, 1000, 3000, 10_000] as const;
export const NOISES = [0, 100, 1000, 10_000, 50_000] as const;
export const LAST_SEED = 2 ** 32 - 1;

export type SceneId = (typeof SCENE_IDS)[number];
export type WindowMethod = (typeof WINDOW_METHODS)[number];

/** RFC 8439, section 2.5.2. */
export const RFC_POLY1305 = {
  otk: '85d6be7857556d337f4452fe42d506a80103808afb0db2fd4abff6af4149f51b',
  data: '43727970746f6772617068696320466f72756d2052657365617263682047726f7570',
};

/** What the frames of a lecture change. The link overrides the frame. */
export interface FrameSettings {
  rotate: boolean;
  inline: boolean;
  unroll: boolean;
  method: WindowMethod;
  /** None while the question is being asked. */
  runs: number;
  noise: number;
  observe: Observable;
}

export const FRAME_DEFAULTS: FrameSettings = {
  rotate: false,
  inline: false,
  unroll: false,
  method: 'constant',
  runs: 0,
  noise: 0,
  observe: 'operations',
};

export const PARAMS = {
  scene: choiceParam('chacha', SCENE_IDS),
  /** The scene's frame. Past the end means the end. */
  at: integerParam(0, 0, 99_999),
  speed: choiceParam(1, SPEEDS),

  rotate: orNull(flagParam()),
  inline: orNull(flagParam()),
  unroll: orNull(flagParam()),
  method: orNull(choiceParam('constant', WINDOW_METHODS)),
  runs: orNull(choiceParam<number>(0, RUNS)),
  noise: orNull(choiceParam<number>(0, NOISES)),
  observe: orNull(choiceParam<Observable>('operations', ['operations', 'addresses'])),

  mhz: choiceParam<number>(168, PROCESSOR_MHZ),
  design: { ...choiceParam<string>('ti-4qr', OTHER_DESIGNS), explain: whyNotCompared },
  /** Poly1305's one-time key and its message. */
  otk: hexParam(RFC_POLY1305.otk, (bytes) => bytes === 32),
  data: hexParam(RFC_POLY1305.data, (bytes) => bytes <= MAX_MESSAGE_BYTES),
  /** The partial product that is worked out in each radix, counted along the rows. */
  product8: integerParam(8 * 17 + 12, 0, 17 * 17 - 1),
  product26: integerParam(2 * 5 + 3, 0, 5 * 5 - 1),
  /** Its highest digit first. */
  scalar: hexParam(RFC_SCALAR, (bytes) => bytes === 32),
  window: choiceParam<number>(4, WINDOWS),
  seed: integerParam(1, 0, LAST_SEED),
};

export type Params = Values<typeof PARAMS>;
export type Settings = Omit<Params, keyof FrameSettings> & FrameSettings;
export type Change = SetParams<typeof PARAMS>;
