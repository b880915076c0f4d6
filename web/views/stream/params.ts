/** The view's state, as a link holds it. The key, nonce and counter are those of every view. */
import { MAX_MESSAGE_BYTES, oversizeProblem } from '../../core/simulation/stimulus.ts';
import { choiceParam, integerParam, orNull } from '../../ui/params.ts';
import type { Param, SetParams, Values } from '../../ui/params.ts';

export const SCENE_IDS = [
  'purpose',
  'keystream',
  'encrypt',
  'decrypt',
  'reuse',
  'guess',
  'fresh',
] as const;
export const SPEEDS = [0.25, 0.5, 1] as const;

export function textProblem(text: string): string | undefined {
  const { length } = new TextEncoder().encode(text);
  return length > MAX_MESSAGE_BYTES ? `The text ${oversizeProblem(length)}.` : undefined;
}

function messageParam(fallback: string): Param<string> {
  return { fallback, format: String, parse: (text) => (textProblem(text) ? undefined : text) };
}

export const PARAMS = {
  scene: choiceParam('purpose', SCENE_IDS),
  /** The scene's frame. Past the end means the end. */
  at: integerParam(0, 0, 99_999),
  speed: choiceParam(0.5, SPEEDS),
  /** The byte under discussion, or the guess's first, counted from 1. Without it, the frame chooses. */
  byte: orNull(integerParam(1, 1, MAX_MESSAGE_BYTES)),
  text: messageParam('Meet at the old mill'),
  text2: messageParam('My door code is 7305'),
  /** The eavesdropper's guess at a piece of one message. */
  crib: messageParam(' the '),
};

export type Params = Values<typeof PARAMS>;
export type Change = SetParams<typeof PARAMS>;
