version: 1
sources: [quarter_round.sv]
top: quarter_round
clock: clk_i
reset: { port: rst_ni, active: low }
start: start_i
done: done_o
inputs: { words: [words_i] }
outputs: { result: [words_o] }
vectors:
  # RFC 8439, section 2.1.1.
  - inputs: { words: 11111111010203049b8d6f4301234567 }
    outputs: { result: ea2a92f4cb1cf8ce4581472e5881c4bb }
reference:
  cipher: quarter-round
  order: words
  fields: { text: words, output: result }
