import type { ReactElement } from 'react';
import { laneTone } from '../../ui/glyphs.tsx';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { BoxMark, CentredMark, DotMark, LineMark, Mark, TonesMark } from '../../ui/help/marks.tsx';
import { ABOUT_IDS } from './ids.ts';
import { Mark as DesignMark } from './plot/Mark.tsx';
import { Arrow, arrowTone } from './protection/Arrow.tsx';

function arrowMark(tone: string, look?: { hollow?: boolean; ring?: boolean }): ReactElement {
  return (
    <Mark tone={tone}>
      <g className="protection">
        <Arrow from={[8, 16]} to={[60, 16]} {...look} />
      </g>
    </Mark>
  );
}

const PICTURE_KEYS: Topic['keys'] = [
  [['→', 'Page Down'], 'Next picture'],
  [['←', 'Page Up'], 'Previous picture'],
];

const TOPICS: Record<string, Topic> = {
  plot: {
    title: 'Size against speed',
    text: [
      'Each mark is one design on an FPGA, a chip whose logic can be programmed. Area is counted in LUTs, the FPGA’s smallest pieces of logic, or in slices, which are groups of them. Throughput is the bits encrypted each second, and latency is the wait for one block.',
      'Set limits on the right, or drag a box on the plot, to see which designs meet them. The three sources of figures are for different FPGAs, so they are never mixed.',
      ABOUT_IDS.measured,
    ],
    legend: [
      [
        <CentredMark>
          <DesignMark shape="plain" onFrontier />
        </CentredMark>,
        'On the frontier: no other design beats it on both axes',
      ],
      [
        <CentredMark>
          <DesignMark shape="plain" onFrontier={false} />
        </CentredMark>,
        'Beaten by another design',
      ],
      [
        <CentredMark>
          <DesignMark shape="masked" onFrontier={false} />
        </CentredMark>,
        'Masked, to protect the key',
      ],
      [
        <CentredMark>
          <DesignMark shape="reduced" onFrontier={false} />
        </CentredMark>,
        'Fewer rounds, and so not ChaCha20',
      ],
      [
        <CentredMark>
          <DesignMark shape="yours" onFrontier={false} />
        </CentredMark>,
        'Your own design, from the workbench',
      ],
      [
        <CentredMark>
          <DesignMark shape="plain" onFrontier={false} excluded />
        </CentredMark>,
        'Outside your limits',
      ],
      [
        <LineMark tone="tone-accent" dashes="2 5" />,
        'Designs that differ from the chosen one in a single setting, such as the adder’s width',
      ],
    ],
    keys: [[['Page Down', 'Page Up'], 'Next or previous design']],
    manual: 'guide/tradeoffs#plot',
  },
  length: {
    title: 'Short messages and long ones',
    text: [
      'Before a circuit gives any output, it must take the key and work through the rounds. That wait matters for a short message, and hardly at all for a long one.',
      'Each curve is one design. The bars on the right divide its clock cycles into four phases, for the length that you choose with the slider.',
    ],
    legend: [
      [
        <TonesMark tones={[0, 1, 2, 3].map(laneTone)} from={1} />,
        'The designs compared, each with its own colour',
      ],
      [<DotMark hollow />, 'From this length on, one design stays ahead of another'],
      [
        <span className="stack help-phase">
          <span className="setUp" />
        </span>,
        'Set-up: taking the key, nonce and counter',
      ],
      [
        <span className="stack help-phase">
          <span className="fill" />
        </span>,
        'Fill: waiting for the first word',
      ],
      [
        <span className="stack help-phase">
          <span className="stall" />
        </span>,
        'Stall: waiting for a later word',
      ],
      [
        <span className="stack help-phase">
          <span className="output" />
        </span>,
        'Output: giving out a word',
      ],
    ],
    keys: [
      [['→', 'Page Down'], 'A longer message'],
      [['←', 'Page Up'], 'A shorter message'],
    ],
    manual: 'guide/tradeoffs#length',
  },
  protection: {
    title: 'What protection costs',
    text: [
      'Masking hides a key from someone who measures a chip’s power, but makes the circuit larger and slower. A paper by Diehl et al. measured that cost for eleven other ciphers, and this scene sets ChaCha20 beside them.',
      'The FPGAs differ, so compare the factors by which each design grows or slows, and not the raw figures. “Our rebuild” sets our own designs of those ciphers beside the paper’s, and “One FPGA” compares them with ChaCha20 directly.',
    ],
    legend: [
      [
        arrowMark(arrowTone(false, false), { ring: true }),
        'Another cipher, from unprotected to masked',
      ],
      [arrowMark(arrowTone(true, false)), 'ChaCha20, as the thesis published it'],
      [arrowMark(arrowTone(true, false), { hollow: true }), 'ChaCha20, by our own figures'],
    ],
    keys: PICTURE_KEYS,
    manual: 'guide/tradeoffs#protection',
  },
  rebuilt: {
    title: 'Our designs beside the paper’s',
    text: [
      'We built the eleven ciphers of Diehl et al. again, each without masking and with it. A factor says how many times worse masking makes a figure, such as the area, which is counted in LUTs, an FPGA’s smallest pieces of logic.',
      'Each row has the paper’s factor and ours. The panel says why they differ, and leads to each cipher’s circuit, leakage test and source.',
    ],
    legend: [
      [arrowMark('tone-block'), 'The factor that the paper published'],
      [arrowMark('tone-ink', { hollow: true }), 'Our factor, where it agrees'],
      [arrowMark('tone-accent', { hollow: true }), 'Our factor, where it is lower or higher'],
      [<BoxMark tone="tone-block" />, 'The range in which our factor agrees with the paper’s'],
    ],
    keys: PICTURE_KEYS,
    manual: 'guide/tradeoffs#our-rebuild',
  },
  together: {
    title: 'ChaCha20 and the other ciphers on one FPGA',
    text: [
      'All these designs are our own, and the same tools placed them on the same FPGA, a Lattice ECP5. So their figures can be compared directly.',
      'Area is counted in LUT4s, that FPGA’s smallest pieces of logic. Throughput is the bits encrypted each second. A transition is one change of a gate or a flip-flop, and their number stands in for power and energy.',
    ],
    legend: [
      [
        arrowMark(arrowTone(false, false), { ring: true }),
        'Another cipher, from unprotected to masked',
      ],
      [arrowMark(arrowTone(true, false), { ring: true }), 'ChaCha20, with its kind of masking'],
    ],
    keys: PICTURE_KEYS,
    manual: 'guide/tradeoffs#one-fpga',
  },
  depth: {
    title: 'Why masking an adder is expensive',
    text: [
      'In a masked circuit, each layer of AND gates needs a register after it, and so a clock cycle. Other ciphers use S-boxes, small tables that are only a few such layers deep. In an adder, each carry waits for the one before it.',
    ],
    legend: [
      [
        <BoxMark tone="tone-ink" kind="solid" />,
        'A non-linear gate, such as an AND, which mixes shares',
      ],
      [<BoxMark tone="tone-output" />, 'A bit of the result, once it is known'],
    ],
    keys: [
      [['→', '←'], 'Next or previous layer'],
      [['Space'], 'Play or pause'],
      [['Page Down', 'Page Up'], 'Next or previous picture'],
    ],
    manual: 'guide/tradeoffs#protection',
  },
  tables: {
    title: 'The published tables',
    text: [
      'These are the tables of the thesis and the papers, as printed, with our own figures beside them. Footnotes point out misprints. Press a column’s name to sort by it.',
      'LUTs and slices measure area on an FPGA, and flip-flops count the bits that are stored.',
    ],
    legend: [[<s>pipe-4</s>, 'A design that is outside your limits']],
    keys: [],
    manual: 'guide/tradeoffs#tables',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ path, query }) => {
    const scene = path.split('/')[2] ?? '';
    if (scene !== 'protection') return TOPICS[scene];
    if (query.show === 'depth') return TOPICS.depth;
    return TOPICS[query.part === 'rebuilt' || query.part === 'together' ? query.part : scene];
  },
};
