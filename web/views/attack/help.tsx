import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { DECK_KEYS, transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, CurveMark, DotMark, LineMark, TextMark } from '../../ui/help/marks.tsx';
import { BAND } from '../../ui/plots/help.tsx';
import { sceneOf } from './introduction/deck.ts';

const FIRST_SCENES = { keys: DECK_KEYS, manual: 'guide/attack#from-one-guess-to-the-key' };

const TOPICS: Record<string, Topic> = {
  guess: {
    title: 'A guess predicts flips',
    text: [
      'A simulated circuit holds a secret key, and draws power whenever a bit flips. You guess four bits of that key.',
      'The circuit adds a known number, d, to the word that holds those bits. So your guess predicts which bits flip, and that prediction can be compared with the recorded power.',
    ],
    legend: [
      [<BoxMark tone="tone-accent" label="?" />, 'A key bit that you guess'],
      [<BoxMark tone="tone-accent" label="1" />, 'A bit that flips if your guess is right'],
    ],
    ...FIRST_SCENES,
  },
  compare: {
    title: 'Testing one guess',
    text: [
      'The traces are sorted into columns by the flips that your guess predicts. If it is right, the average power rises by one from each column to the next. Correlation is a score, from −1 to 1, of how well the power follows the prediction.',
    ],
    legend: [
      [<DotMark tone="tone-idle" />, 'One trace'],
      [<DotMark tone="tone-accent" />, 'The average of a column'],
      [<LineMark dashes="8 5" />, 'What a right guess gives'],
    ],
    ...FIRST_SCENES,
  },
  rank: {
    title: 'Trying all 16 guesses',
    text: [
      'Each bar is one guess’s correlation with the recorded power. With few traces, chance can put a wrong guess in front. With enough, the right one wins. The true bits stay hidden until you show them.',
    ],
    legend: [
      [<BoxMark tone="tone-accent" kind="solid" />, 'The best guess so far'],
      [BAND, 'How far chance can move a score'],
    ],
    ...FIRST_SCENES,
  },
  pieces: {
    title: 'The key, piece by piece',
    text: [
      'ChaCha20’s first round works on four columns. Each has a constant a, and two key words, b and c. The attack guesses a few bits of a + b and of c, keeps the best guess, and goes on to the next bits. The two sets of bits are 16 places apart, because a + b is XORed into d, and d is rotated by 16 before it is added to c. The attack is told nothing about the key.',
    ],
    legend: [
      [<BoxMark tone="tone-accent" label="1" />, 'A bit of the piece that is being guessed'],
      [<DotMark tone="tone-accent" />, 'The best guess at this piece'],
    ],
    keys: transportKeys('frame', 'scene', 'piece'),
    manual: FIRST_SCENES.manual,
  },
  key: {
    title: 'Recovering the whole key',
    text: [
      'An attack guesses a piece of the key, predicts the power for each simulated trace, and keeps the guess that agrees best. Each step gives it more traces.',
      'Each row on the right is one attack on one design. Choose a row to see its guess beside the true key. Blind guessing would get about 128 of the 256 bits right.',
      '“Piece by piece” guesses a few bits at a time, and “64 bits at once” searches for both key words of a column together. For pieces, the chart under the key shows where each true value ranks among the guesses. Rank 1 means that it is found.',
    ],
    legend: [
      [
        <BoxMark tone="lane-1" kind="solid" />,
        'A key bit that is right, in the colour of its column',
      ],
      [<TextMark tone="tone-accent">✕</TextMark>, 'A key bit that is wrong'],
      [<CurveMark tone="tone-ink" />, 'The bits that are right, against the number of traces'],
      [BAND, 'What blind guessing gives'],
    ],
    keys: transportKeys('number of traces', 'attack'),
    manual: 'guide/attack#other-designs',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ query }) => TOPICS[sceneOf(query)],
};
