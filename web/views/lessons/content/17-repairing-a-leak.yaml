version: 2
title: Repairing a leak
summary: Follow a spike to its line of source, change that line, and test the design again.
outcomes:
  - Find the register and the line of source that cause a spike in a t-test.
  - Explain how a register that is clocked too early can leak a masked value.
  - Repair a leak in SystemVerilog, and show that the output is still right.
steps:
  - title: A small change
    view: /architectures/ti-4qr-free-running
    sweep: { param: cycle, values: [4, 5, 6, 7] }
    text: >-
      The threshold adder stores each carry once, when its turn comes. To save control logic, this variant clocks all of its
      carry registers in every [[cycle]], and waits for them to settle.
    notes: |
      Look at the rows of carries, one row for each [[share]]. In the original design, the carries beyond the marked bit stay at zero until their turn. Here they
      are all written in every cycle. Those beyond the marked bit are computed from carries that are not right yet, and are overwritten later.

      The change is tempting, because it removes an enable signal from every carry flip-flop. The equations of the [[gadgets|gadget]] are untouched, and there is
      still a register after each of them. A review of the equations would find nothing wrong.
  - title: Is it still right?
    view: /architectures/ti-4qr-free-running?cycle=7
    question:
      ask: Does this variant give the same keystream as the original threshold design?
      answer: { of: sameFirstWord, design: ti-4qr-free-running, as: ti-4qr }
      choices: ['yes', 'no']
      hints:
        - The lowest carry is right after one cycle. What about the next one, a cycle later?
      reveal: /architectures/ti-4qr-free-running?cycle=35
    text: It does. Each carry becomes right one cycle after the one below it, and then stays right.
    notes: |
      The carry into bit 1 depends only on the operands, so it is right after one cycle. The carry into bit 2 is then right after two, and so on up the word. The sum is
      read only when all of them have settled, so the wrong values on the way do no harm to the result.

      This is what makes faults in masking hard to find. Every ciphertext is right, so an ordinary test bench has no way
      to tell the two designs apart.
  - title: It leaks
    view: /oscilloscope?scene=test&design=ti-4qr-free-running
    text: >-
      The [[t-test]] does tell the two designs apart. The original stayed in the band at 100,000 simulated traces, but
      this variant has groups of spikes, each during one of the additions.
    notes: |
      How far a carry has to travel depends on the two numbers that are added. With some operands, most carries are right after a few cycles and then stay still. With
      others, they keep changing for much longer. Each value that a flip-flop holds is a random share, but how often it changes depends on the secret, and changes are what
      draws power.

      The top plot is the first-order test. The lower two are quiet, and so would have missed this fault.
  - title: Which register?
    view: /oscilloscope?scene=test&design=ti-4qr-free-running&cycle=221
    minutes: 2
    text: >-
      The panel repeats the test for one cycle, with a separate trace for each register. Only the adders' `carry_q`
      registers leak. Press another spike, and see whether the same ones are to blame.
    notes: |
      A measurement of a real chip shows the sum of everything that switches. A simulation can keep each register apart,
      and rank the registers by their own t. That turns “something leaks in cycle 221” into the name of a register. The
      panel also says what the circuit does in that cycle.

      A register's own t can be larger than the spike's, because all the other registers add noise to the sum. Press a register's name to see that cycle in the schematic, or the
      icon beside it to open its source.
  - title: Which line?
    view: /source/ti-4qr-free-running?file=masked/chacha_masked_adder.sv&line=46
    text: >-
      The signal `written` says which carries are stored at the next clock edge. With `FreeRunning` set, it is all ones.
      Otherwise it is `ripple_i.carry`, which marks only the carry whose turn it is.
    notes: |
      This is the masked adder's SystemVerilog. `carry_q` is declared near the top, with a word of carries for each share. In the loop under the marked line, `carry_d` is its next
      value: the newly computed carry where `written` is 1, and the old one elsewhere.

      The marked line uses the conditional operator, `condition ? a : b`, and `'1` means a word of all ones. Before you go on, decide what this line should be, so that each carry is
      written exactly once.
  - title: Repair it
    view: /workbench?design=ti-4qr-free-running&file=masked/chacha_masked_adder.sv&line=46&panel=leakage
    minutes: 6
    text: >-
      This is your own copy of the design. Change the marked line to `assign written = ripple_i.carry;` and wait. The output
      should stay right, and t should fall into the band.
    notes: |
      The workbench compiles the source in your browser whenever you pause in typing. The first time, it must download its compiler, which takes a moment. It then checks the ciphertext,
      estimates the clock and the area, and repeats the t-test. Each new result stands beside the old one.

      Check all three things that a repair must show. The output is still right, the spikes have gone, and the test can
      still see the circuit: change **Masks on** to **Masks off**, and it should leak again. Then see what the repair
      has cost in area, which is counted here in [[LUTs|LUT]] and takes longest to work out. Your copy is kept under
      “Your projects” in the workbench.
  - title: Another variant
    view: /architectures/ti-4qr-zero-carry?cycle=4
    question:
      ask: This variant's first carry is shared as 000, so its carries are not uniform. Will a first-order test on 100,000 traces find that?
      answer: { of: leaks, design: ti-4qr-zero-carry, traces: 100000 }
      choices: ['yes', 'no']
      hints:
        - The first order compares means. Is each single share still 1 half of the time?
      reveal: /oscilloscope?scene=test&design=ti-4qr-zero-carry
    text: The means stay equal, so the first-order test misses this fault. Test more than one [[order]].
    notes: |
      The lesson on where masking fails showed that a carry-in of 000 spoils [[uniformity]]: two shares of the next
      carry together say something about its value. Each share alone is still 1 half of the time, though, and each carry
      is written once. So the mean power is the same in both classes, and only its spread can differ. The second-order
      test, in the middle plot, just finds that in cycle 251.

      A first-order test and a check of the gadgets therefore find different faults. The gadgets were right in the
      variant that you repaired, and the test found its leak. Here the first-order test is quiet, and the check of the
      gadgets finds the fault. A careful designer does both.
  - title: On your own
    view: /workbench?exercise=leak
    minutes: 20
    text: >-
      This masked AND gives the right answer, but it leaks. Repair it, with what you learnt about fresh random bits and
      [[glitches|glitch]]. The two goals are ticked when the simulation finds them met.
    notes: |
      Each input comes as two shares. Start by working out what `q0_o` equals: its two products simplify to `a0_i & b`,
      where b is the secret itself. No wire should depend on both shares of an input, unless a fresh random value masks
      it.

      You have a fresh random value, `random_i`, and up to three cycles. Think about which of the four products need the random value, and where registers must stand so that no glitch can
      bring two shares together. This test counts glitches too, so equations that are right on paper are not enough. Open the hint only after a first try.
