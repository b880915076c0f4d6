title: The pipeline
summary: Put a register after every round, and keep several blocks under way.
minutes: 20
steps:
  - title: Filling
    view: /architectures/pipe-4
    sweep: { param: cycle, values: [0, 1] }
    text: >-
      A [[pipeline]] ends every round with a register. Blocks differ only in their [[counter]], so a new one can
      enter at each [[cycle]] without waiting for the last.
  - title: Where is block 2?
    view: /architectures/pipe-4?cycle=3&block=2&hide=1
    question:
      ask: Two more cycles have passed. Which stage holds block 2?
      answer: { of: stage, design: pipe-4, cycle: 3, block: 2 }
      choices: [1, 2, 3, 4]
      hints:
        - It entered one cycle after block 1.
      reveal: /architectures/pipe-4?cycle=3&block=2
    text: Stage {answer}, after its second round, a diagonal one. Stage 4 is still empty.
  - title: Round again
    view: /architectures/pipe-4?cycle=4&block=1
    question:
      ask: Block 1 has had 4 of its 20 rounds. Which stage holds it in the next cycle?
      answer: { of: stage, design: pipe-4, cycle: 5, block: 1 }
      choices: [1, 2, 3, 4]
      hints:
        - Follow the wire out of the last stage.
      reveal: /architectures/pipe-4?cycle=5&block=1
    text: It wraps to stage {answer}, so block 5 has to wait until the first four are done.
  - title: A short path
    view: /timing/pipe-4?versus=unroll-4
    text: >-
      Both designs have four rounds of logic. But the pipeline's [[critical path]] crosses only one, so its clock is
      that of a single round, and all four are at work at once.
  - title: Short messages
    view: /tradeoffs/length
    sweep: { param: bytes, values: [64, 256, 1280, 65536] }
    text: >-
      Before the first word come set-up and fill, which for one block are most of the [[latency]]. As the message
      grows their share fades, and the stalls and the port are left.
  - title: The limit
    view: /architectures/pipe-21?cycle=30
    question:
      ask: Twenty-one stages could finish a block in every cycle. How many times as fast would a 512-bit port be?
      answer: { of: speedUp, design: pipe-21-wide, over: pipe-21 }
      hints:
        - This port gives out 64 bits a cycle.
      reveal: /architectures/pipe-21-wide?cycle=30
    text: "{answer} times, clock for clock. The published 5.6 Gb/s is the port's limit, and the stages mostly [[stall]]."
