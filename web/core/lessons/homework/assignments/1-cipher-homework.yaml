version: 2
title: Homework on the cipher
summary: Lay out a key, work a quarter round by hand, encrypt a byte, and read a message whose nonce was reused.
outcomes:
  - Work through a quarter round by hand.
  - Encrypt with a keystream, and show what a reused nonce gives away.
assignment:
  values:
    - { name: keyWord, from: 5, to: 7 }
    - { name: place, from: 5, to: 16 }
    - { name: flipWord, from: 5, to: 11 }
    - { name: flipBit, from: 1, to: 12 }
steps:
  - title: Your inputs
    view: /rounds?mode=quarter&at=0
    example: true
    text: >-
      You have a key, a [[nonce]] and four [[words|word]] of your own, so a classmate’s answers will not do.
      Nothing says whether an answer is right, and you can change it until you hand in.
    notes: |
      Have paper ready. Some questions leave the view on the example from the lessons, so that you can
      follow the method there and then repeat it with your own numbers. The others say that the view has
      your key.

      Your answers are kept in this browser as you type. After the last step you can check them all, and
      save the file that you hand in.
  - title: The key in the state
    view: /rounds?at=0
    example: true
    minutes: 3
    question:
      ask: >-
        The view lays out the example key, 00 01 02 and so on. Another key starts with the bytes `{a} {b} {c} {d}`.
        With that key, what is word {keyWord} of the first [[state]], counting from 0?
      # Not the student's key, whose words later frames show.
      answer: { of: stateWord, round: 0, word: '{keyWord}', key: '{a}{b}{c}{d}{a}{b}{c}{d}' }
      hints:
        - Words 4 to 11 hold the key, four bytes in each. Compare word 4 in the view with the bytes 00 01 02 03.
    text: It is `{answer}`. Each word takes four bytes of the key, with the first as its lowest.
  - title: The first line
    view: /rounds?mode=quarter&at=3
    example: true
    minutes: 6
    question:
      ask: >-
        The view shows the first line of a [[quarter round]] on the example. Your words are a = `{a}`, b = `{b}`,
        c = `{c}` and d = `{d}`. What is your d after the first line?
      answer: { of: quarterRound, operations: 3, word: d }
      marks: 2
      hints:
        - Add b to a, and drop any carry out of the top bit. XOR the sum into d. Then rotate d left by 16 bits.
    text: It is `{answer}`, the XOR of d and a + b with its halves exchanged.
  - title: The second line
    view: /rounds?mode=quarter&at=6
    example: true
    minutes: 6
    question:
      ask: Go on with the second line, from your new d, b = `{b}` and c = `{c}`. What is your b after it?
      answer: { of: quarterRound, operations: 6, word: b }
      marks: 2
      hints:
        - A rotation by 12 bits moves three hex digits from the left end to the right.
    text: It is `{answer}`, the XOR of b and c + d, rotated left by 12 bits.
  - title: One flipped bit
    view: /rounds?mode=diffusion&at=0
    minutes: 2
    question:
      ask: >-
        The view now has your key and nonce. Set it to flip bit {flipBit} of word {flipWord}, and measure the
        [[diffusion]]. How many bits differ after round 2?
      answer: { of: diffusion, word: '{flipWord}', bit: '{flipBit}', round: 2, count: bits }
    text: '{answer} bits differ. Two unrelated states would differ in about 256.'
  - title: Encrypt a byte
    view: /rounds?step=round&at=993
    minutes: 5
    question:
      ask: >-
        The view shows your [[keystream]]. Encrypt the message `MEET-AT-THE-GATE` with it. What is byte {place} of the
        ciphertext, counting from 1?
      answer: { of: ciphertextByte, message: MEET-AT-THE-GATE, byte: '{place}' }
      marks: 2
      hints:
        - In ASCII, and in hex, A is 41, E is 45, G is 47, H is 48, M is 4d, T is 54 and the hyphen is 2d.
    text: It is `{answer}`, the XOR of that byte of the message and the same byte of keystream.
  - title: A reused nonce
    view: /rounds?step=round&at=994
    example: true
    minutes: 5
    question:
      ask: >-
        Someone encrypts two messages of four bytes with one key and one nonce. You see the ciphertexts `{a}` and
        `{b}`, and learn that the first message was `{c}`. What was the second?
      answer: { of: xor, words: ['{a}', '{b}', '{c}'] }
      marks: 2
      hints:
        - You do not need the key. What do the first message and its ciphertext tell you?
    text: It was `{answer}`. The first message and its ciphertext give the keystream, which decrypts the second.
