import { BLOCK, IDLE, MULTIPLEXER, OUTPUT, REGISTER, ROUNDS } from '../../hardware/legend.tsx';
import type { ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';

export const HELP: ViewHelp = {
  topics: [
    {
      title: 'A pipeline that computes ChaCha20',
      text: [
        'ChaCha20 makes its keystream, the bytes that are XORed with a message, in blocks of 64 bytes. A block starts as the secret key, a nonce (a number that is new for each message) and a counter. Twenty rounds of mixing then scramble it.',
        'This circuit has four stages, and each does one round in a clock cycle. So it works on four blocks at once. Step forward to follow them.',
      ],
      legend: [BLOCK, ...ROUNDS, REGISTER, MULTIPLEXER, IDLE, OUTPUT],
      keys: transportKeys('cycle'),
      manual: 'guide/controls#finding-your-way',
    },
  ],
};
