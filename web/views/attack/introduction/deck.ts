/** The scenes that lead from one guess to the whole key. The last is the view's main screen. */
import { GUESSES } from '../../../core/attack/introduction/digit.ts';
import { COLUMNS } from '../../../core/attack/score.ts';
import { range } from '../../../core/range.ts';
import type { Query } from '../../../ui/address.ts';
import { Deck } from '../../../ui/deck/deck.ts';
import { sceneIn } from '../../../ui/deck/scenes.ts';
import { choiceParam, flagParam, integerParam, orNull } from '../../../ui/params.ts';
import type { Values } from '../../../ui/params.ts';
import { ATTACK_PARAMS, SPEEDS } from '../params.ts';

const SCENE_IDS = ['guess', 'compare', 'rank', 'pieces', 'key'] as const;
export type SceneId = (typeof SCENE_IDS)[number];
export const sceneOf = (query: Query): SceneId => sceneIn(query, SCENE_IDS, ATTACK_PARAMS);
/** These mean the same in every scene. */
export const COMMON_PARAMS = ['noise', 'seed'];

export const NOISES = [0, 4, 16];
const MOST_TRACES = ATTACK_PARAMS.traces.fallback;
const COMPARED = [3, 50, 500, 5000, MOST_TRACES];
const RANKED = [20, 50, 100, 200, 500, 1000, 2000, 5000, MOST_TRACES];
export const COUNTS = [...new Set([...COMPARED, ...RANKED])].sort((a, b) => a - b);

export const PIECES_A_COLUMN = 9;
const PIECES = COLUMNS * PIECES_A_COLUMN;

/** Where a step back from the main screen leads. */
export const LAST_FRAME = { scene: 'pieces', at: String(PIECES) };

export const PARAMS = {
  at: integerParam(0, 0, 99),
  speed: choiceParam<number>(1, SPEEDS),
  noise: ATTACK_PARAMS.noise,
  seed: ATTACK_PARAMS.seed,
  guess: integerParam(0b0011, 0, GUESSES - 1),
  hide: orNull(flagParam()),
  reveal: orNull(flagParam()),
};

export type Params = Values<typeof PARAMS> & { scene: SceneId };

interface Frame {
  traces: number;
  /** Whether the predicted flips are left for the class to work out. */
  hide: boolean;
  /** Whether the true bits are shown. */
  reveal: boolean;
}

export type Settings = Omit<Params, keyof Frame> & Frame;

export const DECK = new Deck<Params, Frame>({
  ids: SCENE_IDS,
  scenes: {
    guess: {
      title: 'Guess four bits',
      frames: [
        { traces: 0 },
        { traces: 1 },
        { traces: 2, hide: true },
        { traces: 2 },
        { traces: 3 },
      ],
    },
    compare: { title: 'Test the guess', frames: COMPARED.map((traces) => ({ traces })) },
    rank: {
      title: 'Try all 16',
      frames: [...RANKED.map((traces) => ({ traces })), { reveal: true }],
    },
    pieces: {
      title: 'Piece by piece',
      frames: [...range(PIECES).map(() => ({})), { reveal: true }],
      shortcut: () => ({
        stops: [0, 1, 2, 7, ...range(COLUMNS).map((n) => (n + 1) * PIECES_A_COLUMN - 1), PIECES],
        unit: 'Piece',
        frames: 1,
      }),
    },
    key: { title: 'Other designs' },
  },
  defaults: { traces: MOST_TRACES, hide: false, reveal: false },
  speeds: SPEEDS,
  span: 'scene',
  resets: (from, to) => ['hide', ...(from.reveal === to.reveal ? [] : ['reveal'])],
});
