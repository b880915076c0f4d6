version: 1
sources: [masked_and.sv, probed_and.sv]
top: probed_and
clock: clk_i
cycles: 4
inputs: { a: [a0_i, a1_i], b: [b0_i, b1_i] }
random: [random_i]
outputs: { q: [q0_o, q1_o] }
fixed: { a: '00', b: '00' }
vectors:
  - { inputs: { a: 'ff', b: 'ff' }, outputs: { q: 'ff' } }
  - { inputs: { a: 'ff', b: '00' }, outputs: { q: '00' } }
  - { inputs: { a: '00', b: 'ff' }, outputs: { q: '00' } }
  - { inputs: { a: '00', b: '00' }, outputs: { q: '00' } }
  - { inputs: { a: 'ca', b: 'a6' }, outputs: { q: '82' } }
  - { inputs: { a: '35', b: '5c' }, outputs: { q: '14' } }
  - { inputs: { a: 'f0', b: '3c' }, outputs: { q: '30' } }
  - { inputs: { a: '0f', b: '99' }, outputs: { q: '09' } }
