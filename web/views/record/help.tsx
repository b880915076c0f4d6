import { ADDER, IDLE, REGISTER, XOR } from '../../hardware/legend.tsx';
import type { Topic, ViewHelp } from '../../ui/help/help.ts';
import { DECK_KEYS, transportKeys } from '../../ui/help/keys.ts';
import { BoxMark, LineMark } from '../../ui/help/marks.tsx';
import { sceneOf } from './params.ts';

const TOPICS: Record<string, Topic> = {
  record: {
    title: 'A record, and why it has a tag',
    text: [
      'TLS, the protocol behind HTTPS, sends data in pieces called records. A record’s content is encrypted by XOR with ChaCha20’s keystream.',
      'An attacker can flip a bit of the ciphertext, and the same bit then flips in the content. So each record ends with a tag, which Poly1305 computes from the header, the ciphertext and a secret key. The receiver computes it again, and rejects the record if the two differ.',
    ],
    legend: [
      [<BoxMark tone="tone-ink" label="T" />, 'A character of the content'],
      [<BoxMark tone="tone-block" label="be" />, 'A byte of keystream, or a key made from it'],
      [<BoxMark tone="tone-output" label="ea" />, 'A byte of ciphertext'],
      [<BoxMark tone="lane-3" label="4d" />, 'A byte of a tag'],
      [<BoxMark tone="tone-accent" label="9" />, 'A byte that the flipped bit changed'],
    ],
    keys: DECK_KEYS,
    manual: 'guide/tls',
  },
  send: {
    title: 'The hardware that sends and receives a record',
    text: [
      'The strip at the top is one TLS record: as the sender has it, on the network, and as the receiver reads it. Its nonce is the XOR of the IV, a number that is fixed for the connection, and the sequence number, which counts the records.',
      'Below is the circuit. ChaCha20 encrypts the content, and Poly1305 computes a tag from the header and the ciphertext. The receiver computes the tag again, and rejects the record if the two differ. Press a byte on the network to see that.',
      'The bar marked TileLink-UL is the bus, on which a processor writes (put) and reads (get) the circuit’s registers. AAD is data that the tag covers but that is not encrypted: here, the header.',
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
  topicAt: ({ query }) => {
    const scene = sceneOf(query);
    return TOPICS[scene === 'receive' ? 'send' : scene];
  },
};
