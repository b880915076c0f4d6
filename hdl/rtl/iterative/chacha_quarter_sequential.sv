`default_nettype none

// A quarter round on one adder and one XOR bank, each `Width` bits wide (Dani, section 3.2.1).
//
// The eight operations alternate between the two, a slice of a word each cycle, low slice first.
// The carry waits in a register between slices. A rotation is wiring, applied with the last slice
// of its XOR. `done_o` pulses 256 / Width + 3 cycles after `request_i`.
module chacha_quarter_sequential
  import chacha_pkg::*;
#(
    parameter int Width = 32
) (
    input  wire logic     clk_i,
    input  wire logic     rst_ni,
    input  wire logic     clear_i,
    input  wire logic     request_i,
    input  wire quarter_t words_i,
    output quarter_t      words_o,
    output logic          done_o
);

  if (Width != 8 && Width != 16 && Width != 32) begin : gen_bad_width
    $error("AdderWidth must be 8, 16 or 32");
  end

  localparam int Slices = 32 / Width;

  typedef enum logic [2:0] {
    Idle,
    Load,
    Operate,
    Finish,
    Done
  } phase_e;

  phase_e phase_d, phase_q;
  logic [2:0] operation_q;
  logic [1:0] slice_q;
  logic carry_q;
  word_t a_q;
  word_t b_q;
  word_t c_q;
  word_t d_q;

  logic load, operate, finish;
  assign load = phase_q == Load;
  assign operate = phase_q == Operate;
  assign finish = phase_q == Finish;

  // Operations 0 to 3 are a += b, d ^= a, c += d and b ^= c; 4 to 7 repeat them.
  logic is_xor, on_cb, second_half, last_slice;
  assign {second_half, on_cb, is_xor} = operation_q;
  assign last_slice = slice_q == 2'(Slices - 1);

  function automatic logic [Width-1:0] slice_of(word_t word, logic [1:0] index);
    logic [Width-1:0] result = word[Width-1:0];
    for (int slice = 1; slice < Slices; slice++) begin
      if (index == 2'(slice)) result = word[slice*Width+:Width];
    end
    return result;
  endfunction

  function automatic word_t with_slice(word_t word, logic [1:0] index, logic [Width-1:0] value);
    word_t result = word;
    for (int slice = 0; slice < Slices; slice++) begin
      if (Slices == 1 || index == 2'(slice)) result[slice*Width+:Width] = value;
    end
    return result;
  endfunction

  logic [Width-1:0] augend, addend, sum, xor_operand, mixed;
  logic carry;
  word_t b_mixed, d_mixed, b_rotated, d_rotated;

  // The word that an addition writes is also the one that the next XOR reads.
  assign augend = slice_of(on_cb ? c_q : a_q, slice_q);
  assign addend = slice_of(on_cb ? d_q : b_q, slice_q);
  assign xor_operand = slice_of(on_cb ? b_q : d_q, slice_q);
  assign {carry, sum} = {1'b0, augend} + {1'b0, addend} + {{Width{1'b0}}, carry_q};
  assign mixed = xor_operand ^ augend;

  assign b_mixed = with_slice(b_q, 2'(Slices - 1), mixed);
  assign d_mixed = with_slice(d_q, 2'(Slices - 1), mixed);
  assign b_rotated = second_half ? {b_mixed[24:0], b_mixed[31:25]} : {b_mixed[19:0], b_mixed[31:20]};
  assign d_rotated = second_half ? {d_mixed[23:0], d_mixed[31:24]} : {d_mixed[15:0], d_mixed[31:16]};

  always_ff @(posedge clk_i) begin
    if (load) begin
      {d_q, c_q, b_q, a_q} <= words_i;
    end else if (operate) begin
      if (!is_xor && !on_cb) a_q <= with_slice(a_q, slice_q, sum);
      if (!is_xor && on_cb) c_q <= with_slice(c_q, slice_q, sum);
      if (is_xor && !on_cb) d_q <= last_slice ? d_rotated : with_slice(d_q, slice_q, mixed);
      if (is_xor && on_cb) b_q <= last_slice ? b_rotated : with_slice(b_q, slice_q, mixed);
    end
  end

  always_comb begin : next_phase
    phase_d = phase_q;
    if (clear_i || done_o) phase_d = Idle;
    else if (request_i) phase_d = Load;
    else if (load) phase_d = Operate;
    else if (operate && last_slice && operation_q == 3'd7) phase_d = Finish;
    else if (finish) phase_d = Done;
  end

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      phase_q     <= Idle;
      operation_q <= '0;
      slice_q     <= '0;
      carry_q     <= 1'b0;
    end else begin
      phase_q <= phase_d;
      if (operate) begin
        operation_q <= operation_q + 3'(last_slice);
        slice_q     <= last_slice ? 2'd0 : slice_q + 2'd1;
        carry_q     <= carry && !is_xor && !last_slice;
      end else begin
        operation_q <= '0;
        slice_q     <= '0;
        carry_q     <= 1'b0;
      end
    end
  end

  assign words_o = {d_q, c_q, b_q, a_q};
  assign done_o  = phase_q == Done;

endmodule

`default_nettype wire
