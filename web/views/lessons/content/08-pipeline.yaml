version: 2
title: The pipeline
summary: Put a register after every round, so that the circuit works on several blocks at once.
outcomes:
  - Say which stage of a pipeline holds a given block in a given cycle.
  - Explain why a pipeline keeps a fast clock, where an unrolled design does not.
  - Tell throughput from latency, and find what limits each of them.
steps:
  - title: Filling
    view: /architectures/pipe-4
    sweep: { param: cycle, values: [0, 1] }
    text: >-
      A [[pipeline]] has a register after each round's logic. Blocks differ only in their [[counter]], so a new block can
      enter in every [[cycle]] without waiting for the one before it.
    notes: |
      An unrolled design has several rounds of logic, but only one block passes through them, and each round is idle while the
      signals cross the others. A pipeline cuts the same logic into stages. This one has four. Each square is the logic of one
      round, and the thick bar after it is the register that stores its result.

      First a processor, the host, writes the key, the nonce and the counter. A numbered circle is a block of keystream.
      At each clock edge, every block moves one stage to the right, and the next block enters on the left. This works
      because a block's input is only the key, the nonce and its own counter.
  - title: Where is block 2?
    view: /architectures/pipe-4?cycle=3&block=2&hide=1
    question:
      ask: Two more cycles have passed. Which stage holds block 2?
      answer: { of: stage, design: pipe-4, cycle: 3, block: 2 }
      choices: [1, 2, 3, 4]
      hints:
        - It entered one cycle after block 1.
      reveal: /architectures/pipe-4?cycle=3&block=2
    text: It is in stage {answer}, and has had two rounds. Stage 4 is still empty.
    notes: |
      Block 1 entered in cycle 1, and has reached the third stage. Block 2 follows one stage behind it, and block 3 has just
      entered. Three rounds were computed in this one cycle, each for a different block.

      The first and third stages always do a column round, and the second and fourth always do a diagonal round. So each stage
      can be wired for its own kind, with no multiplexer to choose between them. The cycles before the first block comes out are
      called the time to fill the pipeline.
  - title: The last stage
    id: round-again
    view: /architectures/pipe-4?cycle=4&block=1
    question:
      ask: Block 1 has had 4 of its 20 rounds. Which stage holds it in the next cycle?
      answer: { of: stage, design: pipe-4, cycle: 5, block: 1 }
      choices: [1, 2, 3, 4]
      hints:
        - Follow the wire out of the last stage.
      reveal: /architectures/pipe-4?cycle=5&block=1
    text: It wraps back to stage {answer}. Block 5 has to wait until the first four blocks are done.
    notes: |
      Four stages give only four rounds, so each block must go through them five times. While the first four blocks go
      round, every stage is in use and there is no room for another. After twenty cycles, they come out one after
      another. Each takes some cycles to leave, while the others wait, and then makes room for a new block.

      Compare that with the combinatorial design, which also takes twenty cycles for its rounds but finishes only one block in
      that time. No block gets through the pipeline any sooner. The gain is that four get through together.
  - title: A short path
    view: /timing/pipe-4?versus=unroll-4
    text: >-
      This pipeline and the design with four unrolled rounds have the same logic. But the pipeline's [[critical path]]
      crosses only one round, so its clock can be much faster.
    notes: |
      The two bars at the bottom are the slowest paths of the two designs, on one time axis. The pipeline's has the four
      additions of one round. The unrolled design's has sixteen. On the ECP5 they take about 25 ns and 70 ns. On the
      faster Artix-7, the thesis reports clocks of 72 MHz and 20 MHz.

      Both designs compute four rounds in a cycle, so the one with the shorter cycle does more work in a second. The
      pipeline encrypts only 1.7 times as fast, though, because its stages wait while blocks leave. It also needs three
      more registers of 512 bits.
  - title: Short messages
    view: /tradeoffs/length
    sweep: { param: bytes, values: [64, 256, 1280, 65536] }
    text: >-
      Before any output, the key must be loaded and the first block computed. For a short message, that is most of the
      [[latency]]. A pipeline reaches its full [[throughput]] only on long messages.
    notes: |
      Throughput is the number of bits that a design encrypts in a second, once it is running. Latency is the time that one message
      takes, from the first input to the last output. Each curve here is a message's length divided by its latency, so it starts low
      and rises towards the design's throughput.

      Step from one block up to 64 KiB, and watch the bars on the right. They divide the time into set-up (loading the
      key), fill (computing the first block), stall (waiting) and output. At 64 bytes there is only one block, so no
      pipeline can use more than one stage at a time, and the much smaller design with two unrolled rounds is the
      fastest.
  - title: The limit
    view: /architectures/pipe-21?cycle=20
    question:
      ask: With 21 stages, a block could finish in every cycle. How many times as fast would this design be with a 512-bit port?
      answer: { of: speedUp, design: pipe-21-wide, over: pipe-21 }
      hints:
        - Its port gives out 64 bits in a cycle, and a block has 512.
      reveal: /architectures/pipe-21-wide?cycle=30
    text: It would be {answer} times as fast, at the same clock. With the narrow port, the stages mostly [[stall]].
    notes: |
      This design has a stage for each of the twenty rounds, and one for the final addition, so no block goes round twice. But its
      port, the wires by which data enters and leaves, is 64 bits wide. A block needs eight cycles to leave, and all the stages wait
      for seven of them. The published 5.6 Gb/s is simply 64 bits × 88 MHz.

      The picture now shows our variant with a port as wide as a block. Nothing waits any more, but it needs over a thousand data wires.
      Before you add stages to a pipeline, check that the data can get in and out.
