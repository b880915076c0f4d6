version: 1
sources: [slow_quarter.sv, timed_quarter.sv]
top: timed_quarter
clock: clk_i
reset: { port: rst_ni, active: low }
start: start_i
done: done_o
inputs: { words: [words_i] }
outputs: { result: [words_o] }
reference:
  cipher: quarter-round
  order: words
  fields: { text: words, output: result }
