title: Testing for leakage
summary: Record power traces, run the t-test on them, and read its verdict with care.
minutes: 40
steps:
  - title: Fixed against random
    view: /leakage?try=unprotected&plot=classes
    text: >-
      [[TVLA]] records power [[traces|trace]] of two classes: one fixed input, and random ones. If their means differ
      at any moment, the power depends on the data. A [[t-test]] says whether they do.
  - title: Three designs
    view: /oscilloscope
    question:
      ask: Beyond ±4.5 is taken for leakage. Will the threshold design get there in 100,000 simulated traces?
      answer: { of: leaks, design: ti-4qr, traces: 100000 }
      choices: ['yes', 'no']
      hints:
        - The test compares means. Does the mean of any one [[share]] depend on the secret?
      reveal: /oscilloscope?run=1
    text: It stays in the band, while the unprotected and low-cost designs leave it far behind.
  - title: Randomness off
    view: /oscilloscope?run=1
    question:
      ask: The same circuit, with every mask zero. Does the threshold design leak now?
      answer: { of: leaks, design: ti-4qr, traces: 100000, masks: 'off' }
      choices: ['yes', 'no']
      hints:
        - What does share 0 hold if the others are 0?
      reveal: /oscilloscope?run=1&masks=off
    text: So the test can see this circuit, and it was the masks that hid it. Always run this control.
  - title: On a real chip
    view: /oscilloscope?run=1&measured=1
    text: >-
      The thesis measured an FPGA, and published peaks of 135 unprotected, 11.6 with low-cost masking, and none
      beyond ±4.5 with three shares. Our verdicts agree; the heights cannot be compared.
  - title: From leak to key
    view: /attack
    text: >-
      A spike proves dependence, not danger. A [[correlation attack]] goes further: it guesses pieces of the key,
      and keeps the guesses that best predict the traces.
  - title: Your own traces
    view: /leakage
    text: >-
      Drop your own traces and labels on this page. Check the class sizes, the [[second order|order]], and that a crossing recurs
      in both halves. A quiet result means “none detected”, never “secure”.
