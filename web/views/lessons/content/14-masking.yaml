version: 2
title: Masking an adder
summary: Go from one masked AND to a masked ChaCha20, see what it costs, and compare a cipher that was designed for masking.
outcomes:
  - Explain how a full adder is computed on three shares.
  - Explain why a masked ripple-carry adder moves its carry by only one bit in each cycle.
  - Estimate what masking costs in area and in speed.
  - Explain why Ascon's S-box is cheaper to mask than an adder.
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
  - title: ANDs side by side
    view: /masking?scene=sbox&at=0
    text: >-
      The cipher [[Ascon]] was designed to be masked. In place of adders it has an [[S-box]], whose five ANDs do not wait for
      each other. One stage of registers serves them all, where an addition needs 31.
    notes: |
      An S-box is a small, fixed function that mixes a few bits. Ascon's takes five bits, and is built from XORs, five
      ANDs, and more XORs. Each AND reads only the first XORs, and never the result of another AND. The rest of a round
      is rotations and XORs, which work on each share alone.

      The red bars are the registers that must follow a masked AND, to stop its glitches. The number of ANDs sets the
      area, but the number in a row sets the time. A round of Ascon has 320 ANDs, all in one layer. A round of ChaCha20
      has four additions in a row, each with 31 carries in a row.
  - title: A masked round of Ascon
    view: /architectures/ascon-ti
    sweep: { param: cycle, values: [9, 10, 11, 12, 13, 14, 15] }
    text: >-
      To save area, this circuit has one masked AND, 64 bits wide. It begins a new product in every cycle, without waiting for
      the one before. So the five products, and the whole round, take seven cycles.
    notes: |
      Ascon's state is five words of 64 bits, here in two shares. One bit from each word makes the input of one S-box,
      so a product of two words does one AND for all 64 S-boxes. Follow the table at the bottom left: each product is
      begun, computed and stored, and up to three are under way at once.

      Inside the AND, 128 fresh random bits turn two shares into three, and 64 more mask the result. Each of those steps
      has a register after it. Five such ANDs would take more area and five times the random bits, but would finish a
      round in three cycles. No number of gates would speed up a ripple-carry adder in that way.
  - title: Cycles for a byte
    view: /masking?scene=sbox&at=1
    question:
      ask: Masked Ascon takes in 8 bytes in 8 cycles, and then does 6 rounds. How many times as many cycles does masked ChaCha20 need? Within 10% counts.
      answer: { of: speedUp, design: ascon-ti, over: ti-4qr }
      within: 10
      hints:
        - A round takes seven cycles. Find Ascon's cycles for one byte, and compare them with the longest bar.
      reveal: /masking?scene=sbox&at=2
    text: It needs {answer} times as many, since Ascon takes only 50 cycles for 8 bytes. Unprotected, ChaCha20 was the faster one.
    notes: |
      Ascon takes 8 + 6 × 7 = 50 cycles for 8 bytes, or 6.25 for each. Masked ChaCha20 takes 45.41 in our simulation,
      close to the thesis's 45.44. Even with prefix adders it is slower than Ascon, which also makes a [[tag]].

      Ascon's two equal bars do not mean that masking is free. Like Diehl et al., whose design this follows, we slowed
      the unprotected circuit to seven cycles a round, so that the two differ only in their masking. With one round in
      each cycle and a wider input, it could take about 6 cycles for 8 bytes. Masking would then cost about 8 times the
      cycles, where it costs ChaCha20 126 times. It also costs area and random bits, which the Trade-offs view compares
      for eleven ciphers.
