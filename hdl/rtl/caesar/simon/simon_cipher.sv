`default_nettype none

// SIMON 96/96, with `Unrolled` of its 52 rounds in a cycle. The first of them are done at the
// starting edge, so with four it can start a block in every 13th cycle.
//
// Protected, it has three shares throughout, and draws no random bits. It is non-complete between
// registers only if `Unrolled` is 1: a second round reads two shares that together depend on all
// three.
module simon_cipher #(
    parameter int Shares   = 1,
    parameter int Unrolled = 4
) (
    input  wire logic                    clk_i,
    input  wire logic                    rst_ni,
    input  wire logic                    start_i,  // takes the key and the block, while ready
    input  wire logic [Shares-1:0][95:0] key_i,
    input  wire logic [Shares-1:0][95:0] block_i,
    output logic                         ready_o,
    output logic      [Shares-1:0][95:0] block_o   // while ready, the last result
);

  localparam int Cycles = 52 / Unrolled;
  // The first 52 bits of the specification's sequence z2, from the left.
  localparam logic [51:0] Sequence = 52'b10101111_01110000_00110100_10011000_10100001_00011111_1001;

  if (52 % Unrolled != 0) begin : gen_bad_unrolled
    $error("Unrolled must divide 52");
  end

  logic [$clog2(Cycles)-1:0] cycle_q;
  logic [Unrolled-1:0] sequence_bits;
  logic [Shares-1:0][95:0] block_q, key_q, first_block, first_key;
  logic runs;

  // JAMBU reads a key or a block as one little-endian number.
  function automatic logic [95:0] reverse_bytes(logic [95:0] bytes);
    return {<<8{bytes}};
  endfunction

  assign ready_o = cycle_q == '0;
  assign runs = start_i || !ready_o;
  assign sequence_bits = Unrolled'((Sequence << (Unrolled * cycle_q)) >> (52 - Unrolled));

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    assign first_block[share] = ready_o ? reverse_bytes(block_i[share]) : block_q[share];
    assign first_key[share] = ready_o ? reverse_bytes(key_i[share]) : key_q[share];
    assign block_o[share] = reverse_bytes(block_q[share]);
  end

  for (genvar round = 0; round < Unrolled; round++) begin : gen_round
    logic [Shares-1:0][95:0] block, key, new_block, new_key;

    if (round == 0) begin : gen_first
      assign {block, key} = {first_block, first_key};
    end else begin : gen_later
      assign {block, key} = {gen_round[round-1].new_block, gen_round[round-1].new_key};
    end

    simon_round #(
        .Shares(Shares)
    ) u_round (
        .sequence_bit_i(sequence_bits[Unrolled-1-round]),
        .block_i       (block),
        .key_i         (key),
        .block_o       (new_block),
        .key_o         (new_key)
    );
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) cycle_q <= '0;
    else if (runs) cycle_q <= cycle_q == $bits(cycle_q)'(Cycles - 1) ? '0 : cycle_q + 1'b1;
  end

  always_ff @(posedge clk_i) begin
    if (runs) block_q <= gen_round[Unrolled-1].new_block;
    if (runs) key_q <= gen_round[Unrolled-1].new_key;
  end

endmodule

`default_nettype wire
