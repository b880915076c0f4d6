import { createCipheriv, createHash } from 'node:crypto';

/** OpenSSL's ChaCha20, through Node. */
export function openssl({ key, nonce, counter, message }) {
  const iv = Buffer.alloc(16);
  iv.writeUInt32LE(counter);
  iv.set(nonce, 4);
  return createCipheriv('chacha20', key, iv).update(message).toString('hex');
}

/** The same inputs for the same seed. */
export function seededRandom(seed) {
  let draws = 0;
  const bytes = (length) =>
    new Uint8Array(
      createHash('shake256', { outputLength: length }).update(`${seed}/${draws++}`).digest(),
    );
  const below = (limit) => Buffer.from(bytes(6)).readUIntLE(0, 6) % limit;
  const stimulus = (length) => ({
    key: bytes(32),
    nonce: bytes(12),
    counter: below(2 ** 32 - 2000),
    message: bytes(length),
    masks: { seed: below(2 ** 48), enabled: true },
  });
  return { bytes, below, stimulus };
}

/** OpenSSL's ChaCha20-Poly1305, through Node. */
export function opensslSeal({ key, nonce, message }, aad) {
  const cipher = createCipheriv('chacha20-poly1305', key, nonce, { authTagLength: 16 });
  cipher.setAAD(aad);
  const ciphertext = Buffer.concat([cipher.update(message), cipher.final()]);
  return { ciphertext: ciphertext.toString('hex'), tag: cipher.getAuthTag().toString('hex') };
}
