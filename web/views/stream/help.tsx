import { DECK_KEYS } from '../../ui/help/keys.ts';
import type { LegendEntry, Topic, ViewHelp } from '../../ui/help/help.ts';
import { BoxMark } from '../../ui/help/marks.tsx';

const LEGEND: LegendEntry[] = [
  [<BoxMark tone="tone-ink" label="M" />, 'A character of a message, or its byte in hex'],
  [<BoxMark tone="tone-block" label="10" />, 'The key, or a byte of keystream'],
  [<BoxMark tone="tone-output" label="5d" />, 'A byte of ciphertext'],
  [<BoxMark kind="boundary" label="?" />, 'A value that the next frame shows'],
];

const ENCRYPTING: Topic = {
  title: 'What a stream cipher does',
  text: [
    'A cipher hides a message from everybody who lacks the key, a secret number that the sender and the receiver share.',
    'ChaCha20 turns the key and a nonce, a number that is used only once, into bytes that look random: the keystream. XOR with the keystream encrypts the message, and the same XOR decrypts it.',
    'You can type your own message and key. Where bytes are shown as text, one that is no character appears as a dot, or as two small hex digits.',
  ],
  legend: [
    ...LEGEND,
    [<BoxMark tone="tone-accent" label="1" />, 'What to look at, such as a flipped bit'],
  ],
  keys: DECK_KEYS,
  manual: 'guide/stream',
};

const REUSING: Topic = {
  title: 'What a reused nonce gives away',
  text: [
    'Two messages with the same key and nonce get the same keystream. The XOR of their ciphertexts is then the XOR of the messages, because the keystream cancels.',
    'Type a guess at a piece of either message, and slide it along. Where it is right, the result is the same piece of the other message. With a fresh nonce, no guess works.',
  ],
  legend: [
    ...LEGEND,
    [<BoxMark tone="tone-accent" label="c" />, 'What the eavesdropper has learnt'],
  ],
  keys: DECK_KEYS,
  manual: 'guide/stream#a-reused-nonce',
};

export const HELP: ViewHelp = {
  topics: [ENCRYPTING, REUSING],
  topicAt: ({ query }) =>
    ['reuse', 'guess', 'fresh'].includes(query.scene ?? '') ? REUSING : ENCRYPTING,
};
