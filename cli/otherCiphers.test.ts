import { createCipheriv } from 'node:crypto';
import { expect, test } from 'vitest';
import { scratch } from './test-support/command.ts';

const lab = scratch();
const [KEY, NONCE, AAD, TEXT] = ['5a'.repeat(16), '0c'.repeat(12), '010203', 'ab'.repeat(21)];
const INPUTS = `--key ${KEY} --nonce ${NONCE} --aad ${AAD}`;
const bytes = (hex) => Buffer.from(hex, 'hex');

test('AES-GCM gives OpenSSL’s ciphertext and tag, and decrypts only with that tag', () => {
  const peer = createCipheriv('aes-128-gcm', bytes(KEY), bytes(NONCE)).setAAD(bytes(AAD));
  const ciphertext = Buffer.concat([peer.update(bytes(TEXT)), peer.final()]).toString('hex');
  const tag = peer.getAuthTag().toString('hex');
  const result = lab.json(`sim --design aes-gcm-ti ${INPUTS} --plaintext ${TEXT} --stalls 40`);
  expect(result).toMatchObject({ ciphertext, tag, mask_status: 'masked' });
  expect(result).not.toHaveProperty('standalone_cycles_per_byte');

  const decrypt = `sim --design aes-gcm ${INPUTS} --ciphertext ${ciphertext} --tag`;
  expect(lab.json(`${decrypt} ${tag}`)).toMatchObject({ plaintext: TEXT, authentic: true });
  lab.expectRefusal(`${decrypt} ${KEY}`, /tag does not match/);
});

test.each([
  [`sim --design cloc-twine ${INPUTS} --text a`, /needs 20 \(10 bytes\)[^]*needs 12 \(6 bytes\)/],
  [`sim --design cloc-aes ${INPUTS} --ciphertext 00 --tag ${KEY}`, /needs 16 \(8 bytes\)/],
  [`sim --design aes-gcm ${INPUTS} --text a --counter 1`, /AES-GCM takes .* no counter/],
  [`sim --design aes-gcm ${INPUTS} --text a --bus-latency 0`, /has no bus/],
  ['cpa traces.npy --target ascon', /no attack on any other cipher/],
])('%s is refused with the reason', (command, reason) => lab.expectRefusal(command, reason));

test('a copy has only its own core, and its parameters decide its protection', () => {
  const { bench, files } = lab.json('fork --design acorn --out copy');
  expect(files.filter((file) => file.endsWith('caesar_core.sv'))).toHaveLength(1);
  lab.write(bench, String(lab.read(bench)).replace('Shares: 1', 'Shares: 2'));
  const message = `--key ${KEY} --nonce ${KEY} --plaintext ${TEXT}`;
  expect(lab.json(`sim --bench ${bench} ${message}`)).toEqual({
    ...lab.json(`sim --design acorn-ti ${message}`),
    design: 'my-acorn',
    check: 'right',
  });
});

test('an attack on another cipher’s traces says that it cannot apply', () => {
  lab.run('traces --design ketje-jr --count 200 --messages 2 --out t.npy --inputs i.npy');
  const { warnings } = lab.json('cpa t.npy --inputs i.npy --target chacha');
  expect(warnings.join()).toMatch(/cannot attack any other cipher/);
});
