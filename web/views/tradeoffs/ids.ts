/** How to read the ids that label the plot, which has no room for titles. */
import type { Source } from './metrics.ts';

const THESIS =
  'In a design’s id, “seq” stands for sequential, “comb” for combinatorial, “pipe” for pipelined, “ti” for threshold masking and “lc” for low-cost masking. “4qr” means four quarter-round units.';
const PAPERS =
  'An id with “pfau” is the register core, memory core or pipeline of Pfau et al., and “aead” is ChaCha20-Poly1305.';

export const ABOUT_IDS: Record<Source, string> = {
  published: THESIS,
  virtex7: PAPERS,
  measured: `${THESIS} ${PAPERS}`,
};
