import { REGISTER } from '../../hardware/legend.tsx';
import type { ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, LineMark } from '../../ui/help/marks.tsx';

export const HELP: ViewHelp = {
  topics: [
    {
      title: 'The path that limits the clock',
      text: [
        'After a clock edge, new values ripple through logic and wires to the next registers. The slowest such path is the critical path, and the next edge must wait for it.',
        'The bar shows that path’s delays in order. Drag the clock’s flag to try another rate. Slack is the time that a register has to spare; if it is negative, the value arrives too late.',
      ],
      legend: [
        [
          <LineMark tone="tone-accent" />,
          'The critical path. In the bar, tall parts are logic and thin parts are wire',
        ],
        [
          <LineMark tone="tone-accent" dashes="2 5" />,
          'A part of it that the schematic has no wire for',
        ],
        [<BoxMark tone="tone-block" kind="tinted" />, 'Logic whose bits have settled'],
        REGISTER,
      ],
      keys: transportKeys('moment'),
      manual: 'guide/timing',
    },
  ],
};
