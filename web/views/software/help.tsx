import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { DECK_KEYS, transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, LineMark } from '../../ui/help/marks.tsx';
import { BAND } from '../../ui/plots/help.tsx';

const TOPICS: Record<string, Topic> = {
  chacha: {
    title: 'ChaCha20 as a program',
    text: [
      'Each box is one instruction that a small processor runs for a quarter round. Only some of them mix the words; the rest move data about or call functions.',
      'The buttons switch on three optimisations, and the bars count the instructions for a whole block. The ciphertext stays the same.',
    ],
    legend: [
      [<BoxMark tone="lane-1" />, 'Additions and XORs'],
      [<BoxMark tone="lane-2" />, 'Rotations'],
      [<BoxMark tone="tone-idle" />, 'Loads from memory, and stores to it'],
      [<BoxMark tone="lane-4" />, 'Calling a function, and returning from it'],
      [<BoxMark tone="lane-3" />, 'Counting a loop'],
      [<BoxMark tone="tone-accent" />, 'The instructions under discussion'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/software',
  },
  hardware: {
    title: 'Software against hardware',
    text: [
      'A processor does one operation on one word at a time, and a circuit can do many at once. Each lane shows the blocks that are finished while the software does one: on the left in the same number of cycles, and on the right in the same time.',
    ],
    legend: [
      [<BoxMark tone="tone-ink" kind="solid" />, 'The software’s block'],
      [<BoxMark tone="tone-block" kind="solid" />, 'A block that a circuit has finished'],
      [<BoxMark tone="tone-block" kind="tinted" />, 'A block that it is still working on'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/software',
  },
  poly1305: {
    title: 'Poly1305, which computes a message’s tag',
    text: [
      'A tag lets a receiver tell whether a message was altered. Poly1305 adds each 16 bytes of message to a running value h, and multiplies that by a secret number r.',
      'These numbers are too long for a processor, so they are cut into pieces called limbs. The two sides do the same sum with small limbs and with large ones.',
    ],
    legend: [
      [<BoxMark tone="tone-block" label="m" />, 'A limb of the message'],
      [<BoxMark tone="lane-1" label="h" />, 'A limb of the running value'],
      [<BoxMark tone="lane-2" label="r" />, 'A limb of the secret multiplier'],
      [
        <BoxMark tone="tone-accent" />,
        'A product that makes the result too long, and has to be reduced',
      ],
      [<BoxMark tone="tone-output" />, 'The tag'],
    ],
    keys: transportKeys('frame', 'scene', 'stage'),
    manual: 'guide/software',
  },
  compare: {
    title: 'A timing leak in checking a tag',
    text: [
      'A receiver accepts a message only if its tag equals the right one. If the comparison stops at the first wrong byte, its time depends on how many bytes were right.',
      'An attacker who can time many tries then finds the tag one byte after another. A comparison that always takes the same time gives nothing away.',
    ],
    legend: [
      [
        <BoxMark tone="lane-3" label="a8" />,
        'A byte of the right tag, or an offered byte that equals it',
      ],
      [<BoxMark tone="tone-accent" label="=" />, 'A comparison that is made'],
      [
        <BoxMark tone="tone-accent" kind="solid" />,
        'The try under discussion, such as the slowest',
      ],
    ],
    keys: DECK_KEYS,
    manual: 'guide/software#checking-a-tag',
  },
  scalar: {
    title: 'Multiplying a point by a secret number',
    text: [
      'To sign a message or agree on a key, a program multiplies a point on a curve by a secret number, the scalar. Double-and-add reads the scalar one bit at a time. The window method reads several bits at once, and looks up a multiple in a table.',
      'If the work depends on the bits, then someone who can time it learns about them.',
    ],
    legend: [
      [<BoxMark tone="tone-idle" label="D" />, 'Doubling the point'],
      [<BoxMark tone="lane-1" label="A" />, 'Adding a point'],
      [<BoxMark tone="lane-2" />, 'Reading the table'],
      [<BoxMark tone="tone-accent" />, 'The bits of the scalar that are in use'],
    ],
    keys: transportKeys('frame', 'scene', 'digit'),
    manual: 'guide/software',
  },
  widths: {
    title: 'How wide should the window be?',
    text: [
      'The window is the number of the scalar’s bits that are handled at once. A wider one needs fewer additions, but a larger table. To keep its timing constant, the program reads the whole table at every look-up.',
    ],
    legend: [
      [<BoxMark tone="tone-idle" />, 'Doublings'],
      [<BoxMark tone="lane-1" />, 'Additions'],
      [<BoxMark tone="lane-3" />, 'Building the table'],
      [<BoxMark tone="lane-2" />, 'Looking up the table'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/software',
  },
  timing: {
    title: 'Testing a program for a timing leak',
    text: [
      'The program runs many times, with one fixed secret and with random ones, and its operations are counted. The t-test asks whether the two sets of counts differ by more than chance would explain. If they do, the running time depends on the secret.',
    ],
    legend: [
      [<BoxMark tone="tone-fixed" kind="solid" />, 'Runs with the fixed secret'],
      [<BoxMark tone="tone-random" />, 'Runs with random secrets'],
      [BAND, 'The band of ±4.5, which chance alone seldom leaves'],
      [<LineMark tone="tone-accent" />, 'A bit or digit whose t is beyond the band'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/software#the-timing-test',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ query }) => TOPICS[query.scene ?? ''],
};
