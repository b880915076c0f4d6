version: 2
title: One masked AND
summary: Hide a bit in two random shares, then build an AND gate on shares that does not give it away.
outcomes:
  - Split a bit into shares, and explain why one share alone says nothing about it.
  - Explain why XOR works share by share, and AND does not.
  - Decide whether a wire leaks by counting its values over all masks.
  - Say what a fresh random bit, a register and a third share each contribute.
steps:
  - title: One bit in two shares
    view: /masking?scene=split
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      [[Masking]] XORs each secret bit with a random bit, its [[mask]]. The circuit holds only that XOR and the mask. These
      two [[shares|share]] each look random, whatever the secret is.
    notes: |
      The attack and the t-test both worked because the average power depended on secret bits. Masking removes that dependence at its source: no wire
      carries a secret any more.

      Press the secret and the mask to flip them. Share 1 is just the mask, which has nothing to do with the secret.
      Share 0 is the secret XOR the mask, and the last frame shows that it is 1 half of the time for either secret. Its
      average power is then the same for both, so averaging traces reveals nothing. This holds only if the mask is
      unpredictable and new in every run.

      The shares are XORed together only at the very end, when the result is no longer secret. All computing in between has to be done on shares.
  - title: XOR, share by share
    view: /masking?scene=sharewise
    sweep: { param: at, values: [0, 1] }
    text: >-
      XOR is easy. One gate takes share 0 of both inputs, and another takes share 1. Their outputs are shares of the result,
      and the two halves of the circuit never meet.
    notes: |
      The secret x is held as the shares x0 and x1, and y as y0 and y1. The order of XORs does not matter, so (x0 XOR
      x1) XOR (y0 XOR y1) equals (x0 XOR y0) XOR (x1 XOR y1). Those last two brackets are the outputs z0 and z1. The XOR
      at the far right is drawn only so that you can check the result. A real circuit passes z0 and z1 on to its next
      gate.

      Press **Other masks** a few times: the shares change, and the result does not. A rotation only moves bits, so it too can be done on each share. That covers two of
      ChaCha20's three operations. The third is addition, whose carries need AND gates.
  - title: The same for AND?
    view: /masking?scene=cross&at=0
    question:
      ask: One gate ANDs share 0 of x and y, and another ANDs share 1. Do their outputs always XOR to x AND y?
      answer: { of: gadgetCorrect, gadget: sharewise-and }
      choices: ['yes', 'no']
      hints:
        - Take x = 1 held as the shares 1 and 0, and y = 1 held as 0 and 1.
      reveal: /masking?scene=cross&at=1
    text: It fails in 6 of the 16 cases. Here x and y are both 1, but each gate has a 0 among its inputs, so the result is 0.
    notes: |
      Four input shares give 16 cases, and the simulator has tried them all. In the case drawn, the 1 of x is in share 0 and the 1 of y is in share 1. They never reach the
      same gate, so neither gate gives a 1.

      This is the central difficulty of masking. Keeping the shares apart is what hides the secret, but an AND cannot be computed while they stay apart. A small circuit that does one
      gate's job on shares is called a [[gadget]], and the rest of this lesson builds one for AND.
  - title: Cross products
    view: /masking?scene=cross&at=2
    text: >-
      An AND of two XORs can be multiplied out, like a product of two sums. So x AND y has four products. The two that
      we left out are [[cross products|cross product]]: each joins a share 0 with a share 1.
    notes: |
      For single bits, AND is multiplication, and XOR is addition that drops the carry. School algebra applies: (x0 + x1)(y0 + y1) = x0 y0 + x0 y1 + x1 y0 + x1 y1. The table has one cell for each
      of these products.

      A cross product alone is harmless. For example, x0 y1 reads one share of x and one of y, and those are two unrelated random bits. But the gadget has only two outputs, so the four products must
      be XORed together in pairs. The obvious way gives z0 = x0 y0 XOR x0 y1, and z1 = x1 y1 XOR x1 y0. Its result is always right. The next step checks whether it still hides the secrets.
  - title: Count the cases
    view: /masking?scene=naive&at=1
    question:
      ask: The output z0 is (x0 AND y0) XOR (x0 AND y1). When the secret y is 0, in how many of the 8 cases is z0 a 1?
      answer: { of: ones, gadget: naive-and, wire: z0, secret: y, when: 0 }
      choices: [0, 2, 4, 8]
      hints:
        - Compare the rows y0 and y1 on the left. What is a bit XORed with itself?
      reveal: /masking?scene=naive&at=2
    text: In {answer} of them, against 4 when y is 1. The wire z0 depends on the secret, so its power does too.
    notes: |
      Each column is one way to choose the shares, and all are equally likely. Take the common factor out of z0, and it
      is x0 AND (y0 XOR y1), which is x0 AND y. So the gadget has put the secret y back together.

      When y is 0 this wire is always 0, and when y is 1 it is 1 half of the time. Its average power therefore differs between the two, which is just what a [[t-test]] detects. Counting like this is exact, and needs no traces: a wire leaks if its counts depend on a secret.
      Notice that no test of the circuit's results would have found this fault.
  - title: A fresh random bit
    view: /masking?scene=repair
    sweep: { param: at, values: [0, 1] }
    text: >-
      XOR a new random bit r into each cross product, before it joins the other product. Now z0 is 1 half of the time
      for either y. The two copies of r cancel in the result.
    notes: |
      The bit r is a mask for the cross products. It makes z0 equal to (x0 AND y) XOR r, and anything XORed with an unknown random bit is itself random. The second frame counts again. There are now 32 cases, and z0 is 1 in 8 of the 16 for each
      value of y.

      The order of the XORs matters. If the two products were joined first and r added afterwards, the outputs would be the same, but the wire in between would be the one that leaked. The bit must also be fresh, which means that it is used for nothing else.
      A masked chip therefore needs a steady supply of random bits.
  - title: Is that enough?
    view: /masking?scene=repair&at=2
    question:
      ask: Once settled, no wire here leaks. In a real chip, signals reach a gate at different times. Can this circuit leak?
      answer: { of: gadgetLeaks, gadget: unregistered-and, model: glitch }
      choices: ['yes', 'no']
      hints:
        - Suppose that r has a longer wire than the shares. What is z0 until r arrives?
      reveal: /masking?scene=repair&at=3
    text: Until r arrives, this is the circuit that leaked. The brief value on z0 is a [[glitch]], and it draws power.
    notes: |
      The lesson on unrolling showed that gates and wires take time. A gate does not wait for all its inputs: its output follows each one as it arrives, and may flip several times before it settles. A circuit's results do not suffer, because registers store only settled values. But every
      flip draws power.

      Here the products arrive before r, so z0 follows x0 AND y for a moment. A designer can seldom control which signal comes first. The check behind the verdict therefore assumes the worst: that a wire can reveal every input of the logic that drives it, as far back as the
      nearest registers. For z0, those include both y0 and y1.
  - title: A register stops the glitch
    view: /masking?scene=repair&at=4
    text: >-
      Store each masked cross product in a [[register]]. The last XOR then sees only its settled value, with r already in
      it. This gadget is called the domain-oriented AND.
    notes: |
      A register's output changes once, at the clock edge, however much its input has flickered. The logic in front of the upper register reads x0, y1 and r, which is only one share of each secret. The logic after it reads x0, y0 and a stored bit that r has made random.
      Neither part can reveal a secret, in whatever order its signals arrive.

      One plain AND gate has now become four ANDs, four XORs, two flip-flops, one random bit and an extra cycle. The protection also has a limit: it covers one wire at a time. An attacker who combines the power of both shares can still learn the secret, but needs many more traces.
  - title: Three shares
    view: /masking?scene=three
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      With three shares, the nine products can be divided so that each output misses one share of every secret. A glitch
      then has nothing to reveal. This is [[non-completeness]].
    notes: |
      There is a second way to deal with glitches. Split each secret into three shares, two of them random. Any two shares together are still random, and only all three give the secret.

      The table has the nine products, coloured by the output that takes each. Output z0 takes only products of shares 1 and 2, so share 0 is simply not wired to it. However its gates glitch, they cannot reveal what they never receive. The same holds for z1 and z2. No random bit is needed
      inside this gate, though a register must still follow it, and next week shows a further condition on its outputs.

      The last frame looks ahead. The carry of an adder has three ANDs, and so three such tables. The next lesson builds that adder.
