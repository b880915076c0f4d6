title: Choosing a design
summary: Meet a budget, check the result, and take its source to an FPGA.
minutes: 30
steps:
  - title: One cipher
    view: /architectures/comb-4qr?zeros=64&cycle=23&panel=ciphertext
    question:
      ask: This design's first word of keystream is `e4e7f110`. What is that of the slowest, `seq8-1qr`?
      answer: { of: firstWord, design: seq8-1qr }
      hints:
        - The key, nonce and counter are the same.
      reveal: /architectures/seq8-1qr?zeros=64&cycle=2963&panel=ciphertext
    text: '`{answer}` again, some 2,900 cycles later. The designs differ only in area and time.'
  - title: The frontier
    view: /tradeoffs
    text: >-
      Each mark is a design, at its published area and [[throughput]]. Nothing is both smaller and faster than one
      on the [[Pareto frontier]], so only those are worth building.
  - title: A budget
    view: /tradeoffs
    question:
      ask: You have 2,000 [[slices|slice]], and need 2.5 Gb/s. Which design will do?
      answer: { of: best, slices: 2000, mbps: 2500 }
      choices: [comb-4qr, unroll-2, pipe-4, pipe-21]
      hints:
        - Look left of 2,000 and above 2,500 Mb/s, or type both limits into the panel.
      reveal: /tradeoffs?slices=2000&mbps=2500&design=pipe-4
    text: Only `{answer}` survives. Save its figures as CSV, and the plot as SVG from the share menu.
  - title: A register
    view: /architectures/comb-4qr?cycle=22&panel=register&register=u_block.state_q
    text: >-
      Every picture is drawn from a simulation of the design's own [[RTL]]. Click any register to see what it holds,
      and press S to open the line that declares it.
  - title: To an FPGA
    view: /source/pipe-4
    text: >-
      **Download** gives this source with a test bench, constraints and a build script for an [[FPGA]] board. Run
      `make sim` in it, and compare its output and cycles with the page's.
