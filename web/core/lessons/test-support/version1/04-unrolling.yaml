title: Unrolling
summary: Several rounds in each cycle mean fewer cycles. Do they mean less time?
minutes: 15
steps:
  - title: Rounds in a row
    view: /architectures/unroll-4?zeros=64&cycle=9
    text: >-
      [[Unrolling]] puts several rounds between one register and the next: here four, so a block needs five passes.
      The rounds get a slow [[clock domain]] of their own, while the port keeps a fast one.
  - title: Fewer cycles
    view: /race?designs=unroll-2,unroll-4,unroll-10,unroll-20&by=cycle&ask=1&at=0
    question:
      ask: Each runs at its published clock. Which encrypts 256 bytes soonest?
      answer: { of: fastest, designs: [unroll-2, unroll-4, unroll-10, unroll-20], bytes: 256 }
      choices: [unroll-2, unroll-4, unroll-10, unroll-20]
      hints:
        - A cycle must last until every addition in it has settled.
      reveal: /race?designs=unroll-2,unroll-4,unroll-10,unroll-20&by=time&at=99999
    text: '`{answer}`. Twenty rounds at once need the fewest cycles, but each of them is ten times as long.'
  - title: The critical path
    view: /timing/unroll-2
    question:
      ask: This is the [[critical path]] of two rounds. How many additions are chained in that of twenty?
      answer: { of: carryChains, design: unroll-20 }
      hints:
        - A round's four quarter rounds work side by side. Count the additions in one.
      reveal: /timing/unroll-2?versus=unroll-20
    text: '{answer}, against 8. No round gets quicker by being unrolled, so the clock slows in step.'
  - title: The clock
    view: /timing/unroll-2?versus=unroll-20
    question:
      ask: On its Artix-7 the thesis clocks two rounds at 40 MHz. At how many does it clock twenty?
      answer: { of: published, design: unroll-20, figure: mhz }
      within: 15
      hints:
        - Ten times the path.
      reveal: /tradeoffs?design=unroll-20&panel=design
    text: '{answer} MHz. Published [[throughput]] falls from 1,832 to 1,053 Mb/s, for four times the area.'
