version: 1
sources: [serial_xor.sv]
top: serial_xor
clock: clk_i
reset: { port: rst_ni, active: low }
cycles: 16
inputs: { a: [a0_i, a1_i], d: [d0_i, d1_i] }
outputs: { result: [d0_o, d1_o] }
fixed: { a: '00000000', d: '00000000' }
vectors:
  # The first line of the quarter round in RFC 8439, section 2.1.1.
  - { inputs: { a: '12131415', d: '01234567' }, outputs: { result: '51721330' } }
