`default_nettype none

// The register map: turns one access at a time into a command for the core, or into its answer.
//
// A write is answered at once and then held as a command, until the core has done it. No other
// access is taken meanwhile, so the host never polls: its next access simply waits.
module chacha_aead_registers
  import chacha_pkg::*;
  import chacha_aead_pkg::*;
(
    input  wire logic        clk_i,
    input  wire logic        rst_ni,
    // An access, which `access_i` carries out.
    input  wire logic        access_i,
    input  wire logic        write_i,
    input  wire logic [11:0] address_i,
    input  wire logic [ 3:0] mask_i,
    input  wire word_t       data_i,
    output logic             ready_o,
    output logic             allowed_o,
    output word_t            data_o,
    // The core.
    output logic      [ 3:0] control_o,
    output word_t            word_o,
    output logic      [ 1:0] spare_o,
    output logic             decrypt_o,
    output block_t           expected_o,
    input  wire word_t       result_i,
    input  wire logic        done_i,
    input  wire accepts_t    accepts_i,
    input  wire phase_e      phase_i,
    input  wire logic        checked_i,
    input  wire word_t [3:0] tag_i,
    input  wire logic        authentic_i
);

  localparam logic [11:0] AtKey = 12'h000;  // eight words
  localparam logic [11:0] AtNonce = 12'h020;  // three words
  localparam logic [11:0] AtEncrypt = 12'h030;  // begins a message at the counter written
  localparam logic [11:0] AtDecrypt = 12'h034;
  localparam logic [11:0] AtAad = 12'h038;
  localparam logic [11:0] AtText = 12'h03c;  // reads give the last word's result
  localparam logic [11:0] AtTag = 12'h040;  // four words; writes give the tag to expect
  localparam logic [11:0] AtFinish = 12'h050;
  localparam logic [11:0] AtStatus = 12'h054;

  logic [3:0] control_d, control_q;
  word_t word_q, result_q;
  word_t [3:0] expected_q;
  logic [1:0] spare_d, spare_q;
  logic decrypt_q;
  logic [11:0] address;
  logic [2:0] index;
  logic at_key, at_nonce, at_tag, whole, from_first_byte, writable, readable, store, waits;

  // The mask says which bytes of the word are meant.
  assign address = address_i & ~12'd3;
  assign index = address[4:2];
  assign at_key = address[11:5] == AtKey[11:5];
  assign at_nonce = address >= AtNonce && address < AtNonce + 12'd12;
  assign at_tag = address[11:4] == AtTag[11:4];

  assign whole = mask_i == 4'b1111;
  assign from_first_byte = whole || mask_i == 4'b0111 || mask_i == 4'b0011 || mask_i == 4'b0001;
  assign spare_d = mask_i[3] ? 2'd0 : mask_i[2] ? 2'd1 : mask_i[1] ? 2'd2 : 2'd3;

  always_comb begin : writes
    {control_d, writable} = {ControlNothing, whole};
    if (at_key) control_d = ControlKey + 4'(index);
    else if (at_nonce) control_d = ControlNonce + 4'(index);
    else if (address == AtEncrypt || address == AtDecrypt) control_d = ControlCounter;
    else if (address == AtAad) {control_d, writable} = {ControlAad, from_first_byte && accepts_i.aad};
    else if (address == AtText)
      {control_d, writable} = {ControlEncrypt, from_first_byte && accepts_i.text};
    else if (address == AtFinish) {control_d, writable} = {ControlFinish, whole && accepts_i.finish};
    else if (!at_tag) writable = 1'b0;
  end

  always_comb begin : reads
    {data_o, readable} = {32'd0, 1'b1};
    if (address == AtText) data_o = result_q;
    else if (at_tag) data_o = tag_i[index[1:0]];
    else if (address == AtStatus) data_o = {25'd0, phase_i, 2'b00, authentic_i, checked_i};
    else readable = 1'b0;
  end

  assign allowed_o = write_i ? writable : readable;
  assign store = access_i && write_i && writable;
  assign waits = control_q >= ControlEncrypt;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      control_q <= ControlNothing;
      result_q  <= '0;
    end else begin
      if (store) control_q <= control_d;
      else if (done_i || !waits) control_q <= ControlNothing;
      if (done_i && control_q == ControlEncrypt) result_q <= result_i;
    end
  end

  always_ff @(posedge clk_i) begin
    if (store) {word_q, spare_q, decrypt_q} <= {data_i, spare_d, address == AtDecrypt};
    for (int word = 0; word < 4; word++) begin
      if (store && at_tag && index[1:0] == 2'(word)) expected_q[word] <= data_i;
    end
  end

  assign ready_o = control_q == ControlNothing;
  assign control_o = control_q;
  assign word_o = word_q;
  assign spare_o = spare_q;
  assign decrypt_o = decrypt_q;
  assign expected_o = expected_q;

endmodule

`default_nettype wire
