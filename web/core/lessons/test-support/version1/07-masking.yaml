title: Masking
summary: Split every secret into random shares, compute on those, and pay for it.
minutes: 15
steps:
  - title: Shares
    view: /masking?scene=shares
    sweep: { param: at, values: [1, 2, 3, 4] }
    text: >-
      A chip's power follows its data: a [[side channel]]. [[Masking]] splits each secret into [[shares|share]] that
      XOR to it. New masks change all three, and any two are pure noise.
  - title: A masked adder
    view: /masking?scene=adder&at=13
    text: >-
      XOR works share by share, but a carry has to mix them. In a [[threshold implementation]] no output share
      reads every input share: carry share 0 lights no share 0. That is [[non-completeness]].
  - title: A bit a cycle
    view: /architectures/ti-4qr
    sweep: { param: cycle, values: [12, 13, 14, 15, 16, 17] }
    text: >-
      It holds only if a register stops the [[glitches|glitch]] after each carry. So the carry moves one bit in each
      cycle, and one addition takes 33.
  - title: The price in area
    view: /masking?scene=price&at=0
    question:
      ask: How many times the [[slices|slice]] does the threshold design take? Within 25% counts.
      answer: { of: published, design: ti-4qr, over: comb-4qr, figure: slices }
      within: 25
      hints:
        - Three of every register, and more between the gates.
      reveal: /masking?scene=price&at=1
    text: '{answer} times: three shares of everything, new registers, and a source of random bits.'
  - title: The price in speed
    view: /masking?scene=price&at=1
    question:
      ask: And how many times slower is it? Within 40% counts.
      answer: { of: published, design: comb-4qr, over: ti-4qr, figure: mbps }
      within: 40
      hints:
        - A round took one cycle, and now takes about 140. The clock doubles.
      reveal: /masking?scene=price&at=2
    text: '{answer} times. Additions, which make ChaCha20 quick in software, make it dear to mask.'
  - title: A quicker carry
    view: /architectures/ti-prefix-4qr
    sweep: { param: cycle, values: [6, 7, 8, 9, 10, 11, 12] }
    text: >-
      A [[prefix adder]] doubles the known carries in each cycle, so five levels replace the ripple. It pays with
      fresh random bits at every level.
