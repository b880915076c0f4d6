- paper: Dani's thesis
  errors:
    - where: Section 2.1
      printed: The original ChaCha's counter is the state's ninth and tenth words.
      right: Those are key. It is the thirteenth and fourteenth.
      view: /rounds
    - where: Algorithm 2
      printed: Line 1 copies the input, and so does the loop after it.
      right: Either is enough. The result is right.
    - where: Section 2.3
      printed: The t-test's null hypothesis is that the means differ.
      right: It is that they are equal. So a t within ±4.5 is no proof of safety.
      view: /leakage?try=unprotected,control
    - where: Section 3.2.1
      printed: With one 8-bit unit, a round is 256 operations.
      right: It is 128, twice the 64 of a 16-bit unit.
    - where: Equation 17
      printed: Cycles per byte are cycles divided by the plaintext's bits.
      right: By its bytes, as Table 8 has them.
    - where: Section 4.1
      printed: Four units are 3.6 to 4.7 times as fast as one.
      right: Its Table 8 gives 3.7 to 4.3.
      view: /tradeoffs/tables
    - where: Section 4.1
      printed: A pipeline's throughput is proportional to its stages.
      right: Ten times the stages give 2.2 times the throughput, since the port sets the pace.
      view: /tradeoffs?pins=pipe-2,pipe-20&panel=compare
    - where: Tables 7 and 8
      printed: For 2, 5, 10 and 20 stages, clocks of 66, 67, 67 and 71 MHz.
      right: Their throughputs imply 62.9, 69.1, 70.7 and 69.2 MHz.
      view: /tradeoffs/tables
    - where: Tables 9 and 10
      printed: Throughput per area is in Gb/s a slice.
      right: The figures are Mb/s a slice.
      view: /tradeoffs/tables?table=chacha
    - where: Section 4.3
      printed: No ChaCha20 on an FPGA is faster than its 5.62 Gb/s.
      right: It leaves out the pipeline of Pfau et al., whose two smaller cores it lists.
      view: /tradeoffs/tables?table=normalised
- paper: Dani's thesis, on what its equations leave open
  errors:
    - where: Threshold adder
      printed: Nothing on how the first carry in is shared.
      right: As 000 it makes the first carry non-uniform. It needs a random sharing of zero.
      view: /masking?scene=uniformity&at=4
    - where: Threshold adder
      printed: Nothing on when the carry registers are written.
      right: Clocked in every cycle, they leak while they settle. Each should be written once.
      view: /masking?scene=probe&at=6
    - where: Low-cost gates
      printed: A sum is built from gates that are each secure.
      right: It keeps its first operand's mask, so writing it over that operand leaks.
      view: /masking?scene=overwrite&at=2
- paper: Pfau et al.
  errors:
    - where: Title and Table I
      printed: Gbit/s, and Mbit/s a slice.
      right: The units are powers of two, so 175.82 is 188.8 Gb/s. They are for ChaCha8.
      view: /tradeoffs/tables?table=pfau
    - where: Table I
      printed: 8.25 for the memory core's throughput per slice.
      right: 5.12 Gibit/s over 633 slices is 8.28.
    - where: Table I
      printed: 7.54 for Soltani et al.'s.
      right: That takes their decimal Gb/s for binary ones. It is 7.36 Mb/s a slice.
- paper: Serrano et al.
  errors:
    - where: Section 3.1
      printed: The quarter round's addition is carry-less.
      right: It is modulo 2³². Without carries the cipher would be linear.
      view: /rounds?mode=quarter&at=1
    - where: Equation 2
      printed: '`w = x + y` and `A = x + f`.'
      right: '`w = c + y` and `A = x + z`.'
    - where: Algorithm 2
      printed: It counts blocks from 0, while Equation 3 counts from 1. It clamps `r1` three times.
      right: The last two are `r2` and `r3`. It also needs a byte `01` after each block, and the running sum reduced.
      view: /software?scene=poly1305
    - where: The one-time key
      printed: The first 255 bits of keystream.
      right: 256, with r first.
      view: /record?scene=send
    - where: The bus's cost
      printed: An overhead of 70.32%.
      right: That does not follow from its 1.4 and 11.56 cycles a byte, which differ 8.3 times.
      view: /record?scene=bus
    - where: Table 2
      printed: 1.951 Gb/s for reference 27.
      right: Its clock and cycles give 1.915.
      view: /tradeoffs/tables?table=tls
- paper: Diehl et al.
  errors:
    - where: Table 2
      printed: ACORN takes 21 cycles a block.
      right: 2, as its throughput formula shows. The 1 is probably a footnote's mark.
    - where: Table 4
      printed: Protection multiplies Ketje Jr.'s power by 4.86.
      right: Its two powers give 4.79.
      view: /tradeoffs/protection
    - where: On Ascon
      printed: A round takes 49 cycles.
      right: A block does, as Table 2 has it.
