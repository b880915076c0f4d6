version: 2
title: Homework on hardware
summary: Add with a narrow adder, count a design’s cycles, follow your key through its registers and a block through a pipeline, and meet a budget.
outcomes:
  - Work out a design’s cycles and throughput from how it is built.
  - Follow a block through a pipeline, and choose a design for a budget.
assignment:
  values:
    - { name: part, from: 2, to: 4 }
    - { name: narrow, among: [seq8-4qr, seq16-4qr, seq32-4qr, seq32-2qr] }
    - { name: bytes, from: 2000, to: 2999 }
    - { name: round, from: 5, to: 18 }
    - { name: word, from: 0, to: 15 }
    - { name: wide, among: [comb-1qr, comb-2qr, comb-4qr] }
    - { name: mhz, from: 40, to: 120 }
    - { name: block, from: 2, to: 9 }
    - { name: cycle, from: 12, to: 20 }
    - { name: slices, among: [850, 1000, 1500, 1900, 3000, 4000, 5000] }
steps:
  - title: Your inputs
    view: /architectures/comb-4qr?zeros=64&cycle=1
    text: >-
      You have your own key, designs, message length and clock, so a classmate’s answers will not do. Nothing
      says whether an answer is right, and you can change it until you hand in.
    notes: |
      The views are live. You may step through a design, open its panels and try other messages, to find
      what a question needs. Have a calculator ready.

      Your answers are kept in this browser as you type. After the last step you can check them all, and
      save the file that you hand in.
  - title: A narrow adder
    view: /architectures/seq8-4qr?zeros=64&cycle=5
    example: true
    minutes: 4
    question:
      ask: >-
        This design adds two words in four [[cycles|cycle]], a byte in each, lowest first. It stores the carry in
        between. For the words `{a}` and `{b}`, which byte does the adder give in cycle {part} of the four?
      answer: { of: sumByte, byte: '{part}' }
      marks: 2
      hints:
        - The lowest byte is the last two hex digits. A sum above ff leaves a carry for the next cycle.
    text: It gives `{answer}`, the sum of those two bytes and the stored carry.
  - title: A long message
    view: /architectures/{narrow}?zeros=128&cycle=1
    minutes: 8
    question:
      ask: >-
        The view runs the design “{narrow}” on two [[blocks|block]] of 64 bytes. Find the [[cycles|cycle]] that a block
        takes. How many would a message of {bytes} bytes take, after set-up?
      answer: { of: cycles, design: '{narrow}', bytes: '{bytes}' }
      within: 1
      marks: 2
      hints:
        - A last block that is only partly used still needs all twenty rounds.
    text: It takes {answer} cycles. Every block costs the same, and the last one is computed whole.
  - title: Find a round
    view: /architectures/comb-1qr?zeros=64&cycle=1
    minutes: 6
    question:
      ask: >-
        This design has your key, and computes one [[quarter round]] in each cycle. Find the cycle in which round
        {round} ends. What is word {word} of the [[state]] then, counting from 0?
      answer: { of: stateWord, round: '{round}', word: '{word}' }
      hints:
        - A round is four quarter rounds. Words 0 to 3 are the state’s top row.
    text: It is `{answer}`. With one unit, each round takes four cycles.
  - title: Throughput
    view: /architectures/{wide}?zeros=192&cycle=1
    minutes: 6
    question:
      ask: >-
        Find the cycles from one block to the next in the design “{wide}”. With a clock of {mhz} MHz, what is its
        [[throughput]] on a long message, in Mb/s?
      answer: { of: throughputAt, design: '{wide}', mhz: '{mhz}' }
      within: 2
      marks: 2
      hints:
        - A block is 512 bits. At 1 MHz, one bit in each cycle is 1 Mb/s.
    text: It is {answer} Mb/s, which is 512 bits times the clock, divided by the cycles of a block.
  - title: In the pipeline
    view: /architectures/pipe-4?cycle=5
    minutes: 4
    question:
      ask: >-
        The view shows how blocks go round a [[pipeline]] of four stages. Now think of one with ten stages. Which of
        them holds block {block} in cycle {cycle}?
      answer: { of: stage, design: pipe-10, cycle: '{cycle}', block: '{block}' }
      marks: 2
      hints:
        - In which cycle does your block enter stage 1? Where does it go after stage 10?
    text: Stage {answer} holds it. Each block enters a cycle after the one before, and passes through the ten stages twice.
  - title: A budget
    view: /tradeoffs
    minutes: 3
    question:
      ask: Your FPGA has room for {slices} [[slices|slice]]. By the published figures, which design that fits is the fastest?
      answer: { of: best, slices: '{slices}', mbps: 0 }
      choices:
        [
          seq32-1qr,
          comb-1qr,
          comb-4qr,
          unroll-2,
          unroll-4,
          pipe-2,
          pipe-4,
          pipe-5,
          pipe-10,
          pipe-20,
          pipe-21,
        ]
    text: It is `{answer}`, the highest mark to the left of the limit.
