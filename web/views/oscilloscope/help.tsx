import { findListed } from '../../hardware/designs.ts';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { DECK_KEYS } from '../../ui/help/keys.ts';
import { BoxMark, DotMark, LineMark } from '../../ui/help/marks.tsx';
import { CLASSES_LEGEND, plotKeys, T_LEGEND } from '../../ui/plots/help.tsx';
import { sceneOf } from './introduction/deck.ts';

const FIRST_SCENES = { keys: DECK_KEYS, manual: 'guide/oscilloscope#from-one-trace-to-the-t-test' };
const CLASS_DOTS: Topic['legend'] = [
  [<DotMark tone="tone-fixed" />, 'The fixed class, whose input is always the same'],
  [<DotMark tone="tone-random" hollow />, 'The random class, whose block counter is new each time'],
];

const TOPICS: Record<string, Topic> = {
  flips: {
    title: 'One power trace',
    text: [
      'A simulated ChaCha20 circuit does one operation in each clock cycle. The rows show the register that it writes, before and after. The number of bits that flip is their Hamming distance.',
      'Each flip draws a little power. The bars add up the flips of each cycle, and together they are a trace.',
    ],
    legend: [
      [
        <BoxMark tone="tone-accent" label="1" />,
        'A bit that flips in this cycle, and this cycle’s bar',
      ],
      [
        <BoxMark tone="tone-idle" kind="solid" />,
        'Flips in the counter that tells the circuit which step is next',
      ],
    ],
    ...FIRST_SCENES,
  },
  noise: {
    title: 'Noise, and averaging',
    text: [
      'A measurement adds a random amount to every sample. The same encryption is measured again and again here, so only the noise changes. An average of many measurements comes close to the true number of flips.',
    ],
    legend: [
      [<BoxMark tone="tone-idle" />, 'The bits that really flip'],
      [<DotMark tone="tone-fixed" />, 'A measurement, or the average of several'],
    ],
    ...FIRST_SCENES,
  },
  classes: {
    title: 'Two classes of traces',
    text: [
      'About half of the traces have one fixed input, and the others have random inputs. If the power did not depend on the data, the two classes would have the same average in every cycle. Each step adds traces.',
    ],
    legend: [
      ...CLASS_DOTS,
      [
        <BoxMark tone="tone-fixed" />,
        'How far chance may have moved an average: two standard errors each way',
      ],
    ],
    ...FIRST_SCENES,
  },
  gap: {
    title: 'How t is worked out',
    text: [
      'The dots are one cycle’s power in each trace. The standard error is the size of gap that chance alone would typically leave between the two averages, and t is the gap divided by it.',
      'A real gap gives a larger t as traces are added. One that is only chance does not.',
    ],
    legend: [...CLASS_DOTS, [<LineMark tone="tone-accent" />, 'The gap between the averages']],
    ...FIRST_SCENES,
  },
  threshold: {
    title: 'Why the threshold is 4.5',
    text: [
      'Every cycle has a t of its own, and among a thousand cycles some are large by chance. The first two frames give both classes the same input, so nothing can leak. A threshold of 2 raises dozens of false alarms there, and one of 4.5 hardly ever raises any.',
    ],
    legend: [
      [<DotMark tone="tone-idle" />, 'A cycle whose t is within the threshold'],
      [<DotMark tone="tone-accent" />, 'A cycle whose t is beyond it'],
      [<LineMark dashes="8 5" />, 'The threshold'],
    ],
    ...FIRST_SCENES,
  },
  test: {
    title: 'Three designs, tested for leakage',
    text: [
      'A trace is the simulated power of one encryption, with a sample for each clock cycle. Half of the traces have fixed inputs, and half have random ones. The t-test compares these two classes in each cycle.',
      'One design is unprotected. The other two are masked: they split each word into random shares. A thesis tested the same three on a real chip, and its results stand beside ours. Press a spike to find the registers that cause it.',
    ],
    legend: [...T_LEGEND],
    keys: [
      [['→', '←'], 'When presenting, the next or previous step'],
      [['Shift →', 'Shift ←'], 'With a spike chosen, the next or previous one'],
    ],
    manual: 'guide/oscilloscope#three-designs-compared',
  },
  design: {
    title: 'One design, tested for leakage',
    text: [
      'A trace is the simulated power of one encryption. The t-test compares traces that have fixed inputs with traces that have random ones. The first order compares their averages, the second their spread, and the third their lopsidedness.',
      'Press a spike to rank the registers that cause it. Each leads to its line of source.',
    ],
    legend: [...T_LEGEND, ...CLASSES_LEGEND],
    keys: plotKeys('cycle'),
    manual: 'guide/oscilloscope#any-design',
  },
  phases: {
    title: 'An authenticated cipher, tested phase by phase',
    text: [
      'A trace is the simulated power of several messages, which are encrypted and decrypted in turn. The t-test compares traces that have fixed inputs with traces that have random ones. The rows under it say which phase each cycle belongs to, and where the leakage lies. AAD is associated data, which is authenticated but not encrypted.',
      'Press a spike to rank the registers that cause it. Each leads to its line of source. Under “Other ciphers”, compare a plain design with its protected one, which splits its data into random shares.',
    ],
    legend: [...T_LEGEND, ...CLASSES_LEGEND],
    keys: plotKeys('cycle'),
    manual: 'guide/oscilloscope#other-ciphers',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ query }) => {
    if (sceneOf(query) !== 'test' || !query.design) return TOPICS[sceneOf(query)];
    return findListed(query.design)?.cipher.authenticates ? TOPICS.phases : TOPICS.design;
  },
};
