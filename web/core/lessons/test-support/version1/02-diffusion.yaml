title: Diffusion
summary: Flip one bit, and count how soon half of the state has changed.
minutes: 10
steps:
  - title: One bit
    view: /rounds?mode=diffusion&at=0
    text: >-
      Two [[states|state]] differ in one bit: the lowest of word 4, the key's first. [[Diffusion]] is how fast that
      difference spreads, until nobody can tell where it began.
  - title: A column round
    view: /rounds?mode=diffusion&at=0
    question:
      ask: How many of the sixteen words differ after the first round?
      answer: { of: diffusion, word: 4, bit: 0, round: 1, count: words }
      choices: [1, 4, 8, 16]
      hints:
        - Which words share a [[quarter round]] with word 4?
      reveal: /rounds?mode=diffusion&at=1
    text: The difference fills its own column of {answer} words. The other columns never saw it.
  - title: A diagonal round
    view: /rounds?mode=diffusion&at=1
    question:
      ask: How many of the 512 bits differ after the second round? Within 15% counts.
      answer: { of: diffusion, word: 4, bit: 0, round: 2, count: bits }
      within: 15
      hints:
        - Each diagonal takes one word from that column.
        - Two unrelated states differ in half their bits. This is nearly there.
      reveal: /rounds?mode=diffusion&at=2
    text: Every diagonal crosses the column, so {answer} bits differ, in all sixteen words.
  - title: The margin
    view: /rounds?mode=diffusion
    sweep: { param: at, values: [3, 4, 5, 6] }
    text: >-
      From here on the count stays near 256, as for unrelated states. Subtler patterns outlive the count, and the
      rest of the twenty rounds are the margin against them.
