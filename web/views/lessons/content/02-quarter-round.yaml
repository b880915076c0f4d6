version: 2
title: The quarter round
summary: See how ChaCha20 makes its keystream, by repeating twelve simple operations.
outcomes:
  - Compute an addition, an XOR and a rotation of 32-bit words by hand.
  - Say what the sixteen words of the state hold, and how a round mixes them.
  - Explain why the input state is added back after the last round.
steps:
  - title: Add, XOR, rotate
    view: /rounds?mode=quarter
    sweep: { param: at, values: [0, 1, 2, 3] }
    text: >-
      The [[quarter round]] mixes four 32-bit [[words|word]], called a, b, c and d. Each of its four lines does an
      addition, an XOR and a rotation ([[ARX]]). Step through the first line.
    notes: |
      The last lesson took the [[keystream]] for granted. All of it comes from this one small function. The code on the
      left and the circuit on the right say the same thing, and each press of **Next** does one operation and shows its
      bits underneath. Words are written as eight hex digits. These four are the example in RFC 8439, the standard that
      defines ChaCha20.

      `a += b` adds two words and keeps the lowest 32 bits. `d ^= a` XORs them bit by bit. `d <<<= 16` rotates d to
      the left by 16 places: the bits that leave at the top come back at the bottom. Four bits make a hex digit, so this
      rotation swaps the two halves of the word.
  - title: Your turn
    view: /rounds?mode=quarter&at=3
    question:
      ask: The second line starts by adding d to c. What does c become, in hex?
      answer: { of: quarterRound, operations: 4, word: c }
      hints:
        - Use the new d, after its rotation.
        - Add digit by digit from the right, and carry whenever a sum reaches sixteen.
      reveal: /rounds?mode=quarter&at=4
    text: c is now `{answer}`. The red arrows over the bits are carries, by which a low bit can change a higher one.
    notes: |
      The sum is `9b8d6f43` + `51721330`. Only one pair of hex digits overflows: f + 3 is eighteen, so 2 is written
      and 1 is carried.

      Carries matter more than they seem to. With only XORs and rotations, each output bit would be the XOR of some input
      bits, and an attacker could solve for the key as one solves simultaneous equations. A carry is made with AND gates,
      which spoil those equations. So additions are called the non-linear part of the cipher. Later lessons show that they
      are also the slowest part of its circuit, and the hardest part to protect.
  - title: XOR and rotate
    view: /rounds?mode=quarter&at=5
    question:
      ask: After an XOR with c, b is `edfd8177`. Next, it is rotated left by 12 bits. What does b become, in hex?
      answer: { of: quarterRound, operations: 6, word: b }
      hints:
        - Twelve bits are three hex digits.
        - Take the three digits on the left, and put them on the right.
      reveal: /rounds?mode=quarter&at=6
    text: b is now `{answer}`. Its highest bits have become its lowest.
    notes: |
      A carry only ever moves towards the top of a word. Without rotations, the highest bit of the key could never affect
      the lowest bit of any word. The rotation brings the high bits round to the bottom, where the next addition can
      carry them upwards again.

      In a circuit, a rotation by a fixed amount needs no gates at all. Each wire is simply connected to a different place.
      An XOR needs one gate for each bit, and all 32 work at the same time. Only an addition has to wait for anything,
      namely its carries.
  - title: The other lines
    view: /rounds?mode=quarter
    sweep: { param: at, values: [7, 8, 9, 10, 11, 12] }
    text: >-
      Lines 3 and 4 repeat the first two, with rotations by 8 and 7 bits. Every line needs a result of the line before,
      so the four additions must happen one after another.
    notes: |
      Follow the wires from left to right. Each word is changed twice, and by the end each of the four outputs depends on
      all four inputs. The results, `ea2a92f4`, `cb1cf8ce`, `4581472e` and `5881c4bb`, are the ones that RFC 8439 prints.

      Notice that no operation throws information away. A rotation is undone by rotating back, an XOR by the same XOR,
      and an addition by a subtraction. So anyone who knows all four outputs can run a quarter round backwards. The last
      step of this lesson comes back to that.
  - title: The state
    view: /rounds?step=round&at=0
    text: >-
      ChaCha20 works on a [[state]] of sixteen words. It starts as four constants, eight words of secret key, a
      [[counter]] and three words of [[nonce]].
    notes: |
      The state is drawn as four rows of four words, 512 bits in all. The top row is the same for everybody. The next
      two rows are the 256-bit key, which is the only secret here. The bottom row is public: the counter, and then the
      nonce, which is different for each message. The words are numbered from 0 to 15.

      One state gives one [[block]] of keystream, which is 64 bytes. For the next 64 bytes, the cipher starts again with the
      counter one higher. No block needs the result of another, so a circuit can work on several at once. Week 2 makes
      use of that.
  - title: Columns and diagonals
    view: /rounds?step=round
    sweep: { param: at, values: [1, 49, 50, 51, 99] }
    text: >-
      A [[round]] is four quarter rounds, which together cover the state. Odd rounds work on its four columns, and even
      rounds on its four diagonals.
    notes: |
      Words with the same colour go through one quarter round together, as its a, b, c and d. The four quarter rounds of
      a round share no words, so they can be done in any order, or all at once. That is why each is called a quarter of
      a round.

      If every round used columns, the four columns would never meet, and an attacker could study each of them alone. So
      the second round takes diagonals, each of which has one word from every column. The strip at the bottom shows the
      two kinds taking turns. There are twenty rounds, which is the 20 in the cipher's name.
  - title: Twenty rounds
    view: /rounds?step=round
    sweep: { param: at, values: [991, 992, 993, 994] }
    text: >-
      After twenty rounds, the input state is added to the result, so that nobody can run the rounds backwards. The sum
      is one [[block]] of [[keystream]], which is XORed with the message.
    notes: |
      An attacker who knows part of a message can XOR it with the ciphertext, and so learn the keystream. If that were
      simply the state after round 20, they could undo the rounds one by one and read the key from the first state. The
      final addition prevents this. To remove it, they would have to subtract the input state, which contains the key.

      The sixteen sums are then written out as 64 bytes, with each word's lowest byte first. That is the whole cipher: a
      block takes 80 quarter rounds and 16 more additions.
