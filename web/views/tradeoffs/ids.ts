/** How to read the ids that label a crowded plot. */
export const ABOUT_IDS =
  'In a design’s id, “seq” stands for sequential, “comb” for combinatorial, “pipe” for pipelined, “ti” for threshold masking and “lc” for low-cost masking. “4qr” means four quarter-round units.';
