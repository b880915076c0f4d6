version: 2
title: Testing masked designs
summary: Run the t-test on three designs, check it with controls, and read its verdict with care.
outcomes:
  - Plan a fixed-against-random test with a control that should leak and one that should not.
  - Compare simulated verdicts with those measured on a real chip.
  - Find a leak outside a cipher's masked rounds, at its ports or in a decision.
  - State the scope of a test that detects no leakage.
steps:
  - title: Fixed against random
    view: /leakage?try=unprotected&plot=classes
    text: >-
      An evaluator records power [[traces|trace]] of two classes: one fixed input, and random inputs. A [[t-test]] at
      every sample asks whether their averages, or means, differ. This method is called [[TVLA]].
    notes: |
      Last week's traces had one value for each clock cycle. These look more like an oscilloscope's, with a pulse at every clock edge and twelve
      samples in each cycle. They are simulated, from an unprotected design.

      The two means in the top plot almost coincide. Below them are the variance, which is the square of the [[standard
      deviation]], and the size of the gap against the noise.

      The [[histograms|histogram]] on the right count the values of one sample, and there the classes clearly differ.
      The test needs no guess about the key, and no model of the circuit. That is why laboratories start with it: it
      takes minutes, where designing an attack can take weeks.
  - title: A control
    view: /leakage?try=unprotected
    question:
      ask: Suppose that both classes had the same input. Would the test still report leakage?
      answer: { of: sampleLeaks, sample: control }
      choices: ['yes', 'no']
      hints:
        - What would then differ between the two classes, apart from noise?
      reveal: /leakage?try=unprotected,control
    text: The lower curve is chance alone. If it left the grey band of ±4.5, the fault would be in the measurement.
    notes: |
      With the same input in both classes, only noise differs, and t wanders between about −3 and +3. This run is a
      negative control: an experiment that should find nothing. The heading says “first-order” because means are
      compared. A second-[[order]] test compares the classes' spreads, and a third-order test their lopsidedness.

      It is needed because other things than data can differ between two sets of traces. If all the fixed traces were recorded in the morning and all
      the random ones in the afternoon, a warmer room would look like a leak. Evaluators therefore choose each trace's class at random, as they go. A
      quiet control shows that such effects have been kept out.
  - title: Three designs
    view: /oscilloscope?scene=test
    question:
      ask: We test three designs, with 100,000 simulated traces each. Will t go beyond ±4.5 for the threshold design, which has three shares?
      answer: { of: leaks, design: ti-4qr, traces: 100000 }
      choices: ['yes', 'no']
      hints:
        - The test compares means. Does the mean of any one [[share]] depend on the secret?
      reveal: /oscilloscope?scene=test&run=1
    text: It stays in the band, while the unprotected and the low-cost designs go far beyond it.
    notes: |
      Each plot covers the first two rounds, which take the unprotected design just three cycles with loading. The
      threshold design is the [[threshold implementation]] of week 3, and its name has nothing to do with the threshold
      of 4.5. Each register holds one share, which is random whatever the secret, so the mean power is the same in both
      classes.

      The low-cost design uses two shares and no fresh random bits in its gates. Each value in it is masked too, and yet
      it leaks. When a sum is written over one of its own operands, the old and the new value have the same mask. Power
      depends on the bits that flip, and in that difference the mask cancels. Masking must be checked on the circuit,
      and not only on its equations.
  - title: Masks off
    id: randomness-off
    view: /oscilloscope?scene=test&run=1
    question:
      ask: Now we keep the same circuit, but set every mask to zero. Does the threshold design leak?
      answer: { of: leaks, design: ti-4qr, traces: 100000, masks: 'off' }
      choices: ['yes', 'no']
      hints:
        - What does one share hold if the other two are 0?
      reveal: /oscilloscope?scene=test&run=1&masks=off
    text: It does. So the test can see this circuit, and it was the masks that hid it before.
    notes: |
      A quiet result has two possible causes: the design does not leak, or the measurement cannot see it. With a loose
      cable, or a recording of the wrong clock cycles, no design would seem to leak.

      Switching the masks off is the positive control: an experiment that should find something. With its masks at zero, a share holds the secret itself,
      and the same set-up finds that at once. Only now does the quiet result mean something. Whenever a paper reports that it found no leakage, look for this
      second plot.
  - title: On a real chip
    view: /oscilloscope?scene=test&run=1&measured=1
    text: >-
      The thesis measured these designs on an FPGA. It published peaks of 135 without masking and 11.6 with low-cost
      masking, and none beyond ±4.5 with three shares. Our three verdicts agree with it.
    notes: |
      Our traces count the bits that flip in registers, and add noise. A real chip also draws power in its logic, its wires and its clock, and is measured through
      an amplifier. So the heights of our peaks cannot be compared with the published ones, and we have not adjusted the model to make them alike.

      A simulation is still useful. It can be run before any chip exists, and it can say which register causes a spike. But it finds only the kinds of leakage that
      its model includes. A design that is quiet in simulation must still be measured.
  - title: From leak to key
    view: /attack?scene=key
    text: >-
      A spike in t shows that power depends on data, but not that the key can be found. Here a [[correlation attack]]
      tries. It recovers the key from the masked designs only when their masks are off.
    notes: |
      Each row on the right is one attack on one design, and plots the key bits that it has right against the number of
      traces. Guessing blindly gets about half of the 256 bits right, so a curve that stays near 128 shows a failed
      attack. The top row is last week's attack. The combinatorial design stores only whole rounds, so only a search
      over 64 key bits at once succeeds there.

      A t-test and an attack answer different questions. The test may flag a harmless leak, such as the public counter being loaded. An attack that succeeds proves real
      danger, but one that fails shows only that this attack failed. Evaluators use the test to look everywhere, and attacks to judge what it finds.
  - title: A leak at the ports
    view: /oscilloscope?design=jambu-aes-ti-bare-io&messages=1&zeros=8&run=1
    text: >-
      This is another cipher, JAMBU. Its core is masked, yet the test fails. The spikes line up with the data that goes in and
      out, because the registers at its [[ports|port]] hold that data unmasked.
    notes: |
      Diehl et al. met this fault on a real FPGA. They had masked the cipher, but kept the standard input and output
      circuits around it. Compare the spikes with the rows “Data in” and “Data out”. On the right, the one register that
      leaks at the highest spike is the input's. Press **Protected** for the repair, which masks each byte before its
      first register, and the spikes go.

      Some of what leaks here is public, such as the [[nonce]] and the ciphertext. But the plaintext passes through the
      same registers, and the test cannot tell a harmless spike from a dangerous one. So mask the whole path, and record
      the whole message, not only its rounds.
  - title: One unmasked bit
    view: /oscilloscope?design=cloc-twine-ti-branch&messages=1&zeros=1&aad=50&traces=300000&run=1
    text: >-
      The cipher CLOC chooses between two computations by one bit of its input. This masked circuit unmasks that bit to make the
      choice. With 300,000 traces, the test finds that single flip-flop.
    notes: |
      The bit is the first of the associated data (AAD), a header that the [[tag]] protects but that is not encrypted.
      It is always 0 in the fixed class, and is 1 half of the time in the random class. One flip-flop is a tiny part of
      the power, so the two histograms almost coincide, and 2,000 traces would miss it.

      Diehl et al. found this leak on an FPGA, and it went away when they held that bit the same in both classes. That
      locates the fault, but does not repair it. Press **Protected** for a circuit that computes both results on shares,
      and chooses between them with masked ANDs. As in software, a decision must never depend on a value that should
      stay hidden.
  - title: What a quiet result means
    id: your-own-traces
    view: /leakage?try=control
    text: >-
      A quiet result means “no leakage detected”, with this many traces, at this [[order]], in these samples. It never
      means “secure”. You can drop your own traces on this page to test them.
    notes: |
      A real leak's t grows with the square root of the number of traces, so a leak that is invisible at 2,000 traces
      may be plain at a million. The first order compares means. Masking only moves leakage up to higher orders, such as
      the two in the lower plots. One fixed input may also happen to behave like an average one.

      So write a verdict as the heading and the line under the plots do: what was tested, with how many traces, and what
      was not. You will write one in the final lesson.
