title: Narrow adders
summary: Do a 32-bit addition a byte at a time, and see what that saves.
minutes: 10
steps:
  - title: One operation a cycle
    view: /architectures/seq32-4qr?zeros=64
    sweep: { param: cycle, values: [3, 4, 5, 6, 7] }
    text: >-
      A sequential unit has one adder and one bank of XORs, and keeps a, b, c and d in [[registers|register]]. So a
      quarter round is 8 operations, one in each [[cycle]].
  - title: A quarter as wide
    view: /architectures/seq32-4qr?zeros=64&cycle=11
    question:
      ask: With 32-bit adders, 64 bytes take 278 simulated cycles. How many with 8-bit ones? Within 15% counts.
      answer: { of: cycles, design: seq8-4qr, bytes: 64 }
      within: 15
      hints:
        - A round is 8 operations, and 5 cycles of loading and storing. Only the operations are split.
      reveal: /race?designs=seq8-4qr,seq16-4qr,seq32-4qr&by=cycle&zeros=64&at=0
    text: '{answer}, well under four times as many: loading and storing take as long at any width.'
  - title: A stored carry
    view: /race?designs=seq8-4qr,seq16-4qr,seq32-4qr&by=cycle&zeros=64
    sweep: { param: at, values: [4, 5, 6, 7, 8, 11, 9999] }
    text: >-
      A round is 8, 16 or 32 operations. In the narrow designs, the carry out of one part of a word waits in a
      flip-flop for the next part.
  - title: What it saves
    view: /architectures/seq8-4qr?zeros=64&cycle=5
    question:
      ask: The thesis's 32-bit design takes 1,192 [[slices|slice]]. How many does the 8-bit one take? Within 10% counts.
      answer: { of: published, design: seq8-4qr, figure: slices }
      within: 10
      hints:
        - Which parts of this picture shrink with the adder, and which do not?
      reveal: /tradeoffs?design=seq8-4qr&panel=design
    text: '{answer}: hardly fewer. The registers and multiplexers around the adders are as large as ever.'
