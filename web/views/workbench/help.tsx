import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { BoxMark, CurveMark } from '../../ui/help/marks.tsx';
import { BAND } from '../../ui/plots/help.tsx';

const TOPICS: Record<string, Topic> = {
  start: {
    title: 'The workbench',
    text: [
      'Here you edit a circuit’s SystemVerilog, and see whether it is still right, what it costs and whether it leaks. Start from a copy of one of ours, from an exercise, or from your own files.',
      'Everything runs in this page, and your files never leave the browser.',
    ],
    legend: [],
    keys: [],
    manual: 'guide/workbench#starting-a-project',
  },
  project: {
    title: 'Your circuit, and its results',
    text: [
      'When you pause in typing, the code is compiled and tested again. Five results follow: whether the output is right, the cycles that it takes, the clock rate, the area in LUTs, and the power leakage. Press one for its details.',
      '“Changes” shows your edits and can undo each. “Set-up” says how the circuit’s ports are driven.',
    ],
    legend: [
      [<BoxMark tone="tone-accent" />, 'In a diagram, a part whose bits changed in this cycle'],
      [<CurveMark tone="tone-ink" />, 'Under leakage, t: how much the power depends on the data'],
      [BAND, 'The band of ±4.5. A t far outside it is a leak'],
    ],
    keys: [
      [['Ctrl F'], 'In the editor, find and replace'],
      [['Ctrl Z'], 'Undo'],
      [['Tab'], 'Indent. To leave the editor, press Escape and then Tab'],
    ],
    manual: 'guide/workbench#results',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ path }) => (path.split('/')[2] ? TOPICS.project : TOPICS.start),
};
