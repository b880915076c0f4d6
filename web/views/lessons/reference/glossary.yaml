- term: AEAD
  meaning: Short for authenticated encryption with associated data. Such a cipher encrypts a message and also makes a tag, which shows whether the message or its unencrypted header was changed. ChaCha20-Poly1305 is one.
  view: /record
- term: ARX
  meaning: Short for add, rotate and XOR, the only three operations in ChaCha20's rounds. Each works on 32-bit words, and an addition drops the carry out of the highest bit.
  view: /rounds?mode=quarter
- term: Ascon
  meaning: A small cipher that encrypts and also makes a tag, and was designed to be easy to mask. NIST standardised its family in SP 800-232. This site builds the earlier Ascon-128, version 1.2, which has the same rounds but gives other ciphertexts.
  view: /architectures/ascon
- term: Block
  meaning: A piece of keystream, 64 bytes long, that ChaCha20 makes from one state. A longer message takes several blocks, which this site numbers from 1.
  view: /rounds
- term: Cipher
  meaning: A method of scrambling a message with a key, so that only those who have the key can read it.
  view: /stream
- term: Ciphertext
  meaning: A message after it has been encrypted. To anyone without the key, it looks like random bytes.
  view: /stream?scene=encrypt&at=4
- term: Clock domain
  meaning: The registers that share one clock. An unrolled design has a slow one for its rounds and a fast one for its port.
  view: /timing/unroll-2
- term: Constant time
  meaning: Said of code whose steps, and the addresses that it reads, do not depend on any secret.
  view: /software?scene=compare&at=6
- term: Control
  meaning: An experiment whose result is known beforehand, run to check the measurement. A negative control should show no leak, and a positive control should show one.
  view: /leakage?try=unprotected,control
- term: Correlation
  meaning: A number from −1 to 1 that says how closely two quantities follow a straight line. It is 1 if they rise exactly together, −1 if one falls exactly as the other rises, and 0 if they are unrelated.
  view: /attack?scene=compare&at=4
- term: Correlation attack
  meaning: A way to find a key from power traces. The attacker predicts the power for each guess at a piece of the key, and keeps the guess that agrees best with the traces. It is also called correlation power analysis, or CPA.
  view: /attack?scene=rank&at=8
- term: Counter
  meaning: The word of the state that goes up by one for each block, so that no two blocks have the same keystream.
- term: Critical path
  meaning: The slowest route through the logic from one register to another. A clock cycle must be at least as long as this path takes, so it sets the fastest safe clock.
  view: /timing?scene=path&at=4
- term: Cross product
  meaning: In a masked AND, the product of one input's share with a different share of the other, such as x0 AND y1. The result needs it, but it brings the shares together.
  view: /masking?scene=cross&at=2
- term: Cycle
  meaning: One period of a circuit's clock. During it, the logic works out new values, and at its end all the registers store them together.
- term: Diffusion
  meaning: The spreading of a change in one input bit over the whole output. In a good cipher, about half of the output bits change.
  view: /rounds?mode=diffusion
- term: Drift
  meaning: A slow change in the level of the traces during a recording, for example as the board warms up.
  view: /leakage?try=messy&next=clean
- term: False alarm
  meaning: A test that passes its threshold by chance, although nothing leaks. The more samples are tested, the more of these there are.
  view: /oscilloscope?scene=threshold
- term: FPGA
  meaning: Short for field-programmable gate array. It is a chip whose logic and wiring can be programmed, so that it behaves as any circuit that fits. This site gives figures for several, mainly the Artix-7 and the slower ECP5.
- term: Gadget
  meaning: A small circuit that does the job of one gate, or of one bit of an adder, in a masked design. It takes the shares of its inputs, and gives shares of the result.
  view: /masking?scene=repair&at=4
- term: Glitch
  meaning: A brief, unintended value on a wire, caused by a gate's inputs arriving at different times. It draws power like any other change, and may depend on a secret even if the settled value does not.
  view: /masking?scene=repair&at=3
- term: Hamming distance
  meaning: The number of places in which two words differ. Between a register's old and new values, it is the number of bits that flip.
  view: /oscilloscope?scene=flips&at=2
- term: Hamming weight
  meaning: The number of bits of a word that are 1.
  view: /oscilloscope?scene=flips
- term: Histogram
  meaning: A chart that divides a range of values into intervals, and shows how many measurements fall into each.
  view: /leakage?try=unprotected
- term: Jitter
  meaning: Small shifts in time from one trace to the next, from an unsteady trigger or clock. The same operation then falls on different samples.
  view: /leakage?try=jitter&next=clean
- term: Key
  meaning: The secret number that a cipher takes. ChaCha20's has 256 bits, which are too many to guess.
  view: /stream?at=1
- term: Keystream
  meaning: The bytes that a stream cipher makes from its key and nonce. XOR with them both encrypts and decrypts.
  view: /stream?scene=keystream
- term: Latency
  meaning: The time that one message takes, from the first input to the last byte of output. It includes loading the key and computing the first block.
  view: /tradeoffs/length?measure=latency
- term: Leakage
  meaning: Any dependence of a device's power or running time on the data that it handles. A leak need not give away the key, but every attack through a side channel needs one.
  view: /oscilloscope?scene=classes&at=5
- term: LUT
  meaning: Short for look-up table, the smallest piece of logic in an FPGA. It can be set to compute any function of a few bits, six on the Artix-7 and four on the ECP5. A count of LUTs is a measure of area.
- term: Mask
  meaning: A random value that is XORed with a secret to hide it. It must be unpredictable, and new in every run.
  view: /masking?scene=split
- term: Masking
  meaning: A defence against attacks on a circuit's power. Each secret is split into random shares, and the circuit computes on those, so that no single wire depends on the secret.
  view: /masking
- term: Mean
  meaning: The average of some values, which is their sum divided by their number.
- term: Noise
  meaning: The random part of a measurement, which is different each time. Averaging n measurements divides it by the square root of n.
  view: /oscilloscope?scene=noise
- term: Non-completeness
  meaning: The property that each output share of a gadget is computed without at least one share of every input. Not even a glitch can then bring a whole secret together.
  view: /masking?scene=three&at=1
- term: Nonce
  meaning: Short for “number used once”. It is a public number that makes each message's keystream different, and must never be used twice with one key.
  view: /stream?scene=reuse
- term: Order
  meaning: What a t-test compares between two classes of traces. The first order compares their averages, the second their spread (variance), and the third their lopsidedness (skewness). Masking moves leakage to higher orders, where it takes more traces to find.
  view: /leakage?try=unprotected
- term: Pareto frontier
  meaning: The designs that no other design beats on one measure without being worse on the other. For area and speed, they are those where more speed always costs more area.
  view: /tradeoffs
- term: Pipeline
  meaning: Logic that is cut into stages, with a register after each. Every stage works on a different block, and at each clock edge the blocks all move on by one stage.
  view: /architectures/pipe-4?cycle=4
- term: Poly1305
  meaning: The function that computes a tag for ChaCha20's ciphertext. It takes a key that must be used only once.
  view: /record?scene=tag
- term: Port
  meaning: The wires by which data enters and leaves a circuit. Its width limits how many bits can come out in one cycle.
  view: /architectures/pipe-21?cycle=22
- term: Prefix adder
  meaning: An adder that works out its carries in a tree, by joining neighbouring groups of bits. For 32 bits it takes five levels, where a ripple-carry adder takes 31 steps.
  view: /architectures/ti-prefix-4qr?cycle=6
- term: Probe
  meaning: A model of an attacker who can watch one wire of a circuit. A gadget withstands it if, on every wire, what the attacker sees does not depend on the secrets.
  view: /masking?scene=probe
- term: Quarter round
  meaning: The function that does all of ChaCha20's mixing. It changes four words of the state with four additions, four XORs and four rotations.
  view: /rounds?mode=quarter
- term: Register
  meaning: A row of flip-flops, which hold their bits from one clock edge to the next. The schematics draw one as a thick bar.
- term: Ripple-carry adder
  meaning: An adder in which the carry passes from each bit to the next, so that every bit has to wait for the one below it.
  view: /architectures/ti-4qr?cycle=12
- term: Round
  meaning: Four quarter rounds that together change all sixteen words of the state. Odd rounds work on its columns, and even rounds on its diagonals. ChaCha20 has twenty rounds.
  view: /rounds?step=round
- term: RTL
  meaning: Short for register-transfer level. It is source code, here in the language SystemVerilog, that describes a circuit as its registers and the logic between them.
  view: /source
- term: S-box
  meaning: Short for substitution box. It is a small, fixed function that replaces a few bits with others, and cannot be built from XORs alone. Ascon's takes five bits. ChaCha20 has none, and uses addition for the same purpose.
  view: /masking?scene=sbox
- term: Sample
  meaning: One value of a trace, which is the power at one moment.
  view: /oscilloscope?scene=flips&at=9
- term: Share
  meaning: One of the two or three values into which masking splits a secret. The XOR of all the shares is the secret, but with any one missing, the others are just random bits.
  view: /masking?scene=split
- term: Side channel
  meaning: Anything besides its output by which a device gives away its data, such as power, radiation or running time.
  view: /software?scene=compare&at=3
- term: Slack
  meaning: The time to spare between a value's arrival at a register and the next clock edge. If it is negative, the clock is too fast.
  view: /timing?scene=path&at=2
- term: Slice
  meaning: A small group of logic and flip-flops in an FPGA, and the unit in which a design's area is often counted. On the Artix-7, a slice has four look-up tables (LUTs), eight flip-flops and the carry wiring for four bits.
- term: Stall
  meaning: A cycle in which a block has to wait in a pipeline, because the next stage or the output is still busy.
  view: /architectures/pipe-4?cycle=22
- term: Standard deviation
  meaning: The typical distance of some values from their average. Its square is called the variance.
  view: /oscilloscope?scene=gap&at=1
- term: Standard error
  meaning: The typical amount by which chance moves an average, or the gap between two averages. It halves when the traces are multiplied by four.
  view: /oscilloscope?scene=gap&at=2
- term: State
  meaning: The sixteen words that ChaCha20 mixes, drawn as four rows of four. They start as four constants, eight words of key, the counter, and three words of nonce.
  view: /rounds
- term: Stream cipher
  meaning: A cipher that makes a keystream from a key and a nonce, and XORs it with the message. ChaCha20 is one.
  view: /stream?scene=encrypt&at=4
- term: t-test
  meaning: A test of whether two classes of measurements have different averages. Its result, t, is the gap between the averages divided by its standard error. A t beyond ±4.5 is very unlikely to be chance. This site uses Welch's version, which lets the classes differ in spread.
  view: /oscilloscope?scene=gap&at=3
- term: Tag
  meaning: A short checksum that only those with the key can compute. It is sent with a message, and shows whether the message was changed.
  view: /record?scene=tag
- term: Threshold implementation
  meaning: A kind of masking that withstands glitches, here with three shares. Each output share of its gadgets is computed without one share of every input, their outputs are uniform, and a register follows each gadget. It is also called threshold masking, or TI.
  view: /masking?scene=adder
- term: Throughput
  meaning: The number of bits that a design encrypts in a second, on a long message. Mb/s means millions of bits a second. It is the clock rate divided by the cycles that each bit takes.
  view: /tradeoffs
- term: TLS
  meaning: Transport Layer Security, the protocol that encrypts https connections. It sends data in pieces called records.
  view: /record
- term: Trace
  meaning: A recording of a device's power during one encryption, as a row of values called samples.
  view: /oscilloscope?scene=flips&at=9
- term: TVLA
  meaning: Short for test vector leakage assessment. It records traces with one fixed input and with random inputs, and runs a t-test between the two classes at every sample. It can find leakage, but cannot rule it out.
  view: /leakage
- term: Uniformity
  meaning: The property that a gadget's output is as well masked as a freshly split value. For any given secrets, every way to share the result is equally likely.
  view: /masking?scene=uniformity
- term: Unrolling
  meaning: Building several rounds in a row, with no register between them, so that they take one cycle.
  view: /architectures/unroll-4
- term: Variance
  meaning: The square of the standard deviation. It measures how widely some values are spread around their average.
  view: /leakage?try=unprotected&plot=classes
- term: Word
  meaning: A group of 32 bits, written as eight hex digits. When a word is read from the key or written to the keystream, its lowest byte comes first.
- term: XOR
  meaning: Exclusive OR. It gives 1 where two bits differ, and 0 where they are equal. XOR with the same value twice changes nothing.
  view: /stream?scene=encrypt&at=3
