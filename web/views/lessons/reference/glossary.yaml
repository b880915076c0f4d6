- term: AEAD
  meaning: Authenticated encryption with associated data. Besides the ciphertext it gives a tag, which fails to match if anything was altered. ChaCha20-Poly1305 is one.
  view: /record
- term: ARX
  meaning: Addition modulo 2³², rotation and XOR, the only three operations in ChaCha20's rounds.
  view: /rounds?mode=quarter
- term: Block
  meaning: The 64 bytes of keystream that one state gives. This lab numbers a message's blocks from 1.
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
- term: Correlation
  meaning: A number from −1 to 1 that says how closely two quantities follow a straight line together. It is 0 if one says nothing about the other.
  view: /attack?scene=compare&at=4
- term: Correlation attack
  meaning: Predicts the power for each guess at a piece of the key, and takes the guess that correlates best with the traces. Also called CPA.
  view: /attack?scene=rank&at=8
- term: Counter
  meaning: The word of the state that goes up by one for each block, so that no two blocks have the same keystream.
- term: Critical path
  meaning: The slowest way through the logic from one register to another. A cycle can be no shorter.
  view: /timing?scene=path&at=4
- term: Cross product
  meaning: In a masked AND, the product of one input's share with a different share of the other, such as x0 AND y1. The result needs it, but it brings the shares together.
  view: /masking?scene=cross&at=2
- term: Cycle
  meaning: One period of the clock. At its closing edge, all registers take their new values together.
- term: Diffusion
  meaning: The spreading of a change in one input bit over the whole output.
  view: /rounds?mode=diffusion
- term: Drift
  meaning: A slow change in the level of the traces during a recording, for example as the board warms up.
  view: /leakage?try=messy&next=clean
- term: False alarm
  meaning: A test that passes its threshold by chance, although nothing leaks. The more samples are tested, the more of these there are.
  view: /oscilloscope?scene=threshold
- term: FPGA
  meaning: A chip of look-up tables, flip-flops and switchable wires, which a bitstream turns into a given circuit.
- term: Gadget
  meaning: A small circuit that computes on shares, and stands in for one gate or one bit of an adder.
  view: /masking?scene=repair&at=4
- term: Glitch
  meaning: A passing change on a wire, while its inputs arrive at different times. It draws power like any other, and may depend on several shares.
  view: /masking?scene=repair&at=3
- term: Hamming distance
  meaning: The number of places in which two words differ. Between a register's old and new values, it is the number of bits that flip.
  view: /oscilloscope?scene=flips&at=2
- term: Hamming weight
  meaning: The number of bits of a word that are 1.
  view: /oscilloscope?scene=flips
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
  meaning: The time from the first input to the last byte of the result.
  view: /tradeoffs/length?measure=latency
- term: LUT
  meaning: A look-up table, which an FPGA sets to any function of a few bits. It has six inputs on the Artix-7, and four on the ECP5.
- term: Mask
  meaning: A random value that is XORed with a secret to hide it. It must be unpredictable, and new in every run.
  view: /masking?scene=split
- term: Masking
  meaning: Computing on random shares of each secret in place of the secret itself.
  view: /masking
- term: Noise
  meaning: The random part of a measurement, which is different each time. Averaging n measurements divides it by the square root of n.
  view: /oscilloscope?scene=noise
- term: Non-completeness
  meaning: Each output share of a gadget is computed without at least one share of every input. Not even a glitch can then bring a whole secret together.
  view: /masking?scene=three&at=1
- term: Nonce
  meaning: A public number that makes each message's keystream different. It must never be used twice with one key.
  view: /stream?scene=reuse
- term: Order
  meaning: Which statistic a test compares. The first order is the mean, the second the variance, and the third the skewness. Masking moves leakage to higher orders, which take more traces to find.
- term: Pareto frontier
  meaning: The designs for which no other is as good on both axes and better on one.
  view: /tradeoffs
- term: Pipeline
  meaning: Logic cut into stages by registers, with a different block in each stage.
  view: /architectures/pipe-4?cycle=4
- term: Poly1305
  meaning: The function that computes a tag for ChaCha20's ciphertext. It takes a key that must be used only once.
  view: /record?scene=tag
- term: Prefix adder
  meaning: An adder that finds its carries with a tree, in five levels for 32 bits, where a ripple-carry adder takes 31 steps.
  view: /architectures/ti-prefix-4qr?cycle=6
- term: Probe
  meaning: An imagined needle on one wire. A gadget is first-order secure if what any one probe sees is independent of the secrets.
  view: /masking?scene=probe
- term: Quarter round
  meaning: Four additions, four XORs and four rotations, on four words of the state.
  view: /rounds?mode=quarter
- term: Register
  meaning: A row of flip-flops, which hold their bits from one clock edge to the next. The schematics draw one as a thick bar.
- term: Round
  meaning: Four quarter rounds that cover the state. Odd rounds take its columns, and even ones its diagonals.
  view: /rounds?step=round
- term: RTL
  meaning: Register-transfer level. Source code, here in SystemVerilog, that names a circuit's registers and the logic between them.
  view: /source
- term: Share
  meaning: One of several values whose XOR is a secret. With any one missing, the others are random.
  view: /masking?scene=split
- term: Side channel
  meaning: Anything besides its output by which a device gives away its data, such as power, radiation or running time.
  view: /software?scene=compare&at=3
- term: Slack
  meaning: The time to spare between a value's arrival at a register and the next clock edge. If it is negative, the clock is too fast.
  view: /timing?scene=path&at=2
- term: Slice
  meaning: The unit of area on Xilinx's 7-series FPGAs. It has four LUTs, eight flip-flops and four bits of carry chain.
- term: Stall
  meaning: A cycle in which a block cannot move on, because what comes next is not ready for it.
- term: Standard deviation
  meaning: The typical distance of some values from their average. Its square is called the variance.
  view: /oscilloscope?scene=gap&at=1
- term: Standard error
  meaning: The typical amount by which chance moves an average, or the gap between two averages. It halves when the traces are multiplied by four.
  view: /oscilloscope?scene=gap&at=2
- term: State
  meaning: ChaCha20's sixteen words, as a 4×4 matrix. It starts as four constants, eight words of key, the counter, and three words of nonce.
  view: /rounds
- term: Stream cipher
  meaning: A cipher that makes a keystream from a key and a nonce, and XORs it with the message. ChaCha20 is one.
  view: /stream?scene=encrypt&at=4
- term: t-test
  meaning: Welch's t is the difference between two classes' means, divided by its standard error. Beyond ±4.5 it is unlikely to be chance.
  view: /leakage?try=unprotected,control
- term: Tag
  meaning: A short checksum that only those with the key can compute. It is sent with a message, and shows whether the message was changed.
  view: /record?scene=tag
- term: Threshold implementation
  meaning: Masking whose gadgets are correct, non-complete and uniform, with registers between them, so that it withstands glitches. Also called TI.
  view: /masking?scene=adder
- term: Throughput
  meaning: Bits encrypted a second on a long message. It is 8 times the clock rate, divided by the cycles per byte.
  view: /tradeoffs
- term: TLS
  meaning: Transport Layer Security, the protocol that encrypts https connections. It sends data in pieces called records.
  view: /record
- term: Trace
  meaning: A device's power, sampled through one encryption.
  view: /oscilloscope?scene=flips&at=9
- term: TVLA
  meaning: Test vector leakage assessment. A t-test at every sample, between traces of a fixed input and traces of random ones. It can find leakage, but cannot rule it out.
  view: /leakage
- term: Uniformity
  meaning: For any given secrets, every valid sharing of a gadget's output is equally likely.
  view: /masking?scene=uniformity
- term: Unrolling
  meaning: Building several rounds in a row, with no register between them, so that they take one cycle.
  view: /architectures/unroll-4
- term: Word
  meaning: 32 bits, shown as eight hex digits. In the key and the keystream, its lowest byte comes first.
- term: XOR
  meaning: Exclusive OR. It gives 1 where two bits differ, and 0 where they are equal. XOR with the same value twice changes nothing.
  view: /stream?scene=encrypt&at=3
