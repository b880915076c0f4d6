import { laneTone } from '../../ui/glyphs.tsx';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { BoxMark, CentredMark, DotMark, LineMark, Mark, TonesMark } from '../../ui/help/marks.tsx';
import { Mark as DesignMark } from './plot/Mark.tsx';
import { Arrow, arrowTone } from './protection/Arrow.tsx';

const TOPICS: Record<string, Topic> = {
  plot: {
    title: 'Size against speed',
    text: [
      'Each mark is one design on an FPGA, a chip whose logic can be programmed. Area is counted in LUTs, the FPGA’s smallest pieces of logic, or in slices, which are groups of them. Throughput is the bits encrypted each second, and latency is the wait for one block.',
      'Set limits on the right, or drag a box on the plot, to see which designs meet them. The three sources of figures are for different FPGAs, so they are never mixed.',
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
      'The FPGAs differ, so compare the factors by which each design grows or slows, and not the raw figures.',
    ],
    legend: [
      [
        <Mark tone={arrowTone(false, false)}>
          <g className="protection">
            <Arrow from={[8, 16]} to={[60, 16]} ring />
          </g>
        </Mark>,
        'Another cipher, from unprotected to masked',
      ],
      [
        <Mark tone={arrowTone(true, false)}>
          <g className="protection">
            <Arrow from={[8, 16]} to={[60, 16]} />
          </g>
        </Mark>,
        'ChaCha20, as the thesis published it',
      ],
      [
        <Mark tone={arrowTone(true, false)}>
          <g className="protection">
            <Arrow from={[8, 16]} to={[60, 16]} hollow />
          </g>
        </Mark>,
        'ChaCha20, by our own figures',
      ],
    ],
    keys: [
      [['→', 'Page Down'], 'Next picture'],
      [['←', 'Page Up'], 'Previous picture'],
    ],
    manual: 'guide/tradeoffs#protection',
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
    return TOPICS[scene === 'protection' && query.show === 'depth' ? 'depth' : scene];
  },
};
