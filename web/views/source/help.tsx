import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { BoxMark } from '../../ui/help/marks.tsx';

const TOPICS: Record<string, Topic> = {
  code: {
    title: 'The design’s source code',
    text: [
      'This is the SystemVerilog that the site simulates. The tree lists the design’s modules, each with the number of bits that it stores. Choose one to see its code.',
      'A note at the end of a line gives a parameter’s value, or leads to a module or to a register’s value. “Edit” opens a copy that you can change.',
    ],
    legend: [
      [
        <BoxMark tone="tone-accent" kind="tinted" />,
        'The selected lines, which this page’s link keeps',
      ],
      [<code>_i _o</code>, 'The endings of an input’s and an output’s name'],
      [<code>_d _q</code>, 'The endings of a register’s next and present value'],
    ],
    keys: [
      [['↓', '↑'], 'In the code, select the next or previous line'],
      [['Shift ↓', 'Shift ↑'], 'Select more lines'],
    ],
    manual: 'guide/source',
  },
  download: {
    title: 'Downloading a design',
    text: [
      'The ZIP has the design’s source, a test bench that checks its ciphertext, and scripts that build it for an FPGA board. The box “make sim” shows the output that the test bench should print.',
      'The picture shows how to record the board’s power. A script sends inputs over a serial line (UART), and the board raises a trigger wire while it encrypts, which tells an oscilloscope when to record.',
    ],
    legend: [],
    keys: [],
    manual: 'guide/fpga',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ query }) => TOPICS[query.panel ?? ''],
};
