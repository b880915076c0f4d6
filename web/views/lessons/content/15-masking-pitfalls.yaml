version: 2
title: Where masking fails
summary: A masked circuit can give the right answer and still leak. Break two gadgets, and repair them.
outcomes:
  - Read a table of sharings, and decide whether a gadget's output is uniform.
  - Explain how a constant input or a late share can make a correct gadget leak.
  - Repair a gadget with fresh random bits, and check it over all cases.
steps:
  - title: Uniformity
    view: /masking?scene=uniformity&at=2
    text: >-
      One [[gadget]] feeds the next, so its output must be as well masked as a freshly split bit: every way to share the
      result must be equally likely. This is [[uniformity]].
    notes: |
      Last week's argument that two shares say nothing assumed that the shares were chosen at random. The inputs of a cipher are split that way, but every later value is the output of some gadget. This table checks the three-share carry gadget.

      Each row is one value of the secrets a, b and c. Each secret can be shared in four ways, so a row has 4 × 4 × 4 = 64 cases. The columns are the eight patterns that the three output shares could have, and each cell counts the cases that give that pattern. Four patterns XOR to the
      wrong carry, and never occur. The other four occur 16 times each, so this output is uniform.
  - title: No carry in
    view: /masking?scene=uniformity&at=3
    question:
      ask: An adder's lowest bit has no carry in, so a designer wires its three shares to 0. Is the carry out still [[uniform|uniformity]]?
      answer: { of: uniform, gadget: ti-carry, output: r, carryIn: zero }
      choices: ['yes', 'no']
      hints:
        - The gadget has no random bits of its own. With c at 000, which of its 27 products are left?
      reveal: /masking?scene=uniformity&at=4
    text: For a = 0 and b = 0 the counts are 7, 3, 3 and 3. Two of the shares now say something about the carry.
    notes: |
      The gadget has no random bits of its own. Its output was uniform only because the shares of all three inputs were random. With c fixed at 000, every product that has a share of c is 0, and what is left is the three-share AND of a and b.

      A row now has 16 cases, so each valid pattern should occur 4 times. Instead, a carry of 0 is shared as 000 in 7 of them. The carry is still correct, and the gadget is still non-complete, so nothing looks wrong. The harm is done in the next bit of the adder, which reads two of these
      shares.
  - title: The next bit leaks
    view: /masking?scene=probe&at=4
    text: >-
      A [[probe]] on one wire of the next bit sees, through glitches, two shares of that carry. The two charts differ,
      so the wire gives away something about the carry.
    notes: |
      A probe stands for an attacker who can watch one wire. To allow for glitches, it is taken to see every register
      and input that feeds that wire, and these are outlined in the picture. Here p is the carry from the bits a and b,
      and q is the next carry, from d, e and p. The probe is on the logic for q0, which reads p1 and p2 but not p0.

      That would be safe if p were uniform. The charts give the chance of each value of the pair p1 and p2. They are 00 in 7 cases of 16 when the carry is 0, and in 5 of 16 when it is 1. With enough traces, an attacker can see that difference. Every wire with a triangle under it leaks.
  - title: Sharing the zero
    view: /masking?scene=uniformity&at=4
    question:
      ask: Suppose that the carry in were three random shares whose XOR is 0, in place of 000. Would the carry out be uniform?
      answer: { of: uniform, gadget: ti-carry, output: r, carryIn: reshared }
      choices: ['yes', 'no']
      hints:
        - Was it the value 0 that did the harm, or its fixed shares?
      reveal: /masking?scene=uniformity&at=5
    text: Two fresh random bits for each addition repair it. Even a constant needs a mask.
    notes: |
      Take two random bits u and v, and give the carry in the shares u, v and u XOR v. Their XOR is always 0, so the sum is unchanged. But the gadget now gets what the first table assumed, a randomly shared input, and each valid pattern again occurs 16 times in 64.

      The zero was never a secret, and everybody knows that the lowest bit has no carry in. Its mask is there to hide the other values that it is mixed with. A gadget's guarantees hold only while its assumptions about its inputs do.
  - title: A late share
    view: /masking?scene=glitches&at=0
    question:
      ask: This cheaper AND has two shares and no random bit. If x0 is the last input to arrive, do the flips of its outputs depend on y?
      answer: { of: arrivalLeaks, order: [x1, y0, y1, x0] }
      choices: ['yes', 'no']
      hints:
        - Both shares of y are there already. For which y does a change of x0 change z0?
      reveal: /masking?scene=glitches&at=1
    text: As x0 arrives, the outputs toggle 0 times on average for y = 0, and 0.5 for y = 1. So a [[glitch]] leaks y.
    notes: |
      The thesis has a second, low-cost kind of masking, built on the gate whose equations are at the top. In them, ∨ is
      OR and ¬ is NOT. Once it has settled, each output is properly masked. But each reads both shares of y, so the gate
      lacks [[non-completeness]].

      All inputs start at 0, and the shares arrive one after another, from left to right. Under each arrival, two bars
      give the average (mean) number of outputs that flip (toggle), for y = 0 and for y = 1. The output z0 works out as
      (x0 AND y) XOR NOT y1. So a change of x0 gets through only if y is 1, and the power at that moment gives y away.
  - title: Another order
    id: the-right-order
    view: /masking?scene=glitches&at=1
    question:
      ask: Now let the shares arrive in the order x0, x1, y0, y1. Do the flips at any arrival depend on a secret?
      answer: { of: arrivalLeaks, order: [x0, x1, y0, y1] }
      choices: ['yes', 'no']
      hints:
        - Until the last arrival, the gate has seen only one share of y.
      reveal: /masking?scene=glitches&at=2
    text: With y1 last, the average is 0.5 whatever the secrets are. That is why this gate delays y1 with a register.
    notes: |
      Until y1 arrives, each output has seen one share of x and one of y, which are just random bits. When y1 does arrive, whether an output flips depends only on y1 and on one share of x. Neither says anything about a secret.

      Drag the shares into other orders. Half of the 24 orders leak, namely those in which a share of x comes last. The gate is safe only because a register makes y1 late, and only if its inputs start from 0: choose **From earlier operands** to see that fail. Its safety rests on timing that its
      equations do not show.
  - title: A mask that cancels
    view: /masking?scene=overwrite
    sweep: { param: at, values: [1, 2, 3] }
    text: >-
      A register draws power for each bit that changes. If its old and new values have the same mask, the mask cancels, and
      the number of changes depends on the secrets alone.
    notes: |
      ChaCha20 computes a + b and stores it where a was. A flip-flop toggles if its old value XOR its new value is 1. If the old share is a XOR m and the new one is the sum XOR the same m, then that is a XOR the sum, with no mask left in it.

      Each column is one value of the secrets, and lists the ways in which the register's two shares can change. When the sum is built from low-cost gates, it often keeps the mask of a, and the average number of toggles at the bottom differs from column to column. The last frame computes the sum share by share
      instead. It then takes in the masks of b and the carry, and every column is the same.
  - title: Your own
    view: /masking?scene=editor
    minutes: 10
    text: >-
      This three-share AND is correct and non-complete, but not uniform. Repair it with fresh random bits. Every verdict is
      worked out again over all inputs and masks as you type.
    notes: |
      On the left are the gadget's equations. Two names side by side mean AND, `^` is XOR, and `reg(…)` is a register. On the right, each property that fails comes with a case that shows it.

      Add the line `random u, v` after the inputs. Then XOR these bits into the three outputs, inside the registers, so that they cancel in the result. The step on sharing a zero shows how. You have finished when the gadget is correct, non-complete and uniform.

      The last four verdicts are for probes that see a settled value, its glitches, its old and new values (a
      transition), or all of these. Now break something. Choose the domain-oriented AND from the list, and take out a
      register or the random bit. Predict which verdicts will change before you look.
