import {
  ADDER,
  BLOCK,
  FRESH_BITS,
  IDLE,
  MASKED_PART,
  MULTIPLEXER,
  OUTPUT,
  QUARTER_ROUNDS,
  REGISTER,
  ROTATION,
  ROUNDS,
  SHARES,
  XOR,
} from '../../hardware/legend.tsx';
import { ASCON_LEGEND } from '../../hardware/families/ascon/legend.tsx';
import { describesPhases } from '../../core/simulation/phases.ts';
import type { KeyEntry, Topic, ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, LineMark } from '../../ui/help/marks.tsx';
import { findListed } from '../../hardware/designs.ts';
import { DEFAULT_DESIGN } from '../../hardware/useRouteDesign.ts';

const PANELS =
  'Each frame is one clock cycle, and the heading says what happened in it. The panel underneath shows each block’s progress, the signals as waveforms, any register’s value, or the ciphertext. Under “Blocks”, set-up is loading the key, fill is the work before the first output, and a stall is a cycle in which a block waits.';
const RANDOM_BITS =
  'At the top, a small cipher called Trivium seeds shift registers (LFSRs) that make the random bits. The encoders split the inputs into shares, and the decoder joins the output’s shares again.';
const SOURCE_KEY: KeyEntry = [['S'], 'Open the source of the selected register or logic'];
const KEYS = [...transportKeys('cycle', 'round', 'block'), SOURCE_KEY];

const DIAGRAM_LEGEND: Topic['legend'] = [
  [<BoxMark tone="tone-accent" />, 'A part in which this clock edge changed some bits'],
  [<LineMark tone="tone-accent" />, 'A wire with a new value'],
  [
    <LineMark tone="tone-ink" />,
    'A thick wire is a bus, with its width in bits. A thin one is control',
  ],
  [<BoxMark kind="boundary" label="logic" />, 'Logic of the open module itself'],
];

const TOPICS: Record<string, Topic> = {
  iterative: {
    title: 'A circuit that reuses its logic',
    text: [
      'The block’s 16 words sit in one register, the state. A unit is the logic for a quarter round: it takes four words, mixes them and writes them back. More units, or wider adders in them, need fewer clock cycles but more area.',
      PANELS,
    ],
    legend: [QUARTER_ROUNDS, ADDER, XOR, ROTATION, REGISTER, MULTIPLEXER, IDLE, OUTPUT],
    keys: KEYS,
    manual: 'guide/architectures#the-schematic',
  },
  unrolled: {
    title: 'Several rounds in one clock cycle',
    text: [
      'Unrolling chains several rounds with no register between them. A block then takes fewer cycles, but each cycle must be longer. So the rounds run on a slow clock, while the output runs on a fast one.',
      PANELS,
    ],
    legend: [...ROUNDS, REGISTER, MULTIPLEXER, IDLE, OUTPUT],
    keys: KEYS,
    manual: 'guide/architectures#the-schematic',
  },
  pipelined: {
    title: 'A pipeline: several blocks at once',
    text: [
      'Each stage does one round, and has a register after it. At a clock edge every block moves on a stage, so all the stages can be busy. Press a stage’s register to see the block that it holds.',
      PANELS,
    ],
    legend: [BLOCK, ...ROUNDS, REGISTER, MULTIPLEXER, IDLE, OUTPUT],
    keys: KEYS,
    manual: 'guide/architectures#the-schematic',
  },
  masked: {
    title: 'A masked circuit',
    text: [
      'To hide the key from someone who measures its power, this circuit splits every value into random shares, and computes on those. Additions are slow, because the carry moves one bit at a time. “Re-randomise” changes the shares, but not their XOR.',
      RANDOM_BITS,
      PANELS,
    ],
    legend: [SHARES, MASKED_PART, FRESH_BITS, QUARTER_ROUNDS, REGISTER, IDLE, OUTPUT],
    keys: KEYS,
    manual: 'reference/masked-designs',
  },
  prefix: {
    title: 'A masked circuit with faster adders',
    text: [
      'Every value is split into three random shares, to hide it from someone who measures the power. The adders are prefix adders: trees that double the number of known carries at each level, and so need few clock cycles.',
      RANDOM_BITS,
      PANELS,
    ],
    legend: [SHARES, MASKED_PART, QUARTER_ROUNDS, REGISTER, IDLE, OUTPUT],
    keys: KEYS,
    manual: 'reference/prefix-design',
  },
  pfau: {
    title: 'A circuit from the paper by Pfau et al.',
    text: [
      'These designs are built from one small cell that adds, XORs and rotates. They keep the words in registers, in a memory or along a pipeline. Data moves at a port only when the sender says “valid” and the receiver says “ready”.',
      PANELS,
    ],
    legend: [BLOCK, QUARTER_ROUNDS, ADDER, XOR, ROTATION, REGISTER, MULTIPLEXER, IDLE, OUTPUT],
    keys: KEYS,
    manual: 'reference/pfau-designs',
  },
  aead: {
    title: 'ChaCha20 with Poly1305',
    text: [
      'ChaCha20 encrypts the message. Poly1305 reads the ciphertext and computes a tag, with which a receiver can tell whether anything was altered. A processor drives both through the bus at the top, and the list on the left says which phase they are in.',
      PANELS,
    ],
    legend: [
      QUARTER_ROUNDS,
      [<BoxMark tone="tone-block" kind="cell marked" />, 'A value that a core holds'],
      ADDER,
      XOR,
      REGISTER,
      MULTIPLEXER,
      IDLE,
      OUTPUT,
    ],
    keys: KEYS,
    manual: 'reference/chacha20-poly1305',
  },
  ascon: {
    title: 'Ascon',
    text: [
      'Ascon keeps a state of five 64-bit words. Data is XORed only into the first, which is called the rate. The other four, the capacity, stay secret. Between blocks of 8 bytes, rounds mix all five. This way of building a cipher is called a sponge.',
      'A round has an S-box and then rotations. The S-box is XORs (one with a constant for the round), five products (ANDs of two words) and more XORs. No product needs the result of another, so one AND begins a new one in every cycle, and the round takes seven cycles. The protected design has two shares, but three inside the AND.',
      'This is Ascon-128, version 1.2. NIST standardised the family in SP 800-232 with the same rounds, but with another byte order, other starting constants and, for encryption, a rate of 128 bits. So the ciphertexts differ.',
    ],
    legend: [...ASCON_LEGEND, XOR, REGISTER, SHARES, FRESH_BITS, IDLE],
    keys: [...transportKeys('cycle', 'round', 'phase'), SOURCE_KEY],
    manual: 'guide/architectures#ascon',
  },
  phases: {
    title: 'Another authenticated cipher',
    text: [
      'This cipher is one of eleven that Diehl et al. compared. It encrypts a message, and computes a tag with which a receiver can tell whether the message or its associated data (AAD) was altered. All eleven have the same ports, and differ only in u_core.',
      'The diagram is laid out from the design’s own code. Press a module to open it, or a register to see its value. Each frame is one clock cycle. Underneath are the phases of the message: press one to go to its start.',
      'A protected design splits every secret value into random shares, to hide it from someone who measures the power. The button with the dice changes the shares, but not their XOR. The one with the hand makes the ports stall at random.',
    ],
    legend: DIAGRAM_LEGEND,
    keys: [...transportKeys('cycle', 'phase'), SOURCE_KEY],
    manual: 'guide/architectures#other-ciphers',
  },
  blocks: {
    title: 'A block diagram',
    text: [
      'This diagram is laid out from the design’s own code. It shows one module at a time: its ports, its registers, and the modules inside it. Press one of those to open it, or a register to see its value.',
      'Each frame is one clock cycle. The panel underneath shows the signals as waveforms, any register’s value, or the ciphertext.',
    ],
    legend: DIAGRAM_LEGEND,
    keys: [...transportKeys('cycle', 'block'), SOURCE_KEY],
    manual: 'guide/architectures#the-block-diagram',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ path, query }) => {
    const design = findListed(path.split('/')[2] ?? DEFAULT_DESIGN.id);
    if (design?.drawing && query.diagram !== 'blocks') return TOPICS[design.drawing.kind];
    return design && describesPhases(design) ? TOPICS.phases : TOPICS.blocks;
  },
};
