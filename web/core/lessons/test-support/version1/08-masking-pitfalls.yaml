title: Where masking fails
summary: Correct equations can still leak. Break two gadgets, and mend them.
minutes: 35
steps:
  - title: Uniformity
    view: /masking?scene=uniformity&at=2
    text: >-
      One [[gadget]] feeds the next, so its output must be as random as a fresh sharing: [[uniformity]]. Over all
      sharings of the carry gadget's inputs, every sharing of its output occurs 16 times.
  - title: No carry in
    view: /masking?scene=uniformity&at=3
    question:
      ask: The lowest bit has no carry in, so its three shares are tied to 0. Is the carry out still uniform?
      answer: { of: uniform, gadget: ti-carry, output: r, carryIn: zero }
      choices: ['yes', 'no']
      hints:
        - The gadget has no random bits of its own. Which of its inputs hid the products?
      reveal: /masking?scene=uniformity&at=4
    text: For operands 0 and 0 the counts are 7, 3, 3 and 3. Two shares now say something about the carry.
  - title: Sharing the zero
    view: /masking?scene=uniformity&at=4
    question:
      ask: Suppose that the carry in were a random sharing of 0 instead. Would the carry out be uniform?
      answer: { of: uniform, gadget: ti-carry, output: r, carryIn: reshared }
      choices: ['yes', 'no']
      hints:
        - Was it the value 0 that did the harm, or its fixed shares?
      reveal: /masking?scene=uniformity&at=5
    text: Two fresh bits for each addition repair it. Even a constant needs a mask.
  - title: A late share
    view: /masking?scene=glitches&at=0
    question:
      ask: The low-cost AND has two shares, which arrive one by one. With x0 last, does its switching depend on y?
      answer: { of: arrivalLeaks, order: [x1, y0, y1, x0] }
      choices: ['yes', 'no']
      hints:
        - Both shares of y are there already. When does x0 change x0·y?
      reveal: /masking?scene=glitches&at=1
    text: As x0 arrives, the output toggles 0 times on average for y = 0, and 0.5 for y = 1. A [[glitch]] leaks y.
  - title: The right order
    view: /masking?scene=glitches&at=1
    question:
      ask: Let the shares arrive as x0, x1, y0, y1. Does any arrival's switching depend on a secret?
      answer: { of: arrivalLeaks, order: [x0, x1, y0, y1] }
      choices: ['yes', 'no']
      hints:
        - Until the last arrival, the gate has seen only one share of y.
      reveal: /masking?scene=glitches&at=2
    text: With y1 last, it is 0.5 whatever the secrets. That is why this gate delays y1 with a register.
  - title: Your own
    view: /masking?scene=editor
    text: >-
      Change an equation, or take out a register. Every verdict is recomputed over all inputs and masks, with a
      [[probe]] on every wire.
