`default_nettype none

// SILC, version 3, over one block cipher or two. Its other ports are a core's (caesar_aead.sv).
// It is linear, so it works on each share alone. Constants and lengths go to share 0.
module silc_mode
  import caesar_pkg::*;
  import caesar_cipher_pkg::*;
  import cloc_silc_pkg::*;
#(
    parameter int         Shares        = 1,
    parameter int         Cores         = 1,
    parameter logic [7:0] ParameterByte = 8'hc0  // names the block cipher and the sizes
) (
    input  wire logic                                clk_i,
    input  wire logic                                rst_ni,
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
    Aad,
    Open,  // adds the length of the associated data, and begins both chains
    Text,
    Close,  // adds the length of the text
    Tag
  } state_e;

  state_e state_d, state_q;
  block_t [Shares-1:0] chain, absorbed, closed, next_chain;
  logic [63:0] length_q;
  logic ready, is_empty, gives_text, takes, opens, steps;

  assign is_empty = in_info_i.bytes == '0;
  assign gives_text = state_q == Text && !is_empty;
  assign in_ready_o = ready && (gives_text ? out_ready_i : state_q == Aad || state_q == Text);
  assign out_valid_o = ready && (state_q == Tag || (gives_text && in_valid_i));
  assign takes = in_valid_i && in_ready_o;
  // It looks at the first block of text, since an empty one needs no keystream.
  assign opens = state_q == Open && ready && in_valid_i;
  assign steps = start_i || (takes && !is_empty) || opens || (state_q == Close && ready);

  always_comb begin : controller
    state_d = state_q;
    unique case (state_q)
      Idle: if (start_i) state_d = Aad;
      Aad: if (takes && in_info_i.last) state_d = Open;
      Open: if (opens) state_d = Text;
      Text: if (takes && in_info_i.last) state_d = Close;
      Close: if (ready) state_d = Tag;
      Tag: if (ready && out_ready_i) state_d = Idle;
      default: ;
    endcase
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) state_q <= Idle;
    else state_q <= state_d;
  end

  always_ff @(posedge clk_i) begin
    if (start_i || opens) length_q <= '0;
    else if (takes) length_q <= length_q + 64'(in_info_i.bytes);
  end

  function automatic block_t tweak_g(block_t x);
    return shift_words(x, 8, 1);
  endfunction

  for (genvar share = 0; share < Shares; share++) begin : gen_share
    assign closed[share] = tweak_g(chain[share] ^ (share == 0 ? block_t'(length_q) : '0));

    always_comb begin : choose_input
      unique case (state_q)
        Idle: next_chain[share] = block_t'({share == 0 ? ParameterByte : 8'd0, nonce_i[share]});
        Open: next_chain[share] = tweak_g(closed[share]);
        Close: next_chain[share] = closed[share];
        default: next_chain[share] = chain[share] ^ absorbed[share];
      endcase
    end
  end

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
      .in_text_i        (in_info_i.text),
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
