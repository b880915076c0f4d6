version: 2
title: Narrow adders
summary: Build ChaCha20 as a circuit, then try to shrink it by adding one byte at a time.
outcomes:
  - Name the registers and logic of a ChaCha20 circuit, and follow one block through them.
  - Estimate the clock cycles that a design takes from the width of its adders.
  - Explain why a narrower adder saves so little area.
steps:
  - title: A round in each cycle
    view: /architectures/comb-4qr?zeros=64
    sweep: { param: cycle, values: [1, 2, 3, 4, 22, 24] }
    text: >-
      The simplest circuit keeps the [[state]] in a [[register]], and has four quarter-round units beside it. In each
      clock [[cycle]], they compute one round and the register stores the result.
    notes: |
      This week compares ways to build one cipher. The designs come from a master's thesis by V. Dani, which we call the
      thesis. Each picture is drawn from a simulation of the design's source code.

      Thick bars are registers, and whatever works in this cycle is drawn in strong lines. In cycle 1, the key, nonce
      and counter are loaded. Twenty cycles then do the twenty rounds, and the next one adds the input state, here
      called the initial state. The keystream moves to a buffer, and leaves one word in each cycle, XORed with the
      message.

      The thesis calls this design combinatorial, because each unit is combinational logic, with no register inside it.
      The chart under the circuit shows what each block of keystream is doing in each cycle.
  - title: One operation a cycle
    view: /architectures/seq32-4qr?zeros=64
    sweep: { param: cycle, values: [3, 4, 5, 6, 7] }
    text: >-
      A sequential unit has only one adder and one bank of XOR gates, and keeps a, b, c and d in registers of its own. A
      quarter round is then 8 operations, one in each cycle.
    notes: |
      A combinatorial unit has four adders and four banks of 32 XOR gates. To save logic, this unit uses one of each
      over and over. A multiplexer, the tall wedge in the picture, picks the two words that it works on in this cycle.
      Rotations are only wiring, so each happens in the same cycle as its XOR. That leaves four additions and four XORs.

      The unit must also fetch its four words from the state, and put them back afterwards. With the control signals that this
      needs, it takes 5 more cycles. So a round takes 8 + 5 = 13 cycles, where it took one before.
  - title: A quarter as wide
    view: /architectures/seq32-4qr?zeros=64&cycle=11
    question:
      ask: With 32-bit adders, 64 bytes take 278 simulated cycles. How many do they take with 8-bit adders? Within 15% counts.
      answer: { of: cycles, design: seq8-4qr, bytes: 64 }
      within: 15
      hints:
        - A round is 8 operations, and 5 cycles of loading and storing. Only the operations are split.
      reveal: /architectures/seq8-4qr?zeros=64&cycle=5
    text: They take {answer} cycles. That is under three times as many, since loading and storing are no slower.
    notes: |
      An 8-bit adder needs four cycles for a 32-bit word, so the 8 operations of a round become 32. The 5 cycles of
      loading and storing move whole words, and stay as they are. A round now takes 37 cycles, and twenty rounds take
      740. It takes 18 more to load the block, do the final addition and give out the sixteen words.

      The same sum gives the wide design's figure: 20 × 13 + 18 = 278. Whenever you slow down or speed up one part of a job,
      the parts that you did not touch limit the effect.
  - title: A stored carry
    view: /race?designs=seq8-4qr,seq16-4qr,seq32-4qr&by=cycle&zeros=64
    sweep: { param: at, values: [4, 5, 6, 7, 8, 11, 758] }
    text: >-
      Here are adders of 8, 16 and 32 bits, compared cycle for cycle. In the narrow designs, the carry out of one part
      of a word waits in a flip-flop until the next part is added.
    notes: |
      A narrow adder works as you do on paper: it adds the lowest part first, notes the carry, and includes it in the next part.
      Step through the first addition. The 32-bit design does it in one cycle, the 16-bit design in two, and the 8-bit design
      in four. All three give the same ciphertext in the end.

      You might hope that a shorter adder allows a faster clock, and so wins the time back. It does not: the thesis reports 210 MHz
      with 8 bits and 212 MHz with 32. The chip that it used has special wiring for carries, so even a 32-bit addition is quick.
  - title: What it saves
    view: /architectures/seq8-4qr?zeros=64&cycle=5
    question:
      ask: Area is counted in [[slices|slice]]. The 32-bit design takes 1,192. How many does this 8-bit one take? Within 10% counts.
      answer: { of: published, design: seq8-4qr, figure: slices }
      within: 10
      hints:
        - Which parts of this picture shrink with the adder, and which do not?
      reveal: /tradeoffs?design=seq8-4qr&panel=design
    text: It takes {answer}, which is hardly fewer. The registers and multiplexers are as large as ever.
    notes: |
      The thesis built its designs on an [[FPGA]], a chip whose logic and wiring can be programmed. A slice is one small
      group of its logic and flip-flops. The plot has a mark for each design. Area runs across, and [[throughput]], the
      bits encrypted in a second, runs upwards. The line joins the best designs, which lesson 9 explains.

      The adders were a small part of the circuit all along. The key, the state, the initial state and the keystream
      buffer need the same flip-flops at any width, and picking one byte from a word takes more multiplexers. So this
      design saves 6% of the area and loses 65% of the speed. The panel counts 743 cycles for a block, not 758, because
      in a long message a block comes out while the next is computed.
  - title: Was sharing the adder worth it?
    view: /tradeoffs?design=comb-4qr&panel=design
    text: >-
      The combinatorial design from the first step is smaller than all three, at 953 slices, and over four times as fast
      as any of them. On this chip, sharing an adder costs more area than it saves.
    notes: |
      Find the mark `comb-4qr`, which is the combinatorial design with four units. The three marks `seq8-4qr`, `seq16-4qr` and
      `seq32-4qr` are to its right and below it, so they are both larger and slower. Each of their units needs four more registers,
      a multiplexer and a controller, and these outweigh the three adders that it does without.

      The sequential designs do run at a faster clock, 212 MHz against 77, but they need thirteen cycles for each round. Neither a
      clock rate nor a count of cycles says anything alone. The next lesson makes the opposite trade.
