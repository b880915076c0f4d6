`default_nettype none

// CLOC, version 3, over one block cipher or two. Its other ports are a core's (caesar_aead.sv).
// All but cloc_first_bit is linear, and works on each share alone. Constants go to share 0.
module cloc_mode
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
  import cloc_silc_pkg::*;
#(
    parameter int         Shares        = 1,
    parameter int         Cores         = 1,
    parameter logic [7:0] ParameterByte = 8'hc0,  // names the block cipher and the sizes
    parameter bit         Branches      = 1'b0
) (
    input  wire logic                                clk_i,
    input  wire logic                                rst_ni,
    input  wire logic [BlockBits/4-1:0]              random_i,  // read only with two shares
    input  wire logic                                start_i,
    input  wire logic                                decrypt_i,
    input  wire logic [Shares-1:0][8*NonceBytes-1:0] nonce_i,
    input  wire block_t [Shares-1:0]                 in_block_i,
    input  wire block_info_t                         in_info_i,
    input  wire logic                                in_valid_i,
    output logic                                     in_ready_o,
    output block_t      [Shares-1:0]                 out_block_o,
    output logic                                     out_valid_o,
    input  wire logic                                out_ready_i,
    output logic        [ Cores-1:0]                 cipher_start_o,
    output block_t      [ Cores-1:0][Shares-1:0]     cipher_block_o,
    input  wire logic   [ Cores-1:0]                 cipher_ready_i,
    input  wire block_t [ Cores-1:0][Shares-1:0]     cipher_block_i
);

  typedef enum logic [2:0] {
    Idle,
    First,  // the first block of associated data
    Choose,  // whether its encryption takes the tweak h, a quarter of it in each cycle
    Aad,
    Open,  // adds the nonce, and begins both chains
    Text,
    Tag
  } state_e;

  state_e state_d, state_q;
  logic [1:0] quarter_q;
  logic aad_ended_q, aad_full_q;
  logic ready, is_empty, is_full, chooses, takes, opens, steps;

  assign is_empty = in_info_i.bytes == '0;
  assign is_full = in_info_i.bytes == 5'(BlockBytes);
  assign out_valid_o = ready && (state_q == Tag || (state_q == Text && in_valid_i));
  assign chooses = state_q == Choose && ready;
  assign takes = in_valid_i && in_ready_o;
  // It looks at the first block of text, and takes it at once if it is empty.
  assign opens = state_q == Open && ready && in_valid_i;
  assign steps = takes || opens;

  always_comb begin : accept
    unique case (state_q)
      First, Aad: in_ready_o = ready;
      Open: in_ready_o = ready && is_empty;
      Text: in_ready_o = ready && out_ready_i;
      default: in_ready_o = 1'b0;
    endcase
  end

  always_comb begin : controller
    state_d = state_q;
    unique case (state_q)
      Idle: if (start_i) state_d = First;
      First: if (takes) state_d = Choose;
      Choose: if (chooses && quarter_q == 2'd3) state_d = aad_ended_q ? Open : Aad;
      Aad: if (takes && in_info_i.last) state_d = Open;
      Open: if (opens) state_d = is_empty ? Tag : Text;
      Text: if (takes && in_info_i.last) state_d = Tag;
      Tag: if (ready && out_ready_i) state_d = Idle;
      default: ;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      state_q     <= Idle;
      quarter_q   <= '0;
      aad_ended_q <= 1'b0;
      aad_full_q  <= 1'b0;
    end else begin
      state_q <= state_d;
      if (chooses) quarter_q <= quarter_q + 2'd1;
      if (takes && !in_info_i.text) {aad_ended_q, aad_full_q} <= {in_info_i.last, is_full};
    end
  end

  block_t [Shares-1:0] chain, tweaked, absorbed, closed, next_chain;
  logic [Shares-1:0] first_bit;
  logic closes_full;

  assign closes_full = state_q == Open ? aad_full_q : is_full;

  // The tweaks f1, f2, g1 and g2 are 8, 1, 2 and 1 of these shifts.
  function automatic block_t tweak(block_t x, int shifts);
    return shift_words(x, BlockBits / 4, shifts);
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    localparam block_t One = block_t'(share == 0) << (BlockBits - 1);
    localparam logic [7:0] Before = share == 0 ? ParameterByte : '0;
    block_t padded, padded_nonce, sum;

    assign padded = absorbed[share] ^ (One >> {in_info_i.bytes, 3'd0});
    assign padded_nonce = {Before, nonce_i[share], One[BlockBits-1:8*NonceBytes+8]};
    assign first_bit[share] = padded[BlockBits-1];
    assign sum = tweaked[share] ^ (state_q == Open ? padded_nonce : padded);
    assign closed[share] = closes_full ? tweak(sum, 8) : tweak(sum, 1);

    always_comb begin : choose_input
      unique case (state_q)
        First: next_chain[share] = {1'b0, padded[BlockBits-2:0]};
        Open: next_chain[share] = is_empty ? tweak(closed[share], 2) : tweak(closed[share], 1);
        Text: next_chain[share] = in_info_i.last ? closed[share] : sum;
        default: next_chain[share] = sum;
      endcase
    end
  end

  cloc_first_bit #(
      .Shares  (Shares),
      .Branches(Branches)
  ) u_first_bit (
      .clk_i,
      .random_i,
      .take_i   (steps && state_q == First),
      .bit_i    (first_bit),
      .choose_i (chooses),
      .quarter_i(quarter_q),
      .forget_i (steps && state_q != First),
      .block_i  (chain),
      .block_o  (tweaked)
  );

  cloc_silc_chains #(
      .Shares(Shares),
      .Cores (Cores)
  ) u_chains (
      .clk_i,
      .rst_ni,
      .ready_o          (ready),
      .step_i           (steps),
      .chain_i          (next_chain),
      .chain_o          (chain),
      .first_keystream_i(state_q == Open && !is_empty),
      .next_keystream_i (state_q == Text && !in_info_i.last),
      .initial_i        (closed),
      .decrypt_i,
      .in_block_i,
      .in_bytes_i       (in_info_i.bytes),
      .in_text_i        (state_q == Text),
      .absorbed_o       (absorbed),
      .gives_tag_i      (state_q == Tag),
      .out_block_o,
      .cipher_start_o,
      .cipher_block_o,
      .cipher_ready_i,
      .cipher_block_i
  );

endmodule

`default_nettype wire
