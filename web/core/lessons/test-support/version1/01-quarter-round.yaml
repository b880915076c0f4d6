title: The quarter round
summary: Twelve operations on four words are all that ChaCha20 does, over and over.
minutes: 10
steps:
  - title: Add, XOR, rotate
    view: /rounds?mode=quarter
    sweep: { param: at, values: [0, 1, 2, 3] }
    text: >-
      A [[quarter round]] stirs four 32-bit [[words|word]] in four lines. Each line adds, XORs and rotates: [[ARX]].
      Step through the first line, on the example of RFC 8439.
  - title: Your turn
    view: /rounds?mode=quarter&at=3
    question:
      ask: The second line starts by adding d to c. What does c become, in hex?
      answer: { of: quarterRound, operations: 4, word: c }
      hints:
        - Use the new d, after its rotation.
        - A carry out of the top bit is dropped.
      reveal: /rounds?mode=quarter&at=4
    text: c is now `{answer}`. Carries are ChaCha20's only non-linear part, and will be its slowest too.
  - title: The other lines
    view: /rounds?mode=quarter
    sweep: { param: at, values: [5, 6, 7, 8, 9, 10, 11, 12] }
    text: >-
      Every line needs the one before, so a quarter round is four additions in a row. The rotations, by 16, 12, 8
      and 7 bits, are only wiring.
  - title: Columns and diagonals
    view: /rounds?step=round
    sweep: { param: at, values: [0, 1, 49, 50, 51, 99] }
    text: >-
      The [[state]] is sixteen words: constants, the key, a [[counter]] and a [[nonce]]. A [[round]] is four
      quarter rounds, on its columns and its diagonals by turns.
  - title: Twenty rounds
    view: /rounds?step=round
    sweep: { param: at, values: [991, 992, 993, 994] }
    text: >-
      After twenty rounds the first state is added back, so that they cannot be undone. The sum is one [[block]] of
      [[keystream]], which is XORed with the message.
