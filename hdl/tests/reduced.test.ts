import { expect, test } from 'vitest';
import { CHACHA_DESIGNS } from '../../web/core/catalogue.ts';
import { nameWithCipher, reducedNote } from '../catalogue/reduced.ts';

test.each(CHACHA_DESIGNS)('$id says so if, and only if, it does not run ChaCha20', (design) => {
  const rounds = design.parameters.RoundCount ?? 20;
  for (const text of [design.title, reducedNote([design]) ?? ''])
    expect(new RegExp(`ChaCha${rounds}\\b.*rounds.*not ChaCha20’s`).test(text)).toBe(rounds < 20);
  expect(nameWithCipher(design).includes(`ChaCha${rounds}`)).toBe(rounds < 20);
});

test('a note on many designs names them by the ending that only they have', () => {
  expect(reducedNote(CHACHA_DESIGNS)).toMatch(
    /^Designs ending in -8 and -12 run ChaCha8 and ChaCha12/,
  );
  for (const {
    id,
    cipher: { rounds },
  } of CHACHA_DESIGNS)
    expect(/-(8|12)$/.test(id), id).toBe(rounds < 20);
});
