`default_nettype none

// Products in GF(16), modulo x^4 + x + 1. Word b holds bit b of every element.
module twine_product #(
    parameter int Count = 10
) (
    input  wire logic [3:0][Count-1:0] x_i,
    input  wire logic [3:0][Count-1:0] y_i,
    output logic      [3:0][Count-1:0] z_o
);

  always_comb begin : multiply
    logic [3:0][Count-1:0] multiple;
    multiple = x_i;
    z_o = multiple & {4{y_i[0]}};
    for (int place = 1; place < 4; place++) begin
      multiple = {multiple[2:1], multiple[0] ^ multiple[3], multiple[3]};
      z_o ^= multiple & {4{y_i[place]}};
    end
  end

endmodule

`default_nettype wire
