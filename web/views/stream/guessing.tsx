/** A guess at a piece of one message reads the other, unless the second had a fresh nonce. */
import { range } from '../../core/range.ts';
import { xor } from '../../core/stream/cipher.ts';
import { holderOf, readByGuess } from '../../core/stream/conversation.ts';
import type { Encryption } from '../../core/stream/conversation.ts';
import { excerptOf } from '../../core/text/characters.ts';
import { formatNumber } from '../../core/text/numbers.ts';
import { Divider } from '../../ui/bytes/ByteSlide.tsx';
import type { Slide } from '../../ui/bytes/ByteSlide.tsx';
import { ByteSlider } from '../../ui/bytes/ByteSlider.tsx';
import { COLUMNS, firstShown } from '../../ui/bytes/layout.ts';
import { bothMessages } from './reuse.tsx';
import { along, ciphertextRow, messageRow } from './rows.tsx';
import type { Scene, SceneContext, StreamSlide } from './scene.ts';

const Y = { sum: 80, guess: 160, result: 240, divider: 292, messages: [360, 440] } as const;

interface Attempt {
  second: Encryption;
  guess: Uint8Array;
  /** The guess's first column. */
  start: number;
  /** The message that has the guess there, from 0, or -1. */
  holder: number;
  result: Uint8Array;
}

const quoted = (bytes: Uint8Array): string =>
  `“${excerptOf(bytes, COLUMNS).replaceAll(' ', '\u00a0')}”`;

function attempt(
  { first }: SceneContext,
  second: Encryption,
  guess: Uint8Array,
  start: number,
): Attempt {
  return {
    second,
    guess,
    start,
    holder: holderOf([first.message, second.message], guess, start),
    result: readByGuess([first.ciphertext, second.ciphertext], guess, start),
  };
}

function slideOf(context: SceneContext, heading: string, tried: Attempt): Slide {
  const { second, guess, start, holder, result } = tried;
  const sum = xor(context.first.ciphertext, second.ciphertext);
  const isRead = holder >= 0 && second === context.reused;
  const isUnderGuess = (column: number): boolean =>
    column >= start && column < start + result.length;
  return {
    heading,
    first: firstShown(sum.length, start, guess.length),
    numbered: true,
    drawing: <Divider y={Y.divider} />,
    rows: [
      ciphertextRow(Y.sum, sum, { label: 'XOR of ciphertexts', note: 'overheard' }),
      messageRow(Y.guess, guess, { label: 'Guess', offset: start, operator: 'xor' }),
      messageRow(Y.result, result, {
        label: 'Result',
        offset: start,
        operator: 'equals',
        tone: isRead ? 'tone-accent' : 'tone-ink',
      }),
      ...[context.first, second].map(({ message }, index) =>
        messageRow(Y.messages[index] ?? 0, message, {
          label: `Message ${index + 1}`,
          note: 'shown only to you',
          isMarked: (column) => isRead && index !== holder && isUnderGuess(column),
        }),
      ),
    ],
  };
}

function headingOf(
  context: SceneContext,
  { second, guess, start, holder, result }: Attempt,
): string {
  const place = `at byte ${formatNumber(start + 1)}`;
  if (guess.length === 0)
    return 'Type a guess: a few letters that one of the messages may contain.';
  if (second === context.fresh)
    return `The two keystreams differ, so they do not cancel. ${holder < 0 ? 'The guess' : 'Even a right guess'} ${place} gives rubbish.`;
  if (holder >= 0)
    return `The guess is right ${place} of message ${holder + 1}, so the result is a piece of message ${2 - holder}: ${quoted(result)}.`;
  return `The eavesdropper guesses that a message has ${quoted(guess)} ${place}. Neither has, so the result means nothing.`;
}

/** The typed guess, where the user put it. Until then it is at `usual`, or where it is first right. */
function sliding(context: SceneContext, second: Encryption, usual?: number): StreamSlide {
  const { first, params, change } = context;
  const guess = new TextEncoder().encode(params.crib);
  const overlap = Math.min(first.message.length, second.message.length);
  const places = Math.max(1, overlap - guess.length + 1);
  const fits = (start: number): boolean =>
    holderOf([first.message, second.message], guess, start) >= 0;
  const wanted = params.byte === null ? (usual ?? range(places).find(fits)) : params.byte - 1;
  const tried = attempt(context, second, guess, Math.min(wanted ?? 0, places - 1));
  const isNowhere = wanted === undefined && guess.length > 0 && second === context.reused;
  const heading = isNowhere
    ? `Neither message has ${quoted(guess)} in the part where they overlap. Try another guess.`
    : headingOf(context, tried);
  return {
    ...slideOf(context, heading, tried),
    fields: ['crib'],
    controls: (
      <ByteSlider
        label="Slide it to byte"
        byte={tried.start + 1}
        last={places}
        onChange={(byte) => change({ byte })}
      />
    ),
  };
}

function knowingAll(context: SceneContext, second: Encryption, heading: string): Slide {
  const tried = attempt(context, second, context.first.message, 0);
  return { ...slideOf(context, heading, tried), ...along(context, tried.result.length) };
}

export const guess: Scene = {
  title: 'Guessing a word',
  fields: ['text', 'text2'],
  slides: [
    (context) => sliding(context, context.reused, 0),
    (context) => sliding(context, context.reused, 1),
    (context) => sliding(context, context.reused),
    (context) =>
      knowingAll(
        context,
        context.reused,
        'Each piece suggests a longer guess. Knowing one message, the eavesdropper reads as much of the other, with no key.',
      ),
  ],
};

export const fresh: Scene = {
  title: 'A fresh nonce',
  fields: ['text', 'text2'],
  slides: [
    (context) =>
      bothMessages(
        context,
        'The cure is a fresh nonce for every message. The key stays the same, and the keystreams are unrelated.',
        context.fresh,
      ),
    (context) => sliding(context, context.fresh),
    (context) =>
      knowingAll(
        context,
        context.fresh,
        'Even all of message 1 now tells nothing about message 2. So never use a nonce twice with one key.',
      ),
  ],
};
