version: 2
title: Evaluating a messy capture
summary: Clean traces that drift and jitter, test pairs of samples, and report what you found.
outcomes:
  - Recognise drift and jitter in a capture, and choose a step that removes each.
  - Explain why two shares that are handled at different times leak only in a pair of samples.
  - Write a verdict that states its steps, its threshold and its scope.
steps:
  - title: No verdict yet
    view: /leakage?try=messy
    text: >-
      A client sends 8,000 [[traces|trace]] of a masked device. No sample is beyond ±4.5, and yet the result is “inconclusive”:
      a fault in the capture could be hiding a leak.
    notes: |
      A capture is a set of recorded traces, with a label that gives the class of each. This one is simulated, with the faults that real measurements have. The device splits its secret into two
      [[shares|share]].

      It would be easy to report that it passes. But t is the gap between the two means divided by its [[standard
      error]], so anything that makes the traces differ from one another makes t smaller. With a bad enough measurement,
      no device seems to leak. The warning above the plots says that the first half of the capture has a different level
      from the second.
  - title: Look at the traces
    view: /leakage?try=messy&next=clean&pre=dc
    text: >-
      The upper plot shows eight traces as they were recorded. They lie at different heights, which is [[drift]]. The plot below
      it shows them after each trace's own mean has been subtracted.
    notes: |
      Always look at a few traces before you trust a statistic. These eight come from all over the capture. Their level has wandered, as it does when a board warms up during a long recording. That has
      nothing to do with the data, so we remove it.

      The cleaned traces still do not rise and fall quite together. That is [[jitter]]: the recording starts a little early or late, and the clock is not perfectly steady. The same operation then falls on
      different samples in different traces, which smears any leak. The bottom plot shows the frequencies in the traces, with a peak for the clock.
  - title: Without the drift
    view: /leakage?try=messy&next=clean&pre=dc
    question:
      ask: With the drift removed, will the t-test find leakage at any single sample?
      answer: { of: sampleLeaks, sample: messy, steps: [dc] }
      choices: ['yes', 'no']
      hints:
        - At any moment, the device handles only one share. What does one share say about the secret?
      reveal: /leakage?try=messy;dc
    text: No sample leaks, at any of the three orders. The masking does what it promises.
    notes: |
      The warning has gone, and the verdict is now a real one: no first-order leakage was detected with 8,000 traces. This device works on its two shares in different clock cycles. Each sample therefore depends
      on one share at most, and one share is random whatever the secret. Not even the second-order test, which compares the spread of a single sample, can see anything.

      But read the line under the plots. Only single samples were tested, and an attacker has the whole trace.
  - title: Two samples together
    view: /leakage?try=messy&next=tests
    text: >-
      Each share alone is random, but the two together are the secret. So we multiply one sample by another, and run the t-test
      on that product. This is a test of pairs.
    notes: |
      Think of one secret bit that is 0 in the fixed class. Its two shares are then equal, so the power at the two
      moments is either high twice or low twice. In the random class, the two moments are unrelated. In the sketch, each
      dot is a trace: the left cloud slopes upwards, and the right one does not.

      To measure that slope, subtract each sample's mean and multiply the two. The product is positive on average when
      they rise together, and zero when they are unrelated. We do not know when the shares are handled, so we try all
      51,040 pairs of the 320 samples.
  - title: Every pair
    view: /leakage?try=messy;dc;pairs
    text: >-
      Each place on this map is a pair of samples, and is darker where |t| is larger. With so many pairs, chance alone
      reaches 4.5, so the threshold rises to 6.4. No pair gets there.
    notes: |
      The earlier sample of a pair runs across, and the later one upwards, which is why only a triangle is filled. The ring marks the largest |t|, which is 4.4.

      The threshold of 4.5 is meant for one test, where chance goes beyond it about once in 150,000 times. Among 51,040
      tests, that is no longer rare. The threshold is therefore raised until a false alarm anywhere on the map is about
      as unlikely as it was for one test. Should we stop here? The traces still have their jitter, and multiplying two
      noisy samples multiplies their noise.
  - title: Average first
    view: /leakage?try=messy;dc;pairs
    question:
      ask: A clock cycle lasts 20 samples. If we first average every 20 neighbouring samples, will a pair be found to leak?
      answer: { of: sampleLeaks, sample: messy, steps: [dc, 'average:20'], test: pairs }
      choices: ['yes', 'no']
      hints:
        - A cycle's pulse is spread over many samples, but each sample has noise of its own.
      reveal: /leakage?try=messy;dc;average:20;pairs
    text: One spot stands out, with t = 13.3. Its two samples lie in the cycles in which the two shares are handled.
    notes: |
      Averaging collects a whole cycle's pulse into one number, while the noise of its samples partly cancels. It also makes a jitter of a few samples harmless. The traces are the same as before, and the leak was in them
      all the time.

      The spot lies at samples 106 and 189, which are in cycles 6 and 10. On the right, the fixed class's cloud slopes a
      little, as in the sketch, and r under it is the [[correlation]] of the two samples. This does not mean that the
      masking is broken: two shares promise protection only against one sample at a time. It shows how much more work an
      attacker has, and that here it is not much.
  - title: Search and report
    view: /leakage?try=messy;search
    minutes: 10
    text: >-
      An evaluator is not told how to clean a capture. The search tries several ways, and raises its threshold to allow for them
      all. Choose **Export** to make the report for the client.
    notes: |
      The table on the right lists each trial of the search with its largest |t|. If you try many ways of cleaning by hand and report only the best, you give chance many tries as well. So say what you tried, and confirm a weak
      finding on fresh traces.

      Make the report, and check that it answers four questions. Which files were tested? What was done to them? What was found, against which threshold? What was not tested? Then write the verdict in two sentences of your own,
      without the word “secure”.
