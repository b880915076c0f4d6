- authors: V. Dani
  title: 'Implementing ChaCha20: analysis on performance, resource utilization and side-channel protection'
  where: Master's thesis, Politecnico di Milano, 2024
  use: This is “the thesis”. The site rebuilds its 23 designs, with their two kinds of masking, and quotes their published area, clock rates and t-tests.
  view: /tradeoffs/tables
- authors: Y. Nir and A. Langley
  title: ChaCha20 and Poly1305 for IETF protocols
  where: RFC 8439, 2018
  url: https://www.rfc-editor.org/rfc/rfc8439
  use: This standard defines the cipher ChaCha20, and Poly1305, which makes its tag. The views start from its worked examples.
  view: /rounds
- authors: J. Pfau, M. Reuter, T. Harbaum, K. Hofmann and J. Becker
  title: 'A hardware perspective on the ChaCha ciphers: scalable ChaCha8/12/20 implementations ranging from 476 slices to bitrates of 175 Gbit/s'
  where: '2019'
  use: This paper builds three circuits from one cell that adds, rotates and XORs. They keep the state in registers, in a memory or along a pipeline.
  view: /tradeoffs/tables?table=pfau
- authors: R. Serrano, C. Duran, M. Sarmiento, C.-K. Pham and T.-T. Hoang
  title: ChaCha20–Poly1305 authenticated encryption with additional data for Transport Layer Security 1.3
  where: Cryptography 6(2), 30, 2022
  url: https://doi.org/10.3390/cryptography6020030
  use: This paper joins ChaCha20 and Poly1305 in one circuit, which a processor drives through a bus called TileLink.
  view: /record?scene=send
- authors: W. Diehl, A. Abdulgadir, F. Farahmand, J.-P. Kaps and K. Gaj
  title: Comparison of cost of protection against differential power analysis of selected authenticated ciphers
  where: Cryptography 2(3), 26, 2018
  url: https://doi.org/10.3390/cryptography2030026
  use: This paper measures what masking costs eleven other ciphers, and shows how to test a cipher that makes a tag for leakage.
  view: /tradeoffs/protection
- authors: F. Mölder and C. Bassotto
  title: Assignment report
  where: 17 January 2025
  use: This report speeds up three programs. They compute ChaCha20, Poly1305, and the multiplication by a secret number that signatures need.
  view: /software
