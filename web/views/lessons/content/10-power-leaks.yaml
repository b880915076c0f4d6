version: 2
title: Why power leaks
summary: Count the bits that flip in a circuit, and find that number in the power that it draws.
outcomes:
  - Explain why the power that a circuit draws depends on its data.
  - Compute a Hamming weight and a Hamming distance.
  - Explain why averaging many traces removes noise, but not a leak.
steps:
  - title: A flip costs energy
    view: /oscilloscope?scene=flips
    text: >-
      A circuit draws power whenever a stored bit flips. Whoever can measure that power learns something about the
      data. Such an unintended output is called a [[side channel]].
    notes: |
      Every wire in a chip is a small capacitor. Changing a bit charges or discharges some of them, which takes a pulse
      of current from the supply. A bit that keeps its value takes almost none. An attacker who holds the device, such as
      a bank card, can put a resistor in its supply line and watch those pulses on an oscilloscope.

      This is the sequential design of week 2, with a single 32-bit unit. It does one operation of a [[quarter round]]
      in each [[cycle]], so only one word changes at a time. The rows show [[register]] a before and after the first
      addition. Four of its bits flip. The circuit also counts its own steps, which flips one more bit. So the bar below
      is five units high.
  - title: Hamming weight
    view: /oscilloscope?scene=flips&hide=1
    question:
      ask: Leave the flips aside for now. A word's Hamming weight is the number of its bits that are 1. What is the Hamming weight of “a after”?
      answer: { of: flips, cycle: 4, count: weight }
      hints:
        - Count the ones in each group of four bits, and add up the eight counts.
      reveal: /oscilloscope?scene=flips
    text: Its [[Hamming weight]] is {answer}, yet only 4 bits flipped. In this circuit, the power follows the flips and not the ones.
    notes: |
      The Hamming weight says something about a word without saying which word it is. A random word of 32 bits has a
      weight of 16 on average, and is seldom more than six away from that.

      Some circuits do leak the weight. In many small processors, a bus is reset to all zeros or all ones before each value
      is put on it. The number of wires that then change is given by the value's weight. A register is different, because
      it goes straight from its old value to its new one. To predict its power, you need both values.
  - title: Hamming distance
    view: /oscilloscope?scene=flips&at=3
    question:
      ask: Two cycles later, register c takes a new value. In how many places do the rows “c before” and “c after” differ?
      answer: { of: flips, cycle: 6, count: distance }
      hints:
        - Compare the two rows in groups of four bits.
        - A 1 that becomes 0 counts just as a 0 that becomes 1 does.
      reveal: /oscilloscope?scene=flips&at=4
    text: They differ in {answer} places. That is their [[Hamming distance]], and you can find it in the bar of cycle 6.
    notes: |
      The row “flipped” is the XOR of the two rows above it, because XOR gives 1 exactly where two bits differ. So the
      Hamming distance between two words is the Hamming weight of their XOR. With the one flip in the step counter, the bar
      is 15 + 1 = 16 units high.

      Taking a cycle's power to be the Hamming distance of all the registers is called the Hamming distance model. It is
      the usual first model of a hardware circuit, and this site's simulator uses it. Notice that the old value of c was a
      word of the key, so this bar depends on the secret.
  - title: Predict the power
    view: /oscilloscope?scene=flips&at=5&hide=1
    question:
      ask: In cycle 7, register b changes, and the step counter flips three bits. How high will the bar of cycle 7 be?
      answer: { of: flips, cycle: 7, count: power }
      hints:
        - Find the Hamming distance between the two rows.
        - Add the step counter's three flips.
      reveal: /oscilloscope?scene=flips&at=5
    text: It is {answer} units high. Whoever knows the data can predict the power, and that lets an attacker test a guess.
    notes: |
      Fifteen bits of b flip, and three bits of the step counter. You have just predicted a circuit's power from its data.

      An attacker wants to go the other way, from the power to the data. One bar is not enough for that, since hundreds of
      millions of 32-bit patterns have fifteen ones. But the attacker can guess a part of the key, predict the power as you
      did, and see whether the prediction comes true. The next lesson does exactly that, with the addition in cycle 6.
  - title: A trace
    view: /oscilloscope?scene=flips
    sweep: { param: at, values: [6, 7, 8, 9] }
    text: >-
      The power in one cycle after another is called a [[trace]], and each value in it is a sample. These eight samples
      are the first quarter round of an encryption.
    notes: |
      Step through the other four operations, and check that each bar is the sum written above it. The whole trace goes on
      for about a thousand cycles, through all twenty rounds.

      The grey parts are the same in every encryption, because the step counter always counts in the same way. They show
      what the circuit is doing, which helps an attacker to find the right cycle, but they say nothing about the key. The
      other parts depend on the data. The eight samples are 5, 18, 16, 18, 20, 15, 19 and 21. Keep them in mind for the
      next step.
  - title: Other data, another trace
    view: /oscilloscope?scene=flips&at=9&counter=5000
    minutes: 2
    text: >-
      The same circuit and key, with the block [[counter]] changed from 1 to 5,000. Seven of the eight bars have changed. Power
      that depends on the data is called leakage.
    notes: |
      Cycle 4 is as high as before. It adds a constant to a word of the key, and neither has changed. The counter enters in
      cycle 5, as the old value of d, and from there on the words are different.

      Open **Inputs**, change the first digits of the key, and watch the trace change again. Nothing is wrong with the
      cipher: its output still gives nothing away. But the mathematics that protects the key assumes that nobody sees the
      values in between, and the trace shows a little of every one of them.
  - title: Noise
    view: /oscilloscope?scene=noise
    sweep: { param: at, values: [0, 1] }
    text: >-
      A real measurement also picks up [[noise]]. Measure the same encryption twice, and you get two different traces.
      One trace no longer tells you how many bits flipped.
    notes: |
      The bars are the first trace again, and the dots are what an oscilloscope would report. The row under the cycle
      numbers gives the difference between them. Noise comes from the amplifier, from the power supply, and from everything
      else on the chip that is switching at the same time.

      The simulator adds a random number to each sample. Its typical size, called the [[standard deviation]], is 4 here.
      About two samples in three are off by no more than that. The differences between the bars are of about the same size,
      so in a single trace the noise hides them well.
  - title: Averaging
    view: /oscilloscope?scene=noise
    sweep: { param: at, values: [2, 3] }
    text: >-
      Noise is new in every measurement, while the flips stay the same. So an average of many measurements comes close to
      the true count. Noise slows an attacker down, but does not stop one.
    notes: |
      Noise is as often negative as positive, so much of it cancels in a sum. What is left in an average of n measurements
      is the noise divided by the square root of n. With 100 measurements, noise of 4 shrinks to about 0.4, and you can
      almost read the flips again.

      Choose a noise of 16. That is four times as much, so it takes sixteen times as many measurements to see as clearly.
      A device can encrypt thousands of times a second, so that is seldom an obstacle.

      All these traces are simulated. In a real chip, some bits cost more than others, and the logic between the registers
      draws power too. The principle is the same.
