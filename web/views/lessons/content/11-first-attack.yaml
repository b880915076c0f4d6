version: 2
title: A first attack
summary: Guess four bits of a key, test the guess against power traces, and go on to the whole key.
outcomes:
  - Predict the bits that flip in an addition, from a guess at part of the key.
  - Use correlation to choose between guesses, and say why it needs many traces.
  - Explain why attacking a key piece by piece is so much faster than trying every key.
steps:
  - title: Sixteen guesses
    view: /attack?scene=guess
    text: >-
      Nobody can try all 2²⁵⁶ keys. But a power [[trace]] shows values from inside the cipher, and some of those depend on
      only a few key bits. Four bits have just 16 possible values.
    notes: |
      From the outside, a key can only be tested whole. A guess with one wrong bit gives a [[keystream]] that looks as
      wrong as any other, so there is no way to get closer. But a power trace also shows the first round, before the key
      bits have been mixed.

      The circuit here is the sequential design with four units, one for each column of the [[state]]. It holds a key
      that we cannot read. We can make it encrypt as often as we like, each time with a random [[counter]] and
      [[nonce]], which are public. The picture numbers the key's own words from 1 to 8, and our target is the lowest
      four bits of word 8. We begin with the guess `0011`.
  - title: A guess predicts flips
    view: /attack?scene=guess&at=1
    text: >-
      Register c starts as a word of the key, and the circuit adds d to it. If we guess c's low bits, we can do that
      addition ourselves, and count the bits that would flip.
    notes: |
      Read the left side as a written addition. `0011` + `1110` is `0001`, with a carry. That carry flips the fifth bit,
      whatever its value x was, since d has a 0 there. So the guess predicts two flips among these five bits.

      The sum needs d, which by now is the nonce mixed with b. Here b is key word 4, and to keep the first example
      small, we are given it. The last steps of this lesson do without it.

      On the right is the recorded trace. Its sample in cycle 6 is 62, far more than two, because all four units add 32
      bits at once. To us, those other 123 bits are just more [[noise]].
  - title: Your prediction
    view: /attack?scene=guess&at=2
    question:
      ask: In trace 2, the low bits of d are 10101. If the low bits of c are 0011, how many of the five bits flip when d is added?
      answer: { of: predictedFlips, guess: 3, trace: 2 }
      choices: [1, 2, 3, 4, 5]
      hints:
        - Add 0101 to 0011, and compare the sum with 0011.
        - The fifth bit flips if it receives either d's fifth bit or a carry, but not both.
      reveal: /attack?scene=guess&at=3
    text: '{answer} bits flip. A guess makes a different prediction for each trace, and that is what lets us test it.'
    notes: |
      `0011` + `0101` is `1000`, so three of the low four bits flip. There is no carry out of them, and d's fifth bit is 1,
      so the fifth bit flips too.

      Choose another guess, and the count changes, because other bits of c make other carries. With `0000` there are no
      carries at all, and the flips are simply the ones of d.

      The guess predicted two flips for trace 1 and four for trace 2, and the recorded power rose from 62 to 68. That looks
      promising, but it proves nothing. The other bits and the noise move each sample by about seven units.
  - title: Plot it against the traces
    view: /attack?scene=compare
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      Sort the traces by the flips that the guess predicts. If the guess is right, each extra flip adds one unit to the
      average power, as the dashed line in the next frames shows.
    notes: |
      Each small dot is one trace. Its column is what the guess predicts, and its height is what was recorded in cycle 6.
      The dots of a column are scattered widely, since they differ in all the bits that we have not guessed.

      Those bits and the noise have nothing to do with our prediction, so they add the same to every column's average. What
      remains is the part that we did predict. As in the last lesson, an average needs many traces before it settles. The
      outer columns get the fewest, so their averages are the least reliable.
  - title: Which guess fits?
    view: /attack?scene=compare&at=4
    minutes: 2
    question:
      ask: With 20,000 traces, the averages for 0011 miss the dashed line. Try these guesses under “Your guess”. Which one follows it?
      answer: { of: bestGuess, traces: 20000 }
      choices: ['0001', '0111', '1001', '1100']
      hints:
        - Look for the steepest rise, and for the highest correlation in the heading.
      reveal: /attack?scene=rank&at=8
    text: '`{answer}` fits. It has the highest [[correlation]] of all 16 guesses, so it is our answer.'
    notes: |
      Correlation turns the plot into one number, between −1 and 1. It is 1 if all the dots lie on a rising straight line,
      and 0 if the prediction says nothing about the power. The best guess scores only 0.161, because five bits are a small
      part of all that flips. It need only beat the others.

      The wrong guesses do not score 0. Each predicts some of the flips correctly, and the runner-up, `0100`, gets all but
      the last carry right. But every wrong guess gets at least one carry wrong in half of the traces. So with enough
      traces the right guess wins, whatever the key is.
  - title: How many traces?
    view: /attack?scene=rank
    sweep: { param: at, values: [2, 3, 4, 6, 8, 9] }
    minutes: 2
    text: >-
      With few traces, chance can put a wrong guess in front. As traces are added, one guess takes the lead and keeps
      it. The last frame shows the true bits.
    notes: |
      After 100 and 200 traces the leader is our first guess, `0011`, which is wrong in every bit. The grey band shows
      how far chance can move a score, and it is wider than the gaps between the guesses. Four times the traces make it
      half as wide. Trust a leader only if it stays ahead when you record several times as many.

      Press **New key** to attack a key that nobody has seen, and find its four bits before you show them. Then choose a
      noise of 16, and see how many more traces it takes. The number of traces that an attack needs is the usual measure of
      how well a device resists it.
  - title: Piece after piece
    view: /attack?scene=pieces
    sweep: { param: at, values: [0, 1, 2, 7] }
    text: >-
      Now the attacker is given nothing. It guesses a few bits of both of a column's key words together, keeps the best
      guess, and moves on to the next bits.
    notes: |
      Before, we were given the word b, so that we could work out d. Without it, we guess the four bits of a + b that go into
      those bits of d, along with the bits of c. That makes up to 256 guesses for a piece, which is still nothing to a
      computer. This attack scores them in two cycles, the XOR into d and the addition into c.

      Carries only travel upwards. So once the low bits are known, the carry into the next piece is known too, and the same
      method works again. Nine pieces give both key words of a column. A wrong piece can spoil those above it, which is why
      the whole key needs more traces than four bits did.
  - title: The whole key
    view: /attack?scene=pieces
    sweep: { param: at, values: [9, 18, 27, 36] }
    text: >-
      The same traces give the other three columns in the same way. This is a [[correlation attack]]. Its guesses for
      the pieces add up, where trying whole keys would multiply them.
    notes: |
      The four columns of the first round do not affect each other, so each is attacked alone. In all, there are 36 pieces
      and 7,688 guesses. Trying every key would take 2²⁵⁶ guesses, a number with 78 digits.

      The attack used no weakness of ChaCha20, and never saw a byte of ciphertext. It needed only traces, public inputs and
      knowledge of the circuit. These traces are simulated, and leak exactly as the attacker assumes, so a real chip usually
      takes more. The next lesson shows how a designer can find a leak without having to invent an attack on it.
