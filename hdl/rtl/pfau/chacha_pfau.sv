`default_nettype none

// Cipher module of Pfau, Reuter, Harbaum, Hofmann and Becker's three architectures (2019): the
// original ChaCha, with a 64-bit counter, behind three streams.
//
// A stream moves its payload at an edge that sees both valid and ready; until then, valid and the
// payload must hold. The first data starts the rounds, which then run ahead.
module chacha_pfau
  import chacha_pkg::*;
#(
    parameter bit Pipeline   = 1'b0,  // a block a cycle, in place of cores
    parameter bit Memory     = 1'b0,  // cores keep matrices in block RAM
    parameter int Cores      = 1,     // each takes 4 * RoundCount cycles a block
    parameter int RoundCount = 20,    // 8, 12 or 20
    parameter int Depth      = 1      // registers in each ARX cell
) (
    input  wire logic       clk_i,
    input  wire logic       rst_ni,
    // One word of the initial matrix. It waits while data is on offer.
    input  wire logic       config_valid_i,
    output logic            config_ready_o,
    input  wire logic [3:0] config_address_i,
    input  wire word_t      config_word_i,
    // A block of plaintext, or of ciphertext to decrypt.
    input  wire logic       data_valid_i,
    output logic            data_ready_o,
    input  wire state_t     data_i,
    output logic            cipher_valid_o,
    input  wire logic       cipher_ready_i,
    output state_t          cipher_o
);

  // The number of words that enter or leave the rounds at once.
  localparam int Words = Memory ? 4 : 16;

  if (RoundCount != 8 && RoundCount != 12 && RoundCount != 20) begin : gen_bad_rounds
    $error("RoundCount must be 8, 12 or 20");
  end
  if (Depth < 1) begin : gen_bad_depth
    $error("Depth must be at least 1");
  end
  if (Pipeline && (Memory || Cores != 1)) begin : gen_bad_pipeline
    $error("A Pipeline has no Memory and no Cores");
  end

  state_t starting, finishing;
  word_t [Words-1:0] entering, result;
  logic running_q;
  logic flush, advance, load, started, done, stall, finished;

  assign config_ready_o = !data_valid_i;
  assign flush = config_valid_i && config_ready_o;
  assign advance = (running_q || data_valid_i) && !stall;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) running_q <= 1'b0;
    else running_q <= data_valid_i || (running_q && !flush);
  end

  chacha_pfau_matrix u_matrix (
      .clk_i,
      .rst_ni,
      .write_i    (flush),
      .address_i  (config_address_i),
      .word_i     (config_word_i),
      .started_i  (started),
      .finished_i (finished),
      .starting_o (starting),
      .finishing_o(finishing)
  );

  if (Memory) begin : gen_columns
    chacha_pfau_feeder u_feeder (
        .clk_i,
        .rst_ni,
        .flush_i  (flush),
        .take_i   (advance && load),
        .matrix_i (starting),
        .column_o (entering),
        .started_o(started)
    );
  end else begin : gen_whole
    assign entering = starting;
    assign started  = advance && load;
  end

  if (Pipeline) begin : gen_pipeline
    assign load = 1'b1;

    chacha_pfau_pipeline #(
        .RoundCount(RoundCount),
        .Depth     (Depth)
    ) u_rounds (
        .clk_i,
        .rst_ni,
        .flush_i  (flush),
        .advance_i(advance),
        .matrix_i (entering),
        .result_o (result),
        .done_o   (done)
    );
  end else begin : gen_cores
    chacha_pfau_cores #(
        .Memory    (Memory),
        .Cores     (Cores),
        .RoundCount(RoundCount),
        .Depth     (Depth)
    ) u_rounds (
        .clk_i,
        .rst_ni,
        .flush_i  (flush),
        .advance_i(advance),
        .words_i  (entering),
        .load_o   (load),
        .result_o (result),
        .done_o   (done)
    );
  end

  chacha_pfau_finaliser #(
      .Words(Words)
  ) u_finaliser (
      .clk_i,
      .rst_ni,
      .flush_i   (flush),
      .initial_i (finishing),
      .result_i  (result),
      .done_i    (done),
      .stall_o   (stall),
      .finished_o(finished),
      .data_valid_i,
      .data_ready_o,
      .data_i,
      .cipher_valid_o,
      .cipher_ready_i,
      .cipher_o
  );

endmodule

`default_nettype wire
