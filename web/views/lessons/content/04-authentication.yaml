version: 2
title: Detecting a changed message
summary: Change an encrypted payment without the key, and then see how a tag catches it.
outcomes:
  - Predict what flipping a bit of ciphertext does to the message.
  - Explain what a tag proves, and why an ordinary checksum would not do.
  - Name the parts of a TLS record, and say what protects each.
steps:
  - title: A TLS record
    view: /record?scene=record
    sweep: { param: at, values: [0, 1] }
    text: >-
      A browser talks to an HTTPS site through [[TLS]], which sends data in records. A record has a header, the
      [[ciphertext]] and a [[tag]]. This lesson is about why the tag is needed.
    notes: |
      The content here is an order to a bank. It is encrypted just as in the first lesson, by XOR with ChaCha20's
      [[keystream]]. One more byte, `17`, is encrypted after it, and says that this is ordinary data.

      The header is not encrypted. Its last two bytes give the length of the rest: `0023` in hex is 35, for 19 bytes of
      ciphertext and 16 of tag.

      No [[nonce]] is sent. Both ends count the records, and make each nonce from that count. So within one connection a
      nonce is never used twice.
  - title: Without the tag
    view: /record?scene=tamper&at=0
    text: >-
      Suppose that there were no tag. An eavesdropper still could not read the order. But an attacker on the network
      can do more than listen: they can change the bits that pass.
    notes: |
      Above the dashed line is what the sender does, and below it what the receiver does. While nobody interferes, the
      receiver reads exactly what was written.

      Now think of an attacker who controls a router on the way. They have no key. They do know the layout of the bank's
      orders, perhaps from being a customer themselves, so they know that the amount starts at byte 10.

      A stream cipher treats every bit separately. Bit 3 of byte 10 of the ciphertext depends on that one bit of the
      content, and on no other. Bits are numbered from 0 on the right.
  - title: Flip one bit
    view: /record?scene=tamper&at=1
    question:
      ask: Byte 10 is the digit 1, stored as 0011 0001. The attacker flips bit 3, worth 8, of its ciphertext. Which digit is read?
      answer: { of: tamperedCharacter, content: Transfer 100 euros, byte: 10, bit: 3 }
      choices: ['0', '1', '3', '8', '9']
      hints:
        - Decrypting XORs each bit with the same keystream bit as before. So a flipped bit stays flipped.
        - The digit n is stored as 0011 followed by n in binary.
      reveal: /record?scene=tamper&at=2
    text: The receiver reads {answer}, and pays 900 euros. The attacker needed no key.
    notes: |
      Flipping a bit is an XOR, and the order of XORs does not matter. So a change to the ciphertext goes straight through
      decryption into the content: `0011 0001` becomes `0011 1001`. All the other bytes are untouched, and the receiver
      has no reason for suspicion.

      Choose other bytes and bits above the picture. An attacker who knows a piece of the content can turn it into
      anything else of the same length.

      So keeping a message secret and keeping it unchanged are two different jobs, and encryption does only the first. The
      second is called authentication.
  - title: The tag
    view: /record?scene=tag
    sweep: { param: at, values: [0, 1] }
    text: >-
      [[Poly1305]] computes a 16-byte [[tag]] from the header, the ciphertext and a secret key. The receiver computes it
      again, and accepts the record only if the two tags are equal.
    notes: |
      An ordinary checksum, such as a parity bit or a CRC, catches accidents. It does not stop an attacker, who can simply
      correct the checksum to fit the changed data. A tag is a checksum that cannot be computed without a secret.

      Poly1305 reads its input as a list of large numbers. It adds each to a running total, and multiplies the total by a
      secret number. At the end it adds a second secret number.

      Those two numbers are the one-time key. They are safe for only one message, so each record takes new ones from the
      first 32 bytes of its own [[block]] 0 of keystream. The content is encrypted from block 1 on.
  - title: The attack again
    view: /record?scene=tag&at=2
    question:
      ask: The attacker flips the same single bit. How many of the 16 bytes of the receiver's tag will differ from the sender's?
      answer: { of: tagChange, content: Transfer 100 euros, byte: 10, bit: 3 }
      within: 10
      hints:
        - The changed number is multiplied by a long secret number.
        - Two unrelated bytes are equal only once in 256 times.
      reveal: /record?scene=tag&at=3
    text: '{answer} bytes differ, so the record is rejected. One differing bit would have been enough.'
    notes: |
      The flipped bit is multiplied by the secret number, so its effect spreads over the whole tag. How the tag changes
      depends on that secret. The attacker therefore cannot work out which bits of the tag to flip as well.

      They could guess, but a guess for a record of this size succeeds less than once in 10³⁰ tries. In TLS they would
      not even get a second try, because the receiver closes the connection.

      The receiver must throw a rejected record away unread. It learns that something was changed, but not what. A tag
      detects damage, and does not repair it.
  - title: The header too
    view: /record?scene=receive&sequence=2&cycle=end&flip=8
    minutes: 2
    text: >-
      Here a bit of the header was flipped. The content decrypts correctly, but the tag covers the header too, so the
      record is rejected. Press any other byte in the network row to try it.
    notes: |
      This is the same record in a simulated circuit. For now, look only at the rows “sender”, “network” and “receiver”.
      Try a byte of the header, of the ciphertext and of the tag itself. Every change is rejected.

      Data that the tag covers, but that is not encrypted, is called associated data, or AAD. A cipher that both encrypts
      and makes such a tag is an [[AEAD]], and this one is named ChaCha20-Poly1305.

      Sending an old record again fails as well. The receiver's count of records, the sequence number, has moved on, so
      it uses another nonce, and gets another one-time key.
  - title: In a circuit
    view: /record?scene=send&sequence=2
    sweep: { param: cycle, values: [1, 60, 144] }
    text: >-
      In hardware, ChaCha20 and Poly1305 work side by side. ChaCha20 first makes the one-time key. It then encrypts,
      while Poly1305 takes in the ciphertext, and the tag comes last.
    notes: |
      You need not follow every wire. The list on the left shows the phase that the circuit is in. The upper box is
      ChaCha20, with the sixteen words of its [[state]]. The lower box is Poly1305, with four multipliers. The bar above
      them is the bus, through which a processor writes the content and reads the result.

      The top line makes the nonce, by XORing the sequence number into a number that is fixed for the connection, the
      IV. A reused nonce would repeat the keystream, as in the first lesson. It would also repeat the one-time key, and
      from two tags with one key an attacker can work that key out and forge records.
