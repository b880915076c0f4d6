/** The works that the site rebuilds, in plain words. Their citations are on the References page. */

export interface Source {
  /** As the views and the manual call it. */
  name: string;
  by: string;
  summary: string;
  see: readonly [label: string, path: string];
}

export const PAPERS: readonly Source[] = [
  {
    name: 'Pfau et al.: from very small to very fast',
    by: 'J. Pfau and four colleagues, 2019',
    summary:
      'Builds three kinds of ChaCha circuit from one small cell that adds, rotates and XORs. One keeps its working values in registers, one keeps them in memory, and one is a long pipeline. Their headline figures are for ChaCha8, which has 8 rounds in place of 20.',
    see: ['Run their memory design', '/architectures/pfau-mem'],
  },
  {
    name: 'Serrano et al.: a whole cipher for the web',
    by: 'R. Serrano and four colleagues, 2022',
    summary:
      'Joins ChaCha20 to Poly1305, which adds a tag that shows whether a message was altered. TLS, the protocol behind HTTPS, uses this pair. Attached to a processor, their circuit needs about eight times as many cycles for each byte as it does alone.',
    see: ['Send a message through it', '/record'],
  },
  {
    name: 'Diehl et al.: what protection costs',
    by: 'W. Diehl and four colleagues, 2018',
    summary:
      'Shows that the circuits of eleven other ciphers leak through their power use. It masks each of them, tests it again, and reports what that costs in size, speed and energy. We rebuilt all eleven, and compare them with ChaCha20, which the paper does not cover.',
    see: ['Compare the costs', '/tradeoffs/protection'],
  },
  {
    name: 'Mölder and Bassotto: the same job in software',
    by: 'F. Mölder and C. Bassotto, a course report, 2025',
    summary:
      'Speeds up three programs: ChaCha20, Poly1305, and the curve arithmetic with which two parties agree on a key. We count the operations that each change saves, and show how a shortcut can leak a secret through its running time.',
    see: ['See the optimisations', '/software'],
  },
];
