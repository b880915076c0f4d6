/** The scenes in order, as one lecture for a clicker. */
import { Deck } from '../../ui/deck/deck.ts';
import { decrypt, encrypt } from './encryption.tsx';
import { fresh, guess } from './guessing.tsx';
import { keystream } from './keystream.tsx';
import { SCENE_IDS, SPEEDS } from './params.ts';
import type { Params } from './params.ts';
import { purpose } from './purpose.tsx';
import { reuse } from './reuse.tsx';
import type { Scene } from './scene.ts';

function inDeck(scene: Scene): Scene & { lastFrame: () => number } {
  return { ...scene, lastFrame: () => scene.slides.length - 1 };
}

export const SCENES = {
  purpose: inDeck(purpose),
  keystream: inDeck(keystream),
  encrypt: inDeck(encrypt),
  decrypt: inDeck(decrypt),
  reuse: inDeck(reuse),
  guess: inDeck(guess),
  fresh: inDeck(fresh),
};

type Frame = Pick<Params, 'byte'>;

export const DECK = new Deck<Params, Frame>({
  ids: SCENE_IDS,
  scenes: SCENES,
  defaults: { byte: null },
  speeds: SPEEDS,
  span: 'deck',
  // These scenes' frames move the guess themselves.
  resets: (_from, _to, { scene }) => (scene === 'guess' || scene === 'fresh' ? ['byte'] : []),
});
