version: 2
title: Homework on a hidden key
summary: Predict what a register gives away, then recover a key of your own from power traces and decrypt with it.
outcomes:
  - Count the toggles that make a register’s power depend on its data.
  - Recover a key from power traces, and use it.
assignment:
  traces: { design: seq32-4qr, count: 4000, noise: 2 }
steps:
  - title: Your device
    view: /architectures/seq32-4qr?zeros=64&cycle=4
    example: true
    text: >-
      A simulated chip of this design holds a key that was drawn for you alone. You will get its power
      [[traces|trace]], and recover the key. The view runs on the example key, not on yours.
    notes: |
      First come two questions on why such a chip leaks. Have paper ready for those. Nothing says whether
      an answer is right, and you can change it until you hand in.

      Your answers are kept in this browser as you type. After the last step you can check them all, and
      save the file that you hand in.
  - title: Toggles
    view: /architectures/seq32-4qr?zeros=64&cycle=4
    example: true
    minutes: 4
    question:
      ask: >-
        A [[register]] draws power for each bit that toggles, from 0 to 1 or back. One holds `{c}`, and takes `{d}` at
        the next clock edge. How many of its bits toggle?
      answer: { of: differingBits, words: ['{c}', '{d}'] }
      hints:
        - XOR the two words, and count the ones.
    text: '{answer} bits toggle. This is the Hamming distance between the two words.'
  - title: Test a guess
    view: /rounds?mode=quarter&at=1
    example: true
    minutes: 6
    question:
      ask: >-
        Register a holds `{a}`, and the chip adds a word of the key to it. If that word is `{b}`, how many bits of a
        toggle? The view shows the addition on the example.
      answer: { of: quarterToggles, operation: 1 }
      marks: 2
      hints:
        - Add the two words, dropping any carry out of the top bit. Then compare the sum with the old a.
    text: '{answer} bits toggle. An attack makes such a prediction for every guess, and keeps the guess that fits the traces.'
  - title: Recover the key
    view: /leakage
    example: true
    minutes: 10
    question:
      ask: >-
        You have 4,000 traces of your chip, each with its [[counter]] and [[nonce]]. Run a [[correlation attack]] on
        them, here or with a tool of your own. What is the key?
      answer: { of: hiddenKey }
      marks: 4
      hints:
        - Each of the key’s eight words earns an eighth of the marks. Give the bytes in the order in which the attack shows the whole key.
    text: It is `{answer}`.
  - title: Use the key
    view: /rounds?step=round&at=993&nonce={nonce}
    example: true
    minutes: 6
    question:
      ask: >-
        The chip sent the four bytes `{c}`, encrypted with the key that you found and the nonce that the view has.
        Type that key under the view’s Inputs. What were the four bytes of the message?
      answer: { of: hiddenMessage, ciphertext: '{c}' }
      marks: 3
      hints:
        - XOR each byte with the byte of [[keystream]] in the same place. The nonce is `{nonce}`.
    text: They were `{answer}`, the XOR of the ciphertext and the first four bytes of keystream.
