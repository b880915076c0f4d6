version: 2
title: What a stream cipher does
summary: Start from nothing, encrypt a message, and see what one reused number gives away.
outcomes:
  - Say what a cipher protects, and what has to be kept secret.
  - Encrypt and decrypt a byte by hand with a keystream.
  - Read one message from another when both were sent with the same nonce.
  - Explain why a fresh nonce prevents that.
steps:
  - title: What a cipher is for
    view: /stream?scene=purpose
    sweep: { param: at, values: [0, 1, 2, 3] }
    text: >-
      Anyone on a network can read what passes. A [[cipher]] uses a secret [[key]] to turn a message into
      [[ciphertext]], which only someone with the same key can turn back.
    notes: |
      A message on the internet passes through radio links and computers that belong to other people. We assume the
      worst: an eavesdropper sees every bit that is sent.

      Turning the message into ciphertext is called encrypting, and turning it back is decrypting. The method is no
      secret. The cipher of this course, ChaCha20, is published, and the eavesdropper knows exactly how it works. Only the
      key is secret. It is a random number of 256 bits, so there are about 10⁷⁷ possible keys, far too many to try.

      How the sender and the receiver come to share a key is a subject of its own. Here they already have one. You can
      type your own message above the picture.
  - title: The keystream
    view: /stream?scene=keystream
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      ChaCha20 takes the key and a public number, the [[nonce]], and makes as many random-looking bytes as are needed.
      These bytes are the [[keystream]].
    notes: |
      Each box is one byte, which is eight bits, written as two hex digits. The next lesson shows how ChaCha20 computes
      them. Notice that the message is not one of its inputs.

      Two things matter. First, the same key and nonce always give the same keystream, so the receiver can make a copy
      without it ever being sent. Second, to anyone without the key, the keystream cannot be told from random bytes. Even
      someone who has seen a long piece of it cannot predict the next byte, or work out the key.

      Nonce is short for “number used once”. It is sent openly beside the ciphertext, and a different nonce gives an
      unrelated keystream.
  - title: Encrypt one byte
    view: /stream?scene=encrypt&at=2
    question:
      ask: Each byte of the message is XORed with a byte of keystream. What is 0110 0101 XOR 1111 0001, in bits or in hex?
      answer: { of: ciphertextByte, message: Meet at the old mill, byte: 2 }
      hints:
        - Work one column at a time. Write 1 where the two bits differ, and 0 where they are equal.
        - The four bits on the left become 1001, which is 9 in hex.
      reveal: /stream?scene=encrypt&at=3
    text: The ciphertext byte is `{answer}` in hex. [[XOR]] flipped a bit wherever the keystream has a 1.
    notes: |
      The message's second byte is the letter e, which a computer stores as `0110 0101`. Think of the keystream as a list
      of instructions, one for each bit: 1 means “flip it”, and 0 means “leave it”.

      The eavesdropper sees `1001 0100`, but does not know which bits were flipped. Any byte at all could have given this
      ciphertext, with a suitable byte of keystream, and all keystream bytes look equally likely. So the ciphertext says
      nothing about the letter.

      Move the slider **Show byte** to try other bytes. Bytes 2 and 3 are both e, yet their ciphertexts differ, because
      each has its own byte of keystream. A cipher that works in this way is a [[stream cipher]].
  - title: Decrypting
    view: /stream?scene=decrypt
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      The receiver XORs the [[ciphertext]] with the same [[keystream]]. Every flipped bit flips back, and the message
      returns. With a wrong key, the result is rubbish.
    notes: |
      A bit that is flipped twice is as it was. So (message XOR keystream) XOR keystream is the message, and one circuit
      can both encrypt and decrypt.

      In the last frame, the key is wrong in just one of its 256 bits. The result is not a nearly right message. It is as
      meaningless as with any other wrong key. That matters, because an attacker who tries keys gets no hint of coming
      close, and so cannot find the key a piece at a time.

      The ciphertext is exactly as long as the message. A stream cipher hides what was said, but not how much was said.
  - title: The same nonce twice
    view: /stream?scene=reuse&at=0
    text: >-
      Now the sender makes a mistake, and encrypts a second message with the same key and the same [[nonce]]. Both
      messages are XORed with the same keystream.
    notes: |
      Compare the two rows of keystream: they are equal, byte for byte. Each ciphertext alone still looks random, and the
      receiver can decrypt both, so nothing seems to be wrong.

      But look at the first byte of the two ciphertexts. It is `5d` in both, because both messages start with M. The same
      happens at bytes 8 and 16, where both messages have a space. The eavesdropper can already see where the messages
      agree.

      The mistake is easy to make. A device may count its nonces from zero again after a restart, or two devices with the
      same key may each start at zero.
  - title: Two ciphertexts together
    id: the-keystream-cancels
    view: /stream?scene=reuse&at=1
    question:
      ask: In byte 2, the messages have e (hex 65) and y (hex 79). What is the XOR of the two ciphertexts there, in hex?
      answer:
        { of: ciphertextXor, first: Meet at the old mill, second: My door code is 7305, byte: 2 }
      hints:
        - Both ciphertext bytes contain the same keystream byte. What does XOR with the same byte twice do?
        - You do not need the keystream. Work out 0110 0101 XOR 0111 1001.
      reveal: /stream?scene=reuse&at=2
    text: It is `{answer}`, which is also 65 XOR 79. The keystream has cancelled out.
    notes: |
      Write A for message 1, B for message 2, and K for the keystream. The ciphertexts are A XOR K and B XOR K. The
      order of XORs does not matter, so the XOR of the two ciphertexts is A XOR B XOR K XOR K. Anything XORed with
      itself is zero, which leaves A XOR B.

      The two marked rows are therefore equal. The eavesdropper computed the upper one from what was overheard, and it
      does not depend on the key at all. Press **Key** and draw another: both ciphertexts change, and their XOR stays the
      same. A longer key or a better cipher would not help.
  - title: Guess one, read the other
    view: /stream?scene=guess
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      The eavesdropper guesses a common word, and XORs it in at each place in turn. Where one message really has that
      word, a piece of the other message appears.
    notes: |
      The top row equals the XOR of the two messages. If you XOR it with a piece of message 1, that piece cancels, and
      the same piece of message 2 is left. The eavesdropper knows neither, but can guess: most English contains “the”
      with a space on each side.

      At a wrong place, the result is a jumble of characters. At byte 8 it reads “code”, which is unlikely to be chance. The
      two messages at the bottom are there for you to check the result. The eavesdropper never sees them.

      Real messages are often easier than this, because they start with fixed headers that anyone can look up.
  - title: Read the rest
    view: /stream?scene=guess&at=2
    minutes: 4
    text: >-
      Your turn. Type a longer guess and slide it along. Use what each result tells you to guess more of the other
      message, until you reach the door code.
    notes: |
      Cover the two bottom rows, and work as the eavesdropper would. You have found “code” in one message, so perhaps
      “is” comes next. Replace the whole guess, with its spaces, by `code is` and one space, and slide it to byte 9. The
      result now shows more of message 1.

      It reads “the old”, and four bytes are left. Make those words your guess, still at byte 9, and try a few
      four-letter nouns after them. Most give nonsense, but “mill” and “hill” each give four digits. That leaves very
      few codes to try at the door.

      You have moved back and forth between the two messages, and read more than half of each. You never found the key,
      and never needed it.
  - title: A fresh nonce
    view: /stream?scene=fresh
    sweep: { param: at, values: [0, 1, 2] }
    text: >-
      With a new [[nonce]] for each message, the keystreams are unrelated and nothing cancels. Never use a nonce twice
      with the same key.
    notes: |
      The key and both messages are as before. Only the second nonce has changed, by 1. The XOR of the ciphertexts now
      contains the XOR of two different keystreams, which looks as random as either of them. Even someone who knows all of
      the first message learns nothing about the second.

      A nonce need not be secret or random. It only has to be new, so a counter that never goes back will do.

      All of this rests on the keystream being unpredictable without the key. The next two lessons show how ChaCha20
      achieves that, with nothing but additions, XORs and rotations.
