import type { ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark } from '../../ui/help/marks.tsx';

export const HELP: ViewHelp = {
  topics: [
    {
      title: 'A pipeline that computes ChaCha20',
      text: [
        'ChaCha20 makes its keystream in blocks of 64 bytes, and each block takes twenty rounds of mixing. This circuit has four stages, each of which does one round in a clock cycle, so it works on four blocks at once.',
      ],
      legend: [
        [<BoxMark tone="tone-block" label="1" />, 'A block on its way through, with its number'],
        [<BoxMark tone="tone-output" />, 'Finished keystream'],
      ],
      keys: transportKeys('cycle'),
      manual: 'guide/controls',
    },
  ],
};
