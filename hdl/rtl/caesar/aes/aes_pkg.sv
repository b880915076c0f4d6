// The arithmetic of AES (FIPS 197), with its field GF(2^8) also as a tower over GF(2^4) and
// GF(2^2).
//
// Each level has a normal basis, written here in AES's own bytes, high half first:
//   GF(2^2): W^2,  W, where W = 0xbc and W^2 + W = 1;
//   GF(2^4): Z^4,  Z, where Z = 0x5c and Z^2 + Z = W;
//   GF(2^8): Y^16, Y, where Y = 0xfe and Y^2 + Y = V, which is 0xec.
// No other choice of W, Z and Y with these equations has fewer ones in the linear maps below.
package aes_pkg;

  // In each cycle, for the protected S-box: 8 to reshare, and 28 to refresh.
  localparam int RandomBits = 36;

  // The first byte is the most significant, so row r of column c is `block[3-c][3-r]`.
  typedef logic [3:0][7:0] column_t;
  typedef column_t [3:0] block_t;

  // Byte n of a matrix marks the input bits whose sum is output bit n.
  typedef logic [7:0][7:0] matrix_t;
  localparam matrix_t ToTower = 64'h01_9b_4f_61_71_e7_e1_63;
  // Back from the tower, and then the linear part of the S-box's affine map.
  localparam matrix_t FromTowerAffine = 64'h41_44_28_45_4f_e9_13_1a;

  function automatic logic [7:0] transform(matrix_t matrix, logic [7:0] x);
    logic [7:0] y;
    for (int place = 0; place < 8; place++) y[place] = ^(matrix[place] & x);
    return y;
  endfunction

  function automatic logic [1:0] gf4_multiply(logic [1:0] x, logic [1:0] y);
    return (x & y) ^ {2{^x & ^y}};
  endfunction

  // This is also the inverse.
  function automatic logic [1:0] gf4_square(logic [1:0] x);
    return {x[0], x[1]};
  endfunction

  // Times W.
  function automatic logic [1:0] gf4_scale(logic [1:0] x);
    return {^x, x[1]};
  endfunction

  function automatic logic [3:0] gf16_multiply(logic [3:0] x, logic [3:0] y);
    return {gf4_multiply(x[3:2], y[3:2]), gf4_multiply(x[1:0], y[1:0])} ^
        {2{gf4_scale(gf4_multiply(x[3:2] ^ x[1:0], y[3:2] ^ y[1:0]))}};
  endfunction

  // V x^2, which is linear.
  function automatic logic [3:0] gf16_square_scale(logic [3:0] x);
    return {x[2] ^ x[0], x[3] ^ x[1], x[1], x[1] ^ x[0]};
  endfunction

  // Times 2, in AES's own basis.
  function automatic logic [7:0] xtime(logic [7:0] x);
    return {x[6:4], x[3:2] ^ {2{x[7]}}, x[1], x[0] ^ x[7], x[7]};
  endfunction

  function automatic column_t mix_column(column_t x);
    column_t pairs, doubled;
    pairs = x ^ {x[2:0], x[3]};
    for (int place = 0; place < 4; place++) doubled[place] = xtime(pairs[place]);
    return doubled ^ {x[2:0], x[3]} ^ {pairs[1:0], pairs[3:2]};
  endfunction

endpackage
