import type { ReactNode } from 'react';
import type { Target } from '../../../core/statistics/recovery/result.ts';

export const NEEDS: Record<Target, string> = {
  chacha: 'It needs each trace’s counter and nonce, both random. A key beside them is ignored.',
  'aes-first-round':
    'It needs each trace’s plaintext. With the ciphertext after that, it checks the key by encrypting.',
  'aes-last-round':
    'It needs each trace’s ciphertext. With the plaintext before that, it checks the key by encrypting.',
};

type Texts = [known: string, guessed: string, value: string];

const ANY_CIPHER: Texts = ['a public input', 'part of the key', 'f(input, guess)'];
const TEXTS: Record<Target, Texts> = {
  chacha: [
    'its d, which is the counter or a nonce word',
    'b and c, the two key words that enter a quarter round beside the constant a',
    'd ⊕ (a + b)',
  ],
  'aes-first-round': ['p, a plaintext byte', 'k, a key byte', 'S-box(p ⊕ k)'],
  'aes-last-round': ['c, a ciphertext byte', 'k, a byte of the last round key', 'S-box⁻¹(c ⊕ k)'],
};

/** Correlation power analysis in four steps. */
export function Method({ target }: { target: Target | undefined }): ReactNode {
  const [known, guessed, value] = target ? TEXTS[target] : ANY_CIPHER;
  const steps: [string, ReactNode][] = [
    ['Guess', `Guess ${guessed}. Each trace comes with ${known}.`],
    [
      'Compute',
      <>
        Work out a value that the device would then hold, such as <code>{value}</code>
      </>,
    ],
    [
      'Predict',
      'Count the bits that are set (the Hamming weight), or that change (the Hamming distance). Power follows such a count.',
    ],
    [
      'Correlate',
      'Compare that count with every sample, over all the traces. Only the right guess correlates far beyond chance.',
    ],
  ];
  return (
    <ol className="key-method" aria-label="How the attack works">
      {steps.map(([title, text]) => (
        <li key={title}>
          <strong>{title}</strong>
          <span>{text}</span>
        </li>
      ))}
    </ol>
  );
}
