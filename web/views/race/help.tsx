import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark } from '../../ui/help/marks.tsx';
import { sceneOf } from './raceParams.ts';

const PAIR: Topic = {
  title: 'A fast clock against large steps',
  text: [
    'Two ChaCha20 circuits encrypt the same message, each at its own clock rate. One does a small part of a round in each clock cycle, and the other a whole round. Each bar is the message, and fills as the work is done.',
    'Guess the winner, and press Play. A design’s time is its number of cycles divided by its clock rate.',
  ],
  legend: [
    [<BoxMark tone="tone-block" />, 'Rounds that are done'],
    [<BoxMark tone="tone-output" />, 'Bytes that are encrypted'],
  ],
  keys: transportKeys('stage of the race'),
  manual: 'guide/race#the-first-race',
};

const LANES: Topic = {
  title: 'A race between circuits',
  text: [
    'Each lane is one design, and all encrypt the same message. A lane shows the design’s clock, its logic at work, and how much of the message is done.',
    '“By cycle” gives them all the same clock. “By time” runs each at its own clock rate, which depends on how much it does in a cycle. Press a design’s name to see its circuit.',
    'The rankings fill as the designs finish. An unrolled design has a slow clock for its rounds and a fast one for its output, and is ranked by its slow cycles.',
  ],
  legend: [
    [<BoxMark tone="tone-block" />, 'Rounds that are done, or a block that waits to come out'],
    [<BoxMark tone="tone-accent" />, 'The rounds of this cycle'],
    [<BoxMark tone="tone-output" />, 'Bytes that are encrypted'],
  ],
  keys: transportKeys('step', 'block', 'finish'),
  manual: 'guide/race#racing-any-designs',
};

export const HELP: ViewHelp = {
  topics: [PAIR, LANES],
  topicAt: ({ query }) => (sceneOf(query) === 'pair' ? PAIR : LANES),
};
