- paper: Dani's thesis
  errors:
    - where: Section 2.1
      printed: The original ChaCha's counter is the state's ninth and tenth words.
      right: Those words hold part of the key. The counter is the thirteenth and fourteenth words.
      view: /rounds
    - where: Algorithm 2
      printed: Line 1 copies the input, and so does the loop after it.
      right: One copy is enough. The result is still right.
    - where: Section 2.3
      printed: The t-test's null hypothesis, the assumption that it tries to disprove, is that the means differ.
      right: The assumption is that the means are equal. So a t within ±4.5 is no proof of safety.
      view: /leakage?try=unprotected,control
    - where: Section 3.2.1
      printed: With one 8-bit unit, a round is 256 operations.
      right: A round is 128 operations, twice the 64 of a 16-bit unit.
    - where: Equation 17
      printed: Cycles per byte are cycles divided by the plaintext's bits.
      right: They are cycles divided by the plaintext's bytes, as in Table 8.
    - where: Section 4.1
      printed: Four units are 3.6 to 4.7 times as fast as one.
      right: By its own Table 8, they are 3.7 to 4.3 times as fast.
      view: /tradeoffs/tables
    - where: Section 4.1
      printed: A pipeline's throughput is proportional to its stages.
      right: Ten times the stages give 2.2 times the throughput, because the blocks wait to leave through the port.
      view: /tradeoffs?pins=pipe-2,pipe-20&panel=compare
    - where: Tables 7 and 8
      printed: The pipelines with 2, 5, 10 and 20 stages have clocks of 66, 67, 67 and 71 MHz.
      right: Their throughputs imply 62.9, 69.1, 70.7 and 69.2 MHz.
      view: /tradeoffs/tables
    - where: Tables 9 and 10
      printed: Throughput per area is in Gb/s for each slice.
      right: The figures are in Mb/s for each slice.
      view: /tradeoffs/tables?table=chacha
    - where: Section 4.3
      printed: No ChaCha20 on an FPGA is faster than its 5.62 Gb/s.
      right: The pipeline of Pfau et al. is faster. The thesis lists only the two smaller circuits of that paper.
      view: /tradeoffs/tables?table=normalised
- paper: Dani's thesis, on what its equations leave open
  errors:
    - where: Threshold adder
      printed: It does not say how the carry into the lowest bit is shared.
      right: If its shares are 000, the next carry is not uniform. It needs random shares whose XOR is 0.
      view: /masking?scene=uniformity&at=4
    - where: Threshold adder
      printed: It does not say when the carry registers are written.
      right: If they are clocked in every cycle, they leak while they settle. Each should be written once.
      view: /masking?scene=probe&at=6
    - where: Low-cost gates
      printed: A sum is built from gates that are each secure.
      right: The sum often keeps its first operand's mask, so writing it over that operand leaks.
      view: /masking?scene=overwrite&at=2
- paper: Pfau et al.
  errors:
    - where: Title and Table I
      printed: The speeds are in Gbit/s, and in Mbit/s for each slice.
      right: Its “G” and “M” mean 2³⁰ and 2²⁰, so its 175.82 is 188.8 Gb/s. The speeds are for ChaCha8, which has only eight rounds.
      view: /tradeoffs/tables?table=pfau
    - where: Table I
      printed: The memory core's throughput per slice is 8.25.
      right: Its 5.12 Gbit/s over 633 slices gives 8.28, in the paper's own units.
    - where: Table I
      printed: The design of Soltani et al. has a throughput per slice of 7.54.
      right: That reads their “G” as 2³⁰, where they mean 10⁹. The figure is 7.36 Mb/s for each slice.
- paper: Serrano et al.
  errors:
    - where: Section 3.1
      printed: The quarter round's addition is carry-less.
      right: It has carries, and drops only the last. Without them the cipher would be linear, and easy to break.
      view: /rounds?mode=quarter&at=1
    - where: Equation 2
      printed: 'Two lines of the quarter round are `w = x + y` and `A = x + f`.'
      right: 'They are `w = c + y` and `A = x + z`.'
    - where: Algorithm 2
      printed: It counts blocks from 0, while Equation 3 counts from 1. It clamps (clears some bits of) `r1` three times.
      right: The last two should be `r2` and `r3`. It must also put a byte `01` after each block, and reduce the running sum modulo 2¹³⁰ − 5.
      view: /software?scene=poly1305
    - where: The one-time key
      printed: It is the first 255 bits of keystream.
      right: It is the first 256 bits, with the multiplier r first.
      view: /record?scene=send
    - where: The bus's cost
      printed: The bus adds an overhead of 70.32%.
      right: That does not follow from its 1.4 and 11.56 cycles a byte, of which the second is 8.3 times the first.
      view: /record?scene=bus
    - where: Table 2
      printed: The design of its reference 27 reaches 1.951 Gb/s.
      right: That design's clock and cycles give 1.915 Gb/s.
      view: /tradeoffs/tables?table=tls
- paper: Diehl et al.
  errors:
    - where: Table 2
      printed: The cipher ACORN takes 21 cycles for a block.
      right: It takes 2, as its throughput formula shows. The 1 is probably a footnote's mark.
    - where: Table 4
      printed: Protection multiplies the power of the cipher Ketje Jr. by 4.86.
      right: The powers that it lists with and without protection give 4.79.
      view: /tradeoffs/protection
    - where: On Ascon
      printed: A round takes 49 cycles.
      right: A whole block takes 49 cycles, as Table 2 says.
