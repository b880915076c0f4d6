version: 2
title: Timing leaks in software
summary: A program can compute the right result, and still give away a secret by how long it takes.
outcomes:
  - Explain what a side channel is.
  - Work out how many tries find a tag, if its comparison stops early.
  - Recognise code whose branches or addresses depend on a secret.
  - Say what constant-time code does, and what it does not hide.
steps:
  - title: Checking a tag
    view: /software?scene=compare&at=0
    text: >-
      A receiver has to compare two [[tags|tag]]. The obvious program goes through them byte by byte, and stops at the
      first difference. Its verdict is always correct.
    notes: |
      In the last lesson, a changed message was rejected because the attacker could not compute its tag. A tag has 16
      bytes, or 128 bits, so guessing it blindly is hopeless.

      Here the upper row is the tag that the receiver has computed for the changed message. The row below is the
      attacker's guess. Its very first byte is wrong, so the program makes one comparison and stops. Most library functions
      for comparing strings work like this, since it saves time.

      We assume a receiver that lets the attacker try the same message again and again. TLS does not, but many devices
      that check a command or a software update do.
  - title: How long does it take?
    view: /software?scene=compare&at=1
    question:
      ask: The first three bytes of this guess are right, and the fourth is wrong. How many comparisons does the program make?
      answer: { of: tagComparisons, method: stop-early, right: 3 }
      hints:
        - It has to compare a byte to find out that it is wrong.
      reveal: /software?scene=compare&at=2
    text: It makes {answer}. The reply is the same as before, but it comes later.
    notes: |
      The chart shows the comparisons for every number of right bytes. Each comparison takes a little time, so an
      attacker with a clock can tell how many bytes at the start of a guess were right. The programmer never meant to
      reveal that.

      Information that escapes in such a way, beside a program's intended output, is a [[side channel]]. Nothing is wrong
      with ChaCha20 or Poly1305 here. The weakness is in how one line was written.

      One comparison takes only nanoseconds, and other delays vary by much more. But those delays are random, so they
      average out when the attacker repeats each guess many times. This view leaves them out.
  - title: One byte at a time
    view: /software?scene=compare&at=3
    text: >-
      The attacker tries all 256 values of the first byte, and times each. The slowest is the right one. The running
      time is a [[side channel]]: it tells what the reply does not.
    notes: |
      The chart has one dot for each value of the first byte. For 255 of them, the program stops after one comparison. For
      `a8` it goes on to the second byte, and so makes two. Every one of these guesses was rejected, and yet the attacker now
      knows a byte of the tag.

      A long secret is safe only as long as it has to be guessed all at once. A side channel lets an attacker test a small
      piece of it separately. You will meet the same idea in week 3, where a key is found a few bits at a time from the
      power that a chip draws.
  - title: The whole tag
    view: /software?scene=compare&at=4
    question:
      ask: The attacker goes on, and tries all 256 values of each of the 16 bytes in turn. How many tries is that in all?
      answer: { of: tagTries }
      hints:
        - A byte that has been found is kept, and never tried again.
        - So the tries for the bytes are added together, and not multiplied.
      reveal: /software?scene=compare&at=5
    text: Only {answer} tries, and the changed message is accepted.
    notes: |
      Without the side channel, the 16 bytes must all be right together. That makes 256 × 256 × … × 256 possibilities,
      which is 2¹²⁸, a number with 39 digits. With it, the work is 256 + 256 + … + 256.

      At a thousand tries a second, that takes about four seconds. Even if each try has to be repeated a thousand times to
      average out other delays, it takes little more than an hour. The last byte needs no timing, since the right value is the one
      that the receiver accepts.

      The attacker has still not found the key. They have forged a tag without it.
  - title: Constant time
    view: /software?scene=compare&at=6
    text: >-
      This program always looks at all 16 bytes, and decides only at the end. Its work does not depend on the secret, so
      it is said to run in [[constant time]].
    notes: |
      The XOR of two bytes is zero only if they are equal. The program ORs all sixteen XORs into d, so d is zero only if
      the whole tag is right. There is no decision inside the loop, and the chart is flat.

      That gives the first rule for code that handles secrets: never let a secret decide which instructions run.
      Cryptographic libraries provide a comparison like this one. Use theirs, because a compiler may turn your own back into
      one that stops early.

      ChaCha20 follows the rule by its nature. It does the same additions, XORs and rotations for every key.
  - title: A branch on each secret bit
    view: /software?scene=scalar
    sweep: { param: at, values: [2, 3, 4] }
    text: >-
      A digital signature needs a multiplication by a secret number. The method on the left adds only when a bit of the
      secret is 1. Anyone who can time its steps reads the secret.
    notes: |
      A digital signature proves who sent a message. Making one involves multiplying a public value P by a secret of 256
      bits, called the scalar. P is a point on a curve, but all that matters here is that points can be doubled and added,
      and that both take time.

      Look at the left half. This method, double-and-add, is long multiplication in binary: for each bit, double the
      total (D), and if the bit is 1, add P (A). For the bits 101, the total goes P, 2P, then 4P + P = 5P.

      The row “reveals” is worked out from the pattern of D and A alone. It equals the secret in the row “scalar”, bit
      for bit.
  - title: The same work for every digit
    view: /software?scene=scalar
    sweep: { param: at, values: [5, 6, 7] }
    text: >-
      The window method, on the right, takes four bits at once, and always adds one multiple of P from a table. Its
      steps are the same for every secret.
    notes: |
      Each group of four bits is called a digit, and has a value from 0 to 15. The program first makes a table of 0P, P, 2P
      and so on up to 15P. For each digit, it doubles the total four times, and then adds that digit's entry.

      Compare the two rows of additions. On the left they come and go with the secret. On the right there is exactly one for
      each digit, so the row marked “reveals” has only question marks. Both halves still reach the same total, Q, which
      is shown at the bottom.
  - title: A tempting shortcut
    view: /software?scene=scalar&at=8&method=skip-zero
    question:
      ask: A programmer has made the window method leave out any addition that changes nothing. How many will it make for the next digit, 0000?
      answer: { of: digitAdditions, method: skip-zero, digit: 8 }
      choices: ['0', '1', '4']
      hints:
        - The table's entry for this digit is 0P.
      reveal: /software?scene=scalar&at=9&method=skip-zero
    text: It makes {answer}. The gap in the additions tells an attacker four bits of the secret.
    notes: |
      Adding zero is useless work, so leaving it out looks like an improvement. The result is still correct for every
      input, and no ordinary test would object. But once more the secret decides which instructions run, and “reveals”
      now shows every digit that is zero.

      That is only one digit in sixteen. Yet a few known bits from each of many signatures can be enough to work out the
      signing key.

      Choose **Constant-time look-up** in the menu above the picture. It makes the useless addition on purpose, and the gap
      closes.
  - title: Addresses leak too
    view: /software?scene=scalar&at=4&method=direct
    text: >-
      This version reads only the table entry that it needs. Its steps are always the same, but the address that it
      reads is the secret digit. On most processors, the time of a read depends on its address.
    notes: |
      A processor keeps recently used memory in a small, fast store, the cache. Reading from there is much quicker. Another
      program on the same computer can time its own reads, and so learn which addresses this one used. Counting steps cannot
      show that leak, which is why “reveals” still has only question marks.

      So the second rule is: never let a secret decide which address is read. The safe version reads all sixteen entries,
      and keeps one. ChaCha20 has no tables at all.

      [[Constant time]] closes only one side channel. A circuit that always takes the same number of cycles still draws
      power that depends on its data. Week 2 builds such circuits, and week 3 attacks them.
