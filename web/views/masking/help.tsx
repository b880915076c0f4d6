import { MASKED_PART, REGISTER, SHARES, XOR } from '../../hardware/legend.tsx';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { DECK_KEYS, transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, LineMark, TextMark } from '../../ui/help/marks.tsx';
import { sceneOf } from './params.ts';

const TOPICS: Record<string, Topic> = {
  split: {
    title: 'One bit in two shares',
    text: [
      'A chip’s power depends on the values on its wires, and so gives secrets away. Masking XORs each secret bit with a random bit, the mask. The chip then holds only that XOR and the mask, which are called the shares.',
      'Each share alone is random, and the XOR of both is the secret. The next scenes compute on shares without putting them together.',
    ],
    legend: [
      SHARES,
      XOR,
      [<BoxMark tone="tone-ink" kind="solid" label="1" />, 'A filled box is a bit that is 1'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#one-masked-and',
  },
  gate: {
    title: 'One gate on shares',
    text: [
      'The secrets x and y are each held as two shares, such as x0 and x1. The circuit must give two shares of the result, z0 and z1. The secrets on the left and the result on the right are drawn only for checking.',
      'A table of cases has a column for every choice of the shares. If a wire is 1 more often for one value of a secret than for the other, its power leaks that secret.',
    ],
    legend: [
      SHARES,
      XOR,
      REGISTER,
      [<BoxMark tone="tone-ink" kind="solid" label="1" />, 'A filled box is a bit that is 1'],
      [<BoxMark tone="tone-accent" kind="wire" />, 'The wire whose ones are counted'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#one-masked-and',
  },
  three: {
    title: 'An AND in three shares',
    text: [
      'The table has the AND of every share of one secret with every share of the other. Each product is coloured by the output share that takes it.',
      'Output share 0 takes no product with a share 0 in it, and likewise for the others. So no output can reveal a secret, even through glitches.',
    ],
    legend: [SHARES, XOR],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#one-masked-and',
  },
  shares: {
    title: 'Splitting a secret into shares',
    text: [
      'Masking replaces a secret bit with several bits, its shares, whose XOR is the secret. All but one are drawn at random, so any share alone says nothing. “Re-randomise” draws them again.',
    ],
    legend: [
      SHARES,
      MASKED_PART,
      [<BoxMark tone="tone-ink" kind="solid" label="1" />, 'A filled box is a bit that is 1'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  gadget: {
    title: 'Computing on shares',
    text: [
      'A gadget is a small circuit that takes the shares of its inputs, and gives shares of the result, without ever putting a secret together. Each row computes one output share, term by term.',
      'Two letters side by side are ANDed, and the small digit names the share. Press an input to flip it.',
    ],
    legend: [
      SHARES,
      MASKED_PART,
      REGISTER,
      XOR,
      [<BoxMark tone="tone-accent" />, 'The term that was just added'],
      [<BoxMark tone="tone-ink" kind="solid" label="1" />, 'A filled box is a bit that is 1'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  completeness: {
    title: 'No output sees every share',
    text: [
      'The table lists the input shares that each output share depends on. If each one misses a share of every input, it cannot reveal that input, whatever its wires do as they settle. This property is called non-completeness.',
    ],
    legend: [SHARES],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  price: {
    title: 'What masking costs',
    text: [
      'These are the thesis’s published figures for an unprotected design and two masked ones. Area is in slices, the building blocks of an FPGA. Throughput is the bits encrypted each second.',
    ],
    legend: [
      [<BoxMark tone="tone-ink" kind="solid" />, 'The unprotected design'],
      [
        <BoxMark tone="tone-accent" kind="solid" />,
        'A masked design. In area, each full tile is one unprotected design',
      ],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  sbox: {
    title: 'An adder or an S-box',
    text: [
      'A register must follow every masked AND, so ANDs that depend on each other take a clock cycle each. An adder’s carries do. The ANDs of Ascon’s S-box, the small function that mixes five of its bits, do not.',
      'The bars count each design’s clock cycles in simulation. They leave out the clock’s rate and the area, which the Trade-offs view compares.',
    ],
    legend: [
      [<BoxMark tone="tone-block" />, 'Logic with ANDs in it'],
      [<BoxMark tone="tone-ink" kind="solid" />, 'An unprotected design'],
      [
        <BoxMark tone="tone-accent" kind="solid" />,
        'A masked design, or a register that masking needs',
      ],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  uniformity: {
    title: 'Are the output’s shares still random?',
    text: [
      'Each row is one value of the inputs. Its cells count how often each set of output shares occurs, over all the ways of sharing those inputs.',
      'A gadget is uniform if every valid set occurs equally often. If it is not, the next gadget gets biased shares, and may leak.',
    ],
    legend: [SHARES, [<TextMark tone="tone-ink">✓</TextMark>, 'A row whose counts are equal']],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  probe: {
    title: 'Probing one wire',
    text: [
      'Suppose that an attacker can watch one wire. The two histograms show what it carries when the secret is 0, and when it is 1. If they differ, the wire leaks.',
      'With glitches, a probe sees every input of the logic behind that wire. With transitions, it also sees the value before.',
    ],
    legend: [
      SHARES,
      REGISTER,
      [<BoxMark tone="tone-accent" />, 'A value that the probe sees'],
      [<TextMark tone="tone-accent">▲</TextMark>, 'A wire that leaks'],
    ],
    keys: transportKeys('frame', 'scene', 'wire'),
    manual: 'guide/masking-lab#reading-a-probes-histograms',
  },
  glitches: {
    title: 'When shares arrive at different times',
    text: [
      'In a real circuit, a gate’s inputs do not arrive together, and its output may toggle on the way to its final value. Those toggles use power. Reorder the shares to see whether their average number depends on the secret.',
    ],
    legend: [
      SHARES,
      [<BoxMark tone="tone-accent" kind="solid" />, 'Toggles that depend on the secret: a leak'],
      [<BoxMark tone="tone-ink" kind="solid" />, 'Toggles that do not'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  overwrite: {
    title: 'Writing a sum over its input',
    text: [
      'A register uses power when its bits toggle. Here the shares of a + b replace those of a. Each column is one value of the secrets. If the average number of toggles differs between columns, the register leaks.',
    ],
    legend: [
      SHARES,
      [<LineMark tone="tone-accent" />, 'A share that toggles'],
      [<BoxMark tone="tone-ink" kind="solid" label="1" />, 'A filled box is a bit that is 1'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#scenes',
  },
  editor: {
    title: 'Writing your own gadget',
    text: [
      'Write an equation for each output share. As you type, every case is tried, and the list says which properties the gadget has. One that fails comes with an example.',
      'Names side by side are ANDed, ^ is XOR, and reg(…) is a register. Your drafts are kept in this browser.',
    ],
    legend: [
      SHARES,
      [<TextMark tone="tone-ink">✓</TextMark>, 'A property that holds'],
      [<TextMark tone="tone-accent">✕</TextMark>, 'A property that fails'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/masking-lab#writing-your-own-gadget',
  },
};

/** Scenes that look alike share a topic. */
const SHARED: Record<string, string> = {
  sharewise: 'gate',
  cross: 'gate',
  naive: 'gate',
  repair: 'gate',
  xor: 'gadget',
  carry: 'gadget',
  adder: 'gadget',
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt({ query }) {
    const scene = sceneOf(query);
    return TOPICS[SHARED[scene] ?? scene];
  },
};
