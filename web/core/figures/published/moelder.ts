/** Section 4 of Mölder and Bassotto's report. It does not name its processor. */

export const MOELDER_SOURCE =
  'F. Mölder and C. Bassotto, “Assignment report”, 17 January 2025, section 4';

export interface ReportedCycles {
  name: string;
  initial: number;
  optimised: number;
}

export const REPORTED_CYCLES = {
  /** For a message whose length is not given. */
  chacha: [{ name: 'ChaCha20', initial: 32_192, optimised: 27_491 }],
  poly1305: [{ name: 'Poly1305', initial: 87_482, optimised: 27_091 }],
  /** A pair of figures, which the report does not name. */
  ecdh: [
    { name: 'ECDH 1', initial: 45_611_933, optimised: 15_595_424 },
    { name: 'ECDH 2', initial: 42_491_583, optimised: 14_634_796 },
  ],
} satisfies Record<string, ReportedCycles[]>;

export const REPORTED_POLY1305_BYTES = 512;
