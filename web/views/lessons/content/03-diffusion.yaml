version: 2
title: Diffusion
summary: Flip one bit of the key, and count how soon half of the state has changed.
outcomes:
  - Explain why a cipher should change about half of its output bits when one input bit changes.
  - Predict which words a difference reaches in a column round and in a diagonal round.
  - Say why a count of changed bits cannot show that a cipher is strong.
steps:
  - title: One bit
    view: /rounds?mode=diffusion&at=0
    text: >-
      We run ChaCha20 twice, with keys that differ in a single bit. Each filled cell is a bit in which the two
      [[states|state]] differ. [[Diffusion]] is the spreading of that difference.
    notes: |
      Suppose that a nearly right key gave a nearly right keystream. An attacker could then improve a guess one bit at a
      time, and would find a 256-bit key in a few hundred tries. The counter needs the same care: it often changes by just
      one bit from block to block, and yet the blocks must look unrelated.

      The grid has a box for each of the sixteen words, and a cell for each of a word's 32 bits. It does not show either
      state, but only where they differ. Before the first round, that is one cell: the lowest bit of word 4, which is the
      first word of the key.
  - title: A column round
    view: /rounds?mode=diffusion&at=0
    question:
      ask: The first round works on columns. How many of the sixteen words differ after it?
      answer: { of: diffusion, word: 4, bit: 0, round: 1, count: words }
      choices: [1, 4, 8, 16]
      hints:
        - Which words share a [[quarter round]] with word 4?
      reveal: /rounds?mode=diffusion&at=1
    text: The difference fills its own column of {answer} words. The other three columns have not met it yet.
    notes: |
      Word 4 goes into a quarter round with words 0, 8 and 12. Every addition and XOR there copies the difference into
      another word, every rotation moves it to another place, and a carry may lengthen it. One differing bit has become 35.

      The other three quarter rounds had exactly the same inputs in both runs, so they gave exactly the same outputs. Any
      number of column rounds would leave those twelve words alike.
  - title: A diagonal round
    view: /rounds?mode=diffusion&at=1
    question:
      ask: The second round works on diagonals. How many of the 512 bits differ after it? Within 15% counts as right.
      answer: { of: diffusion, word: 4, bit: 0, round: 2, count: bits }
      within: 15
      hints:
        - Each diagonal takes one word from that column.
        - Two unrelated states differ in half of their bits. This is nearly there.
      reveal: /rounds?mode=diffusion&at=2
    text: Every diagonal crosses the first column, so {answer} bits differ, and all sixteen words are affected.
    notes: |
      Each of the four quarter rounds now starts with one word that already differs in several bits, and spreads those over
      its other three words. After only two rounds, no word is left alike.

      The aim is half of the bits, and not all of them. Two unrelated bits are equal half of the time, so two unrelated
      states differ in about 256 of their 512 bits. If all 512 differed, one state would just be the other inverted, which
      is as predictable as no change at all.
  - title: The margin
    view: /rounds?mode=diffusion
    sweep: { param: at, values: [3, 4, 5, 6] }
    text: >-
      From here on, the count stays near 256, as it would for two unrelated states. Subtler patterns last some rounds
      longer, and the rest of the twenty rounds are a safety margin against them.
    notes: |
      The curve wanders a little above and below 256, just as the number of heads does in 512 tosses of a coin. The grey
      band is the range over all 512 bits that we could have flipped.

      So why not stop after four rounds? A count is a weak test. People who try to break ciphers look for much smaller
      effects, such as one particular output bit that differs slightly more than half of the time, over billions of
      inputs. Published attacks of that kind reach about seven rounds, and even those are far too slow to run.
      ChaCha20's other thirteen rounds leave room for attacks that nobody has found yet.
  - title: Try other bits
    view: /rounds?mode=diffusion&at=2
    minutes: 4
    text: >-
      Flip a bit of another word, with the two menus above the grid. Try words 0, 4, 8 and 12, which make up the first
      column. From which of them does a difference spread most slowly?
    notes: |
      In a column round, these four words are the a, b, c and d of one quarter round. For bit 0, the counts after round
      2 are 205, 219, 132 and 153. Word c is the slowest. It first enters in the quarter round's second line, so a
      difference in it passes through the fewest operations. Word b is the fastest, because the first line adds it to a,
      and the second line uses it again.

      Then try other bits of one word. The count varies with the carries that each happens to cause, but no position is
      slow for long, since the rotations soon move it. Whichever bit you choose, step on to round 4, and about half of
      the state differs.
