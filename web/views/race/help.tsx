import type { ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark } from '../../ui/help/marks.tsx';

export const HELP: ViewHelp = {
  topics: [
    {
      title: 'A race between circuits',
      text: [
        'Each lane is one design, and all encrypt the same message. A lane shows the design’s clock, its logic at work, and how much of the message is done.',
        '“By cycle” gives them all the same clock. “By time” runs each at its own clock rate, which depends on how much it does in a cycle. Press a design’s name to see its circuit.',
      ],
      legend: [
        [<BoxMark tone="tone-block" />, 'Rounds that are done, or a block that waits to come out'],
        [<BoxMark tone="tone-accent" />, 'The rounds of this cycle'],
        [<BoxMark tone="tone-output" />, 'Bytes that are encrypted'],
      ],
      keys: transportKeys('step', 'block', 'finish'),
      manual: 'guide/race',
    },
  ],
};
