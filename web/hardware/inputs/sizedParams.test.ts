import { expect, test } from 'vitest';
import { requireDesign } from '../../core/catalogue.ts';
import { toHex } from '../../core/text/hex.ts';
import { unreadParams } from './cipherAt.ts';
import { inputsCipher, parseInputs, readStimulus, writeStimulus } from './stimulusParams.ts';

const read = (query, id) => readStimulus(query, 8, requireDesign(id));

function typed(query, id, changes) {
  const [inputs, cipher] = [
    { ...read(query, id).inputs, ...changes },
    inputsCipher(requireDesign(id)),
  ];
  return writeStimulus(query, inputs, parseInputs(inputs, undefined, cipher).stimulus, 8, cipher);
}

test('each cipher keeps the key that was typed for it, and ChaCha its counter', () => {
  const keys = { 'comb-4qr': 'aa'.repeat(32), ascon: 'bb'.repeat(16), 'silc-led': 'cc'.repeat(10) };
  let query = { counter: '7' };
  for (const [id, key] of Object.entries(keys)) query = typed(query, id, { key });
  for (const [id, key] of Object.entries(keys)) {
    const { stimulus, damaged, notice } = read(query, id);
    expect([toHex(stimulus.key), damaged, notice]).toEqual([key, [], undefined]);
  }
  expect(read(query, 'comb-4qr').stimulus.counter).toBe(7);
  expect(read(typed({}, 'ascon', { key: keys.ascon }), 'comb-4qr')).toEqual(read({}, 'comb-4qr'));
});

test('a link’s key serves the cipher that it fits, and is never cut for another', () => {
  const query = { key: 'BB '.repeat(16) };
  expect(toHex(read(query, 'acorn').stimulus.key)).toBe('bb'.repeat(16));
  for (const [id, says] of [
    ['silc-led', 'SILC-LED takes a key of 10 bytes'],
    ['comb-4qr', 'ChaCha20 takes a key of 32 bytes'],
  ]) {
    expect(read(query, id).stimulus).toEqual(read({}, id).stimulus);
    expect(read(query, id).notice).toContain(says);
  }
  expect(read({ keys: 'bb', nonce: 'x' }, 'acorn').damaged).toEqual(['keys', 'nonce']);
});

test.each([
  ['/rounds', 'key,keys', ['keys', 'nonces']],
  ['/architectures/ascon', 'key,keys', ['key', 'nonces']],
  ['/architectures/aes-gcm', 'key,nonce,nonces', ['keys', 'nonces']],
])('%s, lacking %s, does not ask for %j', (path, omitted, unread) => {
  expect(unreadParams({ path, query: { omitted } })).toEqual(unread);
});
