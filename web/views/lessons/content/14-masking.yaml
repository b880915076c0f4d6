version: 2
title: Masking an adder
summary: Go from one masked AND to a masked ChaCha20, and see what it costs.
outcomes:
  - Explain how a full adder is computed on three shares.
  - Explain why a masked ripple-carry adder moves its carry by only one bit in each cycle.
  - Estimate what masking costs in area and in speed.
steps:
  - title: Shares
    view: /masking?scene=shares
    sweep: { param: at, values: [1, 2, 3, 4] }
    text: >-
      A masked ChaCha20 holds every bit of its state as three [[shares|share]]. Two are random, and the third makes their XOR
      come out right. New masks change the shares, but never their XOR.
    notes: |
      The first frames split a single bit. On the right are the four ways to share it, each called a sharing, and the
      red frame marks the one that the masks chose. Cover any one row: the other two show 00, 01, 10 and 11 once each.
      Press the secret to flip it, and that is still true. So even two of the three shares say nothing.

      The later frames split a 32-bit word, which is just 32 bits with masks of their own. A masked design splits the key in this way as it is loaded, and keeps three copies of every register. It XORs the shares together only to give out the finished ciphertext.
  - title: The sum bit
    view: /masking?scene=xor
    sweep: { param: at, values: [0, 3, 4] }
    text: >-
      XOR and rotation work on shares directly, so only addition is left. One bit of an adder takes a, b and a carry c from
      the bit below. Its sum bit is a XOR b XOR c, which needs no AND.
    notes: |
      Read the picture from left to right. The secrets a, b and c are drawn only for you, since the circuit holds just
      their nine shares. Each coloured band computes one share of the result, which is called r here and is not a random
      bit. The row marked “term” has the value of each term in the equation above it, and the row “so far” has the XOR
      of the terms up to there.

      Each output share takes exactly one share of each input, and every input share is used once. The three outputs together therefore XOR to the sum bit. Press an input to flip it, and check the result on the right.
  - title: The carry
    view: /masking?scene=carry
    sweep: { param: at, values: [0, 3, 9, 10] }
    text: >-
      The carry is 1 if at least two of a, b and c are 1. That is the XOR of three ANDs: ab, bc and ca. Each AND has nine
      products in three shares, which makes 27.
    notes: |
      Check the formula first. If exactly two inputs are 1, then one of the three ANDs is 1. If all three are, then all the ANDs are 1, and their XOR is 1 again. Otherwise every AND is 0.

      Each of these ANDs is a table of nine products, like the one that ended the last lesson. The 27 products are divided among the three output shares, nine to each. You need not follow every term. Look at the small numbers in the top band, which say which share each factor is, and notice which
      number never appears there.
  - title: A masked adder
    view: /masking?scene=adder&at=13
    text: >-
      The coloured wires are all the inputs of r0, which is share 0 of the carry. None of them is a share 0. That is
      [[non-completeness]]. Masking built from such gadgets is called a [[threshold implementation]].
    notes: |
      This is one whole bit of the adder, with the sum s and the carry r. Choose another output share from the list, or press it in the picture, and see that each leaves out one share of every input. As in the three-share AND, a [[glitch]] in that logic cannot reveal a secret, because a
      part of each secret never gets there.

      The guarantee covers only this one piece of logic. The three shares of the carry, taken together, depend on every input share. If they ran straight into the next bit's gates, then the logic there would depend on all three shares of a and b, and its glitches could leak them.
  - title: A bit a cycle
    view: /architectures/ti-4qr
    sweep: { param: cycle, values: [12, 13, 14, 15, 16, 17] }
    text: >-
      So a register must stop the [[glitches|glitch]] after every carry. The carry then moves up by only one bit in each
      cycle, and one 32-bit addition takes 33 cycles.
    notes: |
      This is the whole masked design, part of the way through its first addition. Step forward, and watch the carry
      move along the word. An adder that passes its carry from each bit to the next is called a ripple-carry adder.
      Above it, Trivium and the LFSRs make random bits, the encoders split the inputs into shares, and the decoder joins
      them again.

      Without masking, the carry ripples through all 32 bits in a nanosecond or two, and four additions fit into one cycle. With a register after each bit, it needs a clock edge for every step. A quarter round has four additions, and each must wait for the one before, so this slows down the whole
      cipher.
  - title: The price in area
    view: /masking?scene=price&at=0
    question:
      ask: The unprotected design takes 953 [[slices|slice]]. How many times that area does it take with three shares? Within 25% counts.
      answer: { of: published, design: ti-4qr, over: comb-4qr, figure: slices }
      within: 25
      hints:
        - Every register is there three times, every AND nine times, and each carry needs registers too.
      reveal: /masking?scene=price&at=1
    text: 'It takes {answer} times the area: three of every register, nine products for each AND, and a source of random bits.'
    notes: |
      These figures are the ones that the thesis reports for its two designs, on the same FPGA. Each red square is the
      size of the whole unprotected design. The bottom row is another design, with two shares, which the next lesson
      introduces.

      Three shares would suggest three times the area, and that is about right for the state, the XORs and the multiplexers. The carries cost much more. They no longer fit the FPGA's special carry wiring, each has 27 products, and each needs three flip-flops that the plain
      adder did not have. The design must also make its own masks.
  - title: The price in speed
    view: /masking?scene=price&at=1
    question:
      ask: Each masked addition takes 33 cycles. How many times slower than the unprotected design is this one? Within 40% counts.
      answer: { of: published, design: comb-4qr, over: ti-4qr, figure: mbps }
      within: 40
      hints:
        - A round took one cycle, and now takes about 140. The clock rate roughly doubles.
      reveal: /masking?scene=price&at=2
    text: It is {answer} times slower. The additions that make ChaCha20 quick in software make it expensive to mask.
    notes: |
      The bars show [[throughput]], the bits encrypted in a second. The masked design needs 45.44 cycles for each byte
      where the unprotected one needs 0.36, which is 126 times as many. But there is so little logic between its
      registers that its clock is 2.2 times as fast, at 171 MHz against 77. And 126 ÷ 2.2 is about 57.

      A processor adds two words in one instruction, which is why ChaCha20's designer chose addition. For masking, what counts is the number of ANDs that must be done one after another, and a ripple-carry adder has 31.
  - title: A quicker carry
    view: /architectures/ti-prefix-4qr
    sweep: { param: cycle, values: [6, 7, 8, 9, 10, 11, 12] }
    text: >-
      A [[prefix adder]] works out its carries in a tree. Each cycle doubles the number that are known, so five levels do the
      work of 31 steps. It needs more gates, and fresh random bits.
    notes: |
      A group of neighbouring bits can do two things with a carry: generate one by itself (g), or propagate one that
      comes from below (p). If you know both facts for two neighbouring groups, two ANDs give them for the pair. So the
      adder starts with single bits, and joins them into groups of 2, 4, 8, 16 and 32. Step through the cycles, and
      watch the known carries double.

      Every level is made of three-share ANDs with a register after them, so the same rule against glitches holds. This design is not from the thesis. It finishes a block in about a quarter of the cycles, and it shows that the cost of masking depends on choosing a circuit with few ANDs in a row.
