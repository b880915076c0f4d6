import { ADDER, IDLE, REGISTER, XOR } from '../../hardware/legend.tsx';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, LineMark } from '../../ui/help/marks.tsx';

const TOPICS: Record<string, Topic> = {
  send: {
    title: 'The hardware that sends and receives a record',
    text: [
      'TLS, the protocol behind HTTPS, sends data in pieces called records. The strip at the top is one record: as the sender has it, on the wire, and as the receiver reads it.',
      'Below is the circuit. ChaCha20 encrypts the content, and Poly1305 computes a tag from the header and the ciphertext. The receiver computes the tag again, and rejects the record if the two differ. Flip a bit on the wire to see that.',
    ],
    legend: [
      [<BoxMark tone="tone-output" kind="cell marked" label="ea" />, 'A byte of ciphertext'],
      [
        <BoxMark tone="tone-block" kind="cell marked" />,
        'The record’s header, or a value that a core holds',
      ],
      ADDER,
      XOR,
      REGISTER,
      IDLE,
    ],
    keys: transportKeys('cycle', 'phase'),
    manual: 'guide/tls',
  },
  bus: {
    title: 'What a slow bus costs',
    text: [
      'A processor feeds the circuit through a bus, one request at a time. Each bar shows the cycles for a byte of a long message, if the processor waits that many cycles before each request.',
    ],
    legend: [
      [<BoxMark tone="tone-block" kind="solid" />, 'The cycles that the cipher needs by itself'],
      [<BoxMark tone="tone-accent" />, 'The cycles that the bus adds, at the chosen delay'],
      [<LineMark tone="tone-ink" dashes="6 5" />, 'The figure that Serrano et al. published'],
    ],
    keys: transportKeys('delay'),
    manual: 'guide/tls',
  },
};

export const HELP: ViewHelp = {
  topics: Object.values(TOPICS),
  topicAt: ({ query }) => TOPICS[query.scene ?? ''],
};
