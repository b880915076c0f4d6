/** The campaigns behind the tables of docs/results/simulated-leakage.md. */
import { formatNumber } from '../../web/core/text/numbers.ts';

export const SEED = 1;
export const NOISE = 4;
export const USUAL_TRACES = 100_000;

/** What is left out is as in the oscilloscope's own defaults. */
export interface Campaign {
  design: string;
  model?: 'glitch' | 'weight';
  /** Which input is random. */
  random?: keyof typeof RANDOM_TITLES;
  rounds?: [first: number, last: number];
  masks?: false;
  ports?: boolean;
  /** The fixed key has this value in every byte. */
  keyByte?: number;
  /** The test vector is one message, with three zero bytes of associated data and no text. */
  shortVector?: true;
  traces?: number;
  seed?: number;
  /** The highest that is tested; otherwise 3. */
  order?: 1 | 2;
  /** Too long to repeat in every run of the tests, which check its hash instead. */
  long?: true;
}

const MODEL_TITLES = { glitch: 'glitches', weight: 'Hamming weight' };
const RANDOM_TITLES = {
  control: 'nothing random',
  key: 'random key',
  aad: 'random AAD',
  message: 'random text',
};

const long = true;
const WHOLE_BLOCK = { rounds: [1, 20] } satisfies Partial<Campaign>;
const PREFIX = { design: 'ti-prefix-4qr', traces: 1_000_000 };
const AEAD = { design: 'aead', traces: 2000 };

/** Each table's rows, by the name in its marker. */
export const TABLES: Record<string, Campaign[]> = {
  registers: [
    { design: 'comb-4qr' },
    { design: 'comb-4qr', rounds: [2, 2] },
    { design: 'comb-4qr', rounds: [2, 2], keyByte: 1 },
    { design: 'ti-4qr' },
    { design: 'ti-4qr', random: 'key' },
    { design: 'ti-4qr', traces: 1_000_000, long },
    { design: 'ti-4qr', masks: false },
    { design: 'ti-4qr-free-running' },
    { design: 'ti-4qr-zero-carry' },
    { design: 'lc-4qr' },
    { design: 'lc-4qr', keyByte: 1, long },
    { design: 'lc-4qr', model: 'weight', long },
    { design: 'lc-4qr-hardened' },
  ],
  glitches: [
    { design: 'comb-4qr', model: 'glitch', long },
    { design: 'ti-4qr', model: 'glitch' },
    { design: 'ti-4qr-free-running', model: 'glitch', long },
    { design: 'ti-4qr-zero-carry', model: 'glitch', long },
    { design: 'lc-4qr', model: 'glitch', long },
    { design: 'lc-4qr-hardened', model: 'glitch', long },
  ],
  'whole-block': [
    { design: 'comb-4qr', ...WHOLE_BLOCK },
    { design: 'ti-4qr', ...WHOLE_BLOCK },
    { design: 'ti-4qr', ...WHOLE_BLOCK, model: 'glitch', long },
    { design: 'lc-4qr', ...WHOLE_BLOCK, long },
    { design: 'lc-4qr-hardened', ...WHOLE_BLOCK, long },
  ],
  prefix: [
    PREFIX,
    { ...PREFIX, random: 'key', long },
    { ...PREFIX, model: 'glitch', long },
    { ...PREFIX, model: 'glitch', random: 'key', long },
    { design: PREFIX.design, masks: false },
    { design: PREFIX.design, ...WHOLE_BLOCK },
    { design: PREFIX.design, ...WHOLE_BLOCK, model: 'glitch', long },
  ],
  ports: [
    { design: 'ti-4qr', ports: true, rounds: [1, 1] },
    { design: 'ti-4qr', ports: true, rounds: [20, 20] },
  ],
  phases: [
    { ...AEAD, random: 'control' },
    AEAD,
    { ...AEAD, random: 'aad' },
    { ...AEAD, random: 'aad', ports: false },
    { ...AEAD, random: 'message' },
    { ...AEAD, random: 'key' },
  ],
};

export const CAMPAIGNS = Object.values(TABLES).flat();

/** The label of its row, which names every setting that it changes. */
export function titleOf(campaign: Campaign): string {
  const { design, model, random, rounds, masks, ports, keyByte, traces, seed } = campaign;
  return [
    `\`${design}\``,
    model && MODEL_TITLES[model],
    random && RANDOM_TITLES[random],
    rounds && (rounds[0] === rounds[1] ? `round ${rounds[0]}` : `rounds ${rounds.join('–')}`),
    masks === false && 'masks off',
    ports !== undefined && `ports ${ports ? 'on' : 'off'}`,
    keyByte !== undefined && `every key byte ${keyByte}`,
    campaign.shortVector && 'one short message',
    traces && `${formatNumber(traces)} traces`,
    seed && `seed ${seed}`,
  ]
    .filter(Boolean)
    .join(', ');
}
