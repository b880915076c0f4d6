version: 2
title: Unrolling
summary: Several rounds in each cycle mean fewer cycles. Do they mean less time?
outcomes:
  - Explain why the slowest path between two registers limits a circuit's clock rate.
  - Work out a design's running time from its cycles and its clock rate.
  - Predict what unrolling does to cycles, clock rate, time and area.
steps:
  - title: Time is cycles over clock rate
    view: /race?scene=pair
    sweep: { param: at, values: [0, 500, 1500, 5034] }
    text: >-
      Two designs from the last lesson encrypt the same message. A design's time is its number of [[cycles|cycle]]
      divided by its clock rate, so neither figure says anything alone.
    notes: |
      Each bar is the message, in four blocks of 64 bytes. A block fills with violet as its rounds are done, and turns
      yellow as its bytes come out encrypted. The square waves are the two clocks, drawn to the same scale. Press
      **Next** to move the race on.

      The sequential design has the faster clock, 212 MHz against 77, but it needs ten times as many cycles, and so it loses. That
      suggests a plan: if doing a whole round in one cycle beats doing part of one, why not do several rounds in one cycle? This
      lesson tries it.
  - title: Rounds in a row
    view: /architectures/unroll-4?zeros=64&cycle=9
    text: >-
      [[Unrolling]] builds several rounds in a row, between one register and the next. Here there are four, so a block's
      twenty rounds take five passes through them.
    notes: |
      The logic of one round is copied four times, and each copy feeds the next directly. Only the result of the fourth is stored. In
      one cycle the state therefore moves on by four rounds.

      This design has two clocks, and the registers that share a clock are called a [[clock domain]]. The rounds run on the slow clock.
      The port, which takes in the message and gives out the ciphertext one word at a time, runs on a fast one. Otherwise the sixteen words
      of a block would take longer to come out than the block took to make. The next step shows why the rounds need a slow clock.
  - title: Why a clock has a limit
    view: /timing?scene=path
    sweep: { param: at, values: [0, 1, 2, 3, 4] }
    text: >-
      A value must get from one register to the next within one cycle. The slowest such route is the [[critical path]],
      and it sets the fastest safe clock.
    notes: |
      This is the slowest path of the design that does one round in a cycle. It is drawn so that distance is time. A tool placed and wired
      the design on an [[FPGA]] called the ECP5, and reported the delay of every gate and wire. The four large boxes are the four
      additions of a quarter round. Each needs the result of the one before.

      At 40 MHz a cycle lasts 25 ns and the path takes 20.66 ns, so there is time to spare, which is called [[slack]]. At 60 MHz the next edge comes while
      the value is still inside the last adder, and the register stores whatever its input happens to be. Move the slider to find the rate
      at which the slack is zero.
  - title: The critical path
    view: /timing/unroll-2
    question:
      ask: The red [[critical path]] runs through two unrolled rounds. How many additions would it pass through with twenty?
      answer: { of: carryChains, design: unroll-20 }
      hints:
        - A round's four quarter rounds work side by side. Count the additions in one.
      reveal: /timing/unroll-2?versus=unroll-20
    text: There are {answer}, against 8. Each round has to wait for the one before, and all must settle within one cycle.
    notes: |
      The four quarter rounds of a round work side by side, so a value passes through only one of them, with its four additions. The next
      round cannot start before that result is there. Two rounds therefore put 8 additions in a row, and twenty rounds put 80.

      The bars at the bottom show both paths on one time axis. The longer takes 406 ns and the shorter 35.3 ns. That is
      11.5 times as long for ten times the logic, because the larger design also has longer wires. The shorter path
      alone would allow 28.3 MHz. The port's fast clock, of which four cycles make one slow cycle, brings that down to
      27.8.
  - title: The clock
    view: /timing/unroll-2?versus=unroll-20
    question:
      ask: On the thesis's faster FPGA, two unrolled rounds run at 40 MHz. At how many MHz do twenty run there? Within 15% counts.
      answer: { of: published, design: unroll-20, figure: mhz }
      within: 15
      hints:
        - The path is about ten times as long, and a cycle must last as long as the path.
      reveal: /race?scene=lanes&designs=unroll-2,unroll-4,unroll-10,unroll-20
    text: 'At {answer} MHz: ten times the path gives a tenth of the clock rate. Here are four unrolled designs, each with its clock.'
    notes: |
      These clock rates are the ones that the thesis reports for its FPGA, the Artix-7. That chip is faster than the ECP5 of the last two steps, so
      the rates are higher, but they fall in the same way.

      Multiply each design's rounds per cycle by its clock rate: 2 × 40, 4 × 20, 10 × 7 and 20 × 4. Every one of them does 70 or 80 rounds in a
      microsecond. Unrolling has changed how often the state is stored, and not how quickly the additions work. The next step asks which of the four wins,
      so do not press Play yet.
  - title: Fewer cycles
    view: /race?scene=lanes&designs=unroll-2,unroll-4,unroll-10,unroll-20
    question:
      ask: These designs do 2, 4, 10 and 20 rounds in a cycle, each at its own clock rate. Which encrypts 256 bytes soonest?
      answer: { of: fastest, designs: [unroll-2, unroll-4, unroll-10, unroll-20], bytes: 256 }
      choices: [unroll-2, unroll-4, unroll-10, unroll-20]
      hints:
        - Each block also spends one whole slow cycle on something other than rounds. Whose cycle is shortest?
      reveal: /race?scene=lanes&designs=unroll-2,unroll-4,unroll-10,unroll-20&at=99999
    text: The winner is `{answer}`, the least unrolled. Twenty rounds at once need the fewest cycles, and take the most time.
    notes: |
      The ranking by cycles, at the bottom left, is the reverse of the ranking by time. The rounds themselves take about
      the same time in every design. But each block needs one more slow cycle, to load its initial state. That cycle
      costs 25 ns with two rounds unrolled, and 250 ns with twenty.

      Unrolling also costs area. The thesis reports 1,024 [[slices|slice]] for two rounds and 4,083 for twenty, so the
      slowest of these designs is four times the size of the fastest. Most of its logic is idle at any moment, waiting
      for its inputs. The next lesson keeps all of that logic busy.
