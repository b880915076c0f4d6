import { ADDER, QUARTER_ROUNDS, ROTATION, XOR } from '../../hardware/legend.tsx';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, CurveMark, LineMark, Mark } from '../../ui/help/marks.tsx';

const TOPICS: Record<string, Topic> = {
  block: {
    title: 'One block of ChaCha20',
    text: [
      'The cipher works on 16 words of 32 bits, shown in hex. They start as four constants, the key, a counter and a nonce, a number that is new for each message.',
      'Twenty rounds mix the words, by columns and by diagonals in turn. The starting words are then added back. The result is 64 bytes of keystream, which are XORed with the message to encrypt it.',
    ],
    legend: [
      QUARTER_ROUNDS,
      ADDER,
      XOR,
      ROTATION,
      [
        <BoxMark tone="tone-accent" kind="cell marked" label="1" />,
        'A bit that this operation changed',
      ],
      [<BoxMark tone="tone-output" kind="tinted" />, 'The ciphertext'],
    ],
    keys: transportKeys('step', 'quarter round', 'round'),
    manual: 'guide/rounds',
  },
  quarter: {
    title: 'The quarter round',
    text: [
      'All of ChaCha20’s mixing is done by these twelve operations on four 32-bit words, named a, b, c and d.',
      'The same operation is shown three ways: in the code, in the circuit, and bit by bit underneath. “Words” lets you type your own four.',
    ],
    legend: [
      ADDER,
      XOR,
      ROTATION,
      [<BoxMark tone="tone-accent" />, 'The operation just done'],
      [
        <BoxMark tone="tone-accent" kind="cell marked" label="1" />,
        'A bit that this operation changed',
      ],
      [<LineMark tone="tone-idle" />, 'Operations that are still to come'],
    ],
    keys: transportKeys('operation'),
    manual: 'guide/rounds',
  },
  diffusion: {
    title: 'Diffusion: how one changed bit spreads',
    text: [
      'Two blocks are computed side by side, and their inputs differ in a single bit. The grid marks the bits in which they differ after each round, and the chart counts them.',
      'A good cipher soon makes the two look unrelated, so that about half of the 512 bits differ.',
    ],
    legend: [
      [
        <Mark tone="tone-accent">
          <rect className="solid" x={22} y={6} width={20} height={20} rx={3} />
        </Mark>,
        'A bit that differs between the two blocks',
      ],
      QUARTER_ROUNDS,
      [<CurveMark tone="tone-accent" />, 'How many bits differ after each round'],
      [
        <BoxMark tone="tone-idle" kind="solid" />,
        'The range of that count, over all 512 bits that could be flipped',
      ],
    ],
    keys: transportKeys('round'),
    manual: 'guide/rounds',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ query }) => TOPICS[query.mode ?? ''],
};
