import type { ReactNode } from 'react';
import type { Chapter } from './captures.ts';
import type { TestKind } from './untested.ts';

const EXPLANATIONS: Partial<Record<TestKind, string>> = {
  order1:
    'A fixed-against-random test compares traces of one fixed input with traces of random inputs. If they differ by more than chance explains, the device leaks something about its data. Welch’s t measures that difference, as fixed minus random: in the mean at first order, the variance at second, and the skewness at third.',
  pairs:
    'A masked device splits a secret into random shares. The test of pairs applies the t-test to the product of two centred samples, which leaks if each holds one share.',
  chi2: 'The χ² test compares the two classes’ histograms at each sample. Its p is the chance of so large a difference without a leak.',
  specific:
    'The signal-to-noise ratio (SNR) and the specific t-test group the traces by one value, such as a byte of the input, and compare the groups’ means.',
  attack:
    'A correlation attack predicts the traces under each guess at a part of the key. The right guess has the largest correlation, r, if the device leaks that way.',
};

/** Explains only the tests that were run. */
export function Method({ chapters }: { chapters: Chapter[] }): ReactNode {
  const kinds = new Set<string>(chapters.flatMap(({ covers }) => covers.map(({ kind }) => kind)));
  return (
    <section id="method">
      <h2>How to read this report</h2>
      <p>
        A trace records a device’s power draw or radiation during one operation, as a series of
        samples. Samples and traces count from 0. Each threshold is corrected for the number of
        places that were tested.
      </p>
      {Object.entries(EXPLANATIONS).map(
        ([kind, text]) => kinds.has(kind) && <p key={kind}>{text}</p>,
      )}
      <p>
        “Inconclusive” means that the evidence is too weak to call a leak, or that a problem in the
        traces could hide one. “No leakage detected” holds only for the stated scope, and does not
        mean that the device is secure.
      </p>
    </section>
  );
}
