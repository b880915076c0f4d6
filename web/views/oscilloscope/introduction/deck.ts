/** The scenes that lead from one trace to the t-test. The last is the view's main screen. */
import { QUARTER_ROUND } from '../../../core/first-trace/setup.ts';
import { DEFAULT_SETUP } from '../../../core/power/setup.ts';
import { range } from '../../../core/range.ts';
import type { Query } from '../../../ui/address.ts';
import { Deck } from '../../../ui/deck/deck.ts';
import { sceneIn } from '../../../ui/deck/scenes.ts';
import { choiceParam, flagParam, integerParam, orNull } from '../../../ui/params.ts';
import type { Values } from '../../../ui/params.ts';
import { SETTING_PARAMS, SHOWN_PARAMS } from '../params.ts';

const SCENE_IDS = ['flips', 'noise', 'classes', 'gap', 'threshold', 'test'] as const;
export type SceneId = (typeof SCENE_IDS)[number];
export const sceneOf = (query: Query): SceneId =>
  sceneIn(query, SCENE_IDS, { ...SETTING_PARAMS, ...SHOWN_PARAMS });

export const NOISES = [1, 4, 16];
const SPEEDS = [0.5, 1, 2];
/** From 25 on, each is four times the last, which doubles t. */
export const COUNTS = [10, 25, 100, 400, 1600, 6400];
export const BLOCK_TRACES = 1600;
export const CYCLES = range(QUARTER_ROUND.last - QUARTER_ROUND.first + 1).map(
  (step) => QUARTER_ROUND.first + step,
);

/** Where a step back from the main screen leads. */
export const LAST_FRAME = { scene: 'threshold', at: '2' };

export const PARAMS = {
  at: integerParam(0, 0, 99),
  speed: choiceParam<number>(1, SPEEDS),
  noise: choiceParam<number>(DEFAULT_SETUP.noise, NOISES),
  /** The one whose t is worked out. */
  cycle: choiceParam<number>(8, CYCLES),
  hide: orNull(flagParam()),
};

export type Params = Values<typeof PARAMS> & { scene: SceneId };

interface Frame {
  /** The operation of the quarter round, or the line of t's arithmetic, from 0. */
  step: number;
  hide: boolean;
  traces: number;
  /** Whether both classes have the same inputs. */
  control: boolean;
  /** Undefined for the test's own threshold. */
  limit: number | undefined;
}

export type Settings = Omit<Params, keyof Frame> & Frame;

/** The class counts these operations' flips before it is told them. */
const ASKED_STEPS = [1, 2];

export const DECK = new Deck<Params, Frame>({
  ids: SCENE_IDS,
  scenes: {
    flips: {
      title: 'One trace',
      frames: range(CYCLES.length).flatMap((step) => [
        ...(ASKED_STEPS.includes(step) ? [{ step, hide: true }] : []),
        { step },
      ]),
    },
    noise: { title: 'Noise', frames: [1, 2, 10, 100].map((traces) => ({ traces })) },
    classes: { title: 'Two classes', frames: COUNTS.map((traces) => ({ traces })) },
    gap: {
      title: 'From gap to t',
      frames: [
        ...range(4).map((step) => ({ step, traces: 100 })),
        ...COUNTS.filter((traces) => traces > 100).map((traces) => ({ step: 3, traces })),
      ],
    },
    threshold: {
      title: 'Why 4.5',
      frames: [{ control: true, limit: 2 }, { control: true }, {}],
    },
    test: { title: 'Three designs' },
  },
  defaults: { step: 0, hide: false, traces: BLOCK_TRACES, control: false, limit: undefined },
  speeds: SPEEDS,
  span: 'scene',
  resets: () => ['hide'],
});
