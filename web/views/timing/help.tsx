import { REGISTER } from '../../hardware/legend.tsx';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, DotMark, LineMark } from '../../ui/help/marks.tsx';
import { sceneOf } from './params.ts';

const PATH: Topic = {
  title: 'Why a clock has a limit',
  text: [
    'This is the slowest route between two registers in the chosen design, drawn so that distance is time. The square wave under it is the clock, on the same scale.',
    'A value leaves the left register at one rising edge, and must reach the right one before the next. Move the slider to change the clock rate.',
  ],
  legend: [
    REGISTER,
    [<DotMark tone="tone-block" />, 'How far the value has come'],
    [<BoxMark tone="tone-ink" label="+" />, 'An addition. A smaller box is other logic'],
    [<LineMark tone="tone-ink" dashes="6 5" />, 'A rising edge of the clock'],
    [<BoxMark tone="tone-accent" kind="tinted" />, 'What is left of the path when the edge comes'],
  ],
  keys: transportKeys('frame'),
  manual: 'guide/timing#one-path',
};

const DESIGN: Topic = {
  title: 'The path that limits the clock',
  text: [
    'After a clock edge, new values ripple through logic and wires to the next registers. The slowest such path is the critical path, and the next edge must wait for it.',
    'The bar shows that path’s delays in order. The small columns under it count the design’s stored bits by when their new values arrive. Drag the clock’s flag to try another rate.',
    'The table lists the registers with the least time to spare, which is called slack. “0 of 512” means that none of that register’s 512 bits is late. A negative time means that its last bit misses the edge.',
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
  manual: 'guide/timing#the-whole-design',
};

export const HELP: ViewHelp = {
  topics: [PATH, DESIGN],
  topicAt: (address) => (sceneOf(address) === 'path' ? PATH : DESIGN),
};
