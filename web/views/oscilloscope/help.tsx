import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { CLASSES_LEGEND, plotKeys, T_LEGEND } from '../../ui/plots/help.tsx';

const TOPICS: Record<string, Topic> = {
  compared: {
    title: 'Three designs, tested for leakage',
    text: [
      'A trace is the simulated power of one encryption, with a sample for each clock cycle. Half of the traces have fixed inputs, and half have random ones. The t-test compares these two classes in each cycle.',
      'This repeats the experiment in Figure 21 of the thesis, on an unprotected design and two masked ones. Press a spike to find the registers that cause it.',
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
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ query }) => (query.design ? TOPICS.design : TOPICS.compared),
};
