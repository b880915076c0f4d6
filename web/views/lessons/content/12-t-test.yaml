version: 2
title: What the t-test does
summary: Compare two classes of traces, work out t by hand, and learn what its verdict means.
outcomes:
  - Compute t from two averages and their standard error.
  - Predict how t grows with the number of traces.
  - Explain why the threshold is 4.5.
  - Say what a t-test's verdict does and does not show.
steps:
  - title: Two classes
    view: /oscilloscope?scene=classes
    text: >-
      A designer cannot try every attack, and so asks a simpler question: does the power depend on the data at all? Record
      [[traces|trace]] with one fixed input and with random inputs, and compare their averages.
    notes: |
      An attack needs a model of the circuit, and if it fails, a better one might still succeed. This test needs no model.
      Before each encryption a coin is tossed. On heads, the circuit gets the same input as always, and the trace goes into
      the fixed class. On tails, it gets a random block [[counter]], and the trace goes into the random class. The key never
      changes.

      If the power had nothing to do with the data, the two classes would have the same average in every cycle. The
      chart shows both averages for the eight cycles of the first quarter round, each with a band for how far chance may
      have moved it. They do differ, but with only five traces in each class, [[noise]] would do that anyway.
  - title: The averages settle
    id: the-averages-part
    view: /oscilloscope?scene=classes
    sweep: { param: at, values: [1, 2, 3, 4, 5] }
    text: >-
      As traces are added, each average settles and its band narrows. A gap between the two averages closes if it was
      only chance, and stays if it comes from the data.
    notes: |
      The fixed class settles on the trace that you counted two lessons ago: 5, 18, 16, 18, 20, 15, 19 and 21. In the random
      class, about half of a word's 32 bits flip, so from cycle 5 on its averages are near 16 plus the step counter's flips.

      Watch cycle 4. Its operation does not involve the counter, so both classes do exactly the same there, and the gap
      shrinks towards 0. In cycle 8, the fixed input flips 19 bits of the word, about three more than a random one does. No
      number of traces will close that gap. We need a rule that tells the two cases apart.
  - title: Gap and noise
    view: /oscilloscope?scene=gap
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      A gap means little until you know how large a gap chance could make. That size is the [[standard error]]. It grows
      with the spread of the measurements, and shrinks as traces are added.
    notes: |
      Each dot is the sample of cycle 8 in one of 100 traces. The two clouds overlap almost completely, and their averages
      are 2.32 apart.

      The spread of a cloud is its [[standard deviation]]: roughly, how far a typical dot is from the average. An
      average of n dots is much steadier than one dot, and is typically off by the spread divided by the square root of
      n. Both averages are uncertain in this way. To combine them, square each, add the squares, and take the square
      root. Two frames on, the third line on the right does that, and gives the standard error of the gap.
  - title: Work out t
    view: /oscilloscope?scene=gap&at=2
    question:
      ask: The number t is the gap divided by its standard error. What is t here, to one decimal?
      answer: { of: tValue, cycle: 8, traces: 100 }
      within: 2
      hints:
        - Divide the result of the first line by the result of the third.
      reveal: /oscilloscope?scene=gap&at=3
    text: t is {answer}, so the gap is that many times what chance typically gives. This is Welch's [[t-test]].
    notes: |
      2.32 ÷ 0.774 is 3.0. The gap and the standard error are both in units of power, so t has no unit. It would be the same
      with any amplifier, which lets one rule serve every laboratory.

      The sign of t only says which class draws more. It is positive here, because the fixed class is the higher one. Choose
      cycle 9 to see a negative t. What matters is the size of t, which is written |t|.

      A t near 0, or as large as 1 or 2, is what chance gives all the time. A t of 3 is suspicious, but we shall see that it
      is not yet enough.
  - title: More traces
    view: /oscilloscope?scene=gap&at=4
    question:
      ask: With 400 traces, t is 5.5. About what will it be with 1,600 traces, four times as many?
      answer: { of: tValue, cycle: 8, traces: 1600 }
      within: 15
      hints:
        - The gap stays about the same. What happens to the standard error?
        - The number of traces stands under a square root.
      reveal: /oscilloscope?scene=gap&at=5
    text: It is {answer}, about twice as much. A real gap's t grows with the square root of the number of traces.
    notes: |
      Four times the traces halve the standard error, while the gap stays near 2.6. So t doubles, and it will double again
      at 6,400 traces. Any real gap, however small, gives as large a t as you like if you record for long enough.

      Now choose cycle 4, where there is no real gap, and step through the numbers of traces. There the gap shrinks just as
      fast as its standard error, so t stays small for ever.

      It follows that t measures how sure we are of a leak, not how large the leak is. A value of t means little unless the
      number of traces is given with it.
  - title: False alarms
    view: /oscilloscope?scene=gap&at=6&cycle=4
    question:
      ask: Without a leak, chance takes t beyond ±2 about once in 22 tests. We test all 1,042 cycles of a block. About how many go beyond ±2?
      answer: { of: falseAlarms, traces: 1600, beyond: 2 }
      within: 25
      hints:
        - Each cycle is a test of its own.
        - Divide 1,042 by 22.
      reveal: /oscilloscope?scene=threshold
    text: In this run, {answer} do. Both classes had the same input, so each one is a [[false alarm]].
    notes: |
      The chart now has a dot for the t of every cycle in the encryption of one block. Both classes were given the same input,
      so there is no leak to find. An experiment of this kind is called a control.

      1,042 ÷ 22 is about 47, and this run happened to give a few more. In many sciences, a t beyond 2 counts as a discovery.
      That is reasonable for one test, but we make a thousand at once, and a real trace may have a million samples. With a
      threshold of 2, every circuit would fail.
  - title: Why 4.5
    view: /oscilloscope?scene=threshold
    sweep: { param: at, values: [1, 2] }
    text: >-
      Chance takes t beyond ±4.5 only once in about 150,000 tests, so that is the usual threshold. The control stays
      inside it. With fixed against random inputs, about half of the cycles go beyond it.
    notes: |
      With a thousand cycles, a circuit without any leak crosses 4.5 somewhere in fewer than one experiment in a hundred. The
      number is a convention, and not a law. On a trace of a million samples, chance would cross it several times. So this
      site's verdicts raise the threshold for long traces, and check whether a crossing appears in both halves of the traces.

      The second frame is the real test. It shows that this circuit's power depends on its data in hundreds of cycles. It does
      not show that the key can be recovered, or how. The largest t, at the far left, comes from loading the counter, which
      is public anyway.
  - title: What a quiet result means
    view: /oscilloscope?scene=gap&at=6&cycle=5
    text: >-
      In cycle 5, t stays small after 6,400 traces, although the power there does depend on the data. Such a quiet
      result means “no leak detected with these inputs and this many traces”, never “secure”.
    notes: |
      In cycle 5, the fixed input flips 16 bits of d. A random input flips sometimes more and
      sometimes fewer, but also 16 on average. The test compares only averages, so it sees nothing. Most other fixed inputs would
      show the leak. The random class does have the larger spread, and a later lesson tests for that too.

      A test can also be quiet because the leak is too small for the number of traces, or because the measurement was poor.
      So a verdict must always state its inputs and its number of traces. The next two lessons build a circuit whose averages
      really do not depend on its data.
