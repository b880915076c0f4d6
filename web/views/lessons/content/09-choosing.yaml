version: 2
title: Choosing a design
summary: Pick the design that meets a budget, check its output, and take its source to an FPGA.
outcomes:
  - Read a plot of throughput against area, and find its Pareto frontier.
  - Choose a design for given limits on area and speed, and justify the choice.
  - Find the line of source behind a register in a schematic.
steps:
  - title: Fast and slow
    id: one-cipher
    view: /architectures/comb-4qr?zeros=64&cycle=23&panel=ciphertext
    question:
      ask: This design's first word of keystream is `e4e7f110`. Will the slowest sequential design give that word too?
      answer: { of: sameFirstWord, design: seq8-1qr, as: comb-4qr }
      choices: ['yes', 'no']
      hints:
        - What does a word of keystream depend on?
      reveal: /architectures/seq8-1qr?zeros=64&cycle=2963&panel=ciphertext
    text: The same word appears, some 2,900 cycles later. The designs differ only in area and time.
    notes: |
      The keystream depends on the key, the nonce and the counter, and on nothing else. A receiver must be able to
      decrypt without knowing how the sender was built. This design has a single unit with an 8-bit adder, and it
      reaches the word that RFC 8439 prints in cycle 2,963 instead of cycle 23. The message here is all zeros, so the
      ciphertext in the panel is the keystream itself. It starts `10f1e7e4`, because each word is written lowest byte
      first.

      So correctness cannot choose between the designs. It is the first thing to check, and then the choice is one of cost.
  - title: The frontier
    view: /tradeoffs
    text: >-
      Each mark is a design, with its published area across and its [[throughput]] upwards. The line joins those that no
      other design beats on both counts. They form the [[Pareto frontier]].
    notes: |
      The best place on this plot is the top left: small and fast. Both axes are logarithmic, so equal distances are
      equal ratios. A design's short name gives its family and size. `seq` is sequential, `comb` is combinatorial,
      `unroll-4` has four unrolled rounds, and `pipe-4` has four stages. `4qr` means four quarter-round units. The
      diamonds are masked designs, which protect the key in a way that week 3 explains.

      Pick any hollow mark, and you will find a filled one above it and to its left. If area and throughput are all that you care about,
      only the frontier is worth considering. Along it, more speed always costs more area.
  - title: A budget
    view: /tradeoffs
    question:
      ask: You have room for 2,000 [[slices|slice]], and need at least 2,500 Mb/s. Which design will do?
      answer: { of: best, slices: 2000, mbps: 2500 }
      choices: [comb-4qr, unroll-2, pipe-4, pipe-21]
      hints:
        - Look to the left of 2,000 and above 2,500, or type both limits into the panel.
      reveal: /tradeoffs?slices=2000&mbps=2500&design=pipe-4
    text: Only `{answer}`, the pipeline with four stages, meets both limits.
    notes: |
      Each limit rules out one side of the plot, and together they leave a box. The pipeline with four stages takes 1,752 slices and gives
      2,816 Mb/s. With five stages it is slightly too large, and every smaller design is too slow.

      This is the usual way to choose: state the limits first, and then look at what is left. Bear in mind that these
      figures were published for one FPGA, an Artix-7. Press **Ours: ECP5**, under the plot, for our figures on a slower
      FPGA, with more designs. There this pipeline gives only 1,558 Mb/s, and is not on the frontier.
  - title: Set your own budget
    view: /tradeoffs?slices=1000
    minutes: 6
    text: >-
      A sensor has room for 1,000 slices, and a network card needs 5,000 Mb/s. Try one limit at a time in the panel, and
      choose a design for each.
    notes: |
      The sensor's limit is already typed in. Among the designs that are left, ask whether the fastest is also the best: a sensor that sends
      a few bytes each second gains nothing from speed, and may prefer the smallest.

      Then press **Clear the limits**, and type the network card's under “Throughput”. How much more area does its
      design take? Finally, press **Length**. Network packets are often as short as 64 bytes. Would your design still
      reach 5,000 Mb/s if every message were that short, and had a key of its own?

      Check your answers. The sensor's smallest design is the combinatorial one with one unit, at 776 slices. Only the
      pipeline with 21 stages suits the card, at 4,363 slices, and for 64 bytes it gives just 1,126 Mb/s.
  - title: A register
    view: /architectures/comb-4qr?cycle=22&panel=register&register=u_block.state_q
    minutes: 2
    text: >-
      Every picture here is drawn from a simulation of the design's source code, its [[RTL]]. Press any register to see
      what it holds, and the S key to open the line that declares it.
    notes: |
      The dashed frame marks the register that holds the state. The panel below shows its sixteen words, and beside them the line of
      SystemVerilog that declares it. By convention, a name that ends in `_q` is the output of flip-flops.

      Press the thick bar of the keystream buffer, and step forward to see it take the finished block. Then choose
      **Waveform** in the panel to see signals against time, as a hardware engineer's simulator shows them. In week 4
      you will use the same path, from a picture to a line of source, to find a fault.
  - title: To an FPGA
    view: /source/pipe-4
    minutes: 3
    text: >-
      **Download** gives this source, with a test bench and the scripts that build it for an [[FPGA]] board. Run
      `make sim` in it, and compare its output and its cycles with this site's.
    notes: |
      The tree on the left lists the design's modules, and how many flip-flops each of them has. Find `u_block`, which
      computes the blocks, and choose `u_stage` inside it. That is one stage of the pipeline, and its four copies have
      2,200 of the 2,686 flip-flops.

      You need no board to finish this lesson. If you do want to go on, the download has a test bench, which is a program that feeds the design and
      checks its output. It runs in Verilator, a free simulator that is independent of the one in this site. The same folder can be built into a
      bitstream, the file that programs an FPGA.
