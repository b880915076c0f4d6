import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, CurveMark, TextMark } from '../../ui/help/marks.tsx';
import { BAND } from '../../ui/plots/help.tsx';

const TOPICS: Record<string, Topic> = {
  key: {
    title: 'Recovering the whole key',
    text: [
      'An attack guesses a piece of the key, predicts the power for each simulated trace, and keeps the guess that agrees best. Each step gives it more traces.',
      'Each row on the right is one attack on one design. Choose a row to see its guess beside the true key. Tossing coins would get about 128 of the 256 bits right.',
    ],
    legend: [
      [
        <BoxMark tone="lane-1" kind="solid" />,
        'A key bit that is right, in the colour of its column',
      ],
      [<TextMark tone="tone-accent">✕</TextMark>, 'A key bit that is wrong'],
      [<CurveMark tone="tone-ink" />, 'The bits that are right, against the number of traces'],
      [BAND, 'What tossing coins gives'],
    ],
    keys: transportKeys('number of traces', 'attack'),
    manual: 'guide/attack#reading-the-view',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: () => TOPICS.key,
};
