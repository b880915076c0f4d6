// How a test bench reads its settings and files, and writes bytes.
package chacha_text_pkg;

  typedef logic [7:0] bytes_t[$];

  function automatic string to_hex(bytes_t bytes);
    string text = "";
    foreach (bytes[place]) text = {text, $sformatf("%02x", bytes[place])};
    return text;
  endfunction

  // White space is skipped. `name` is for error messages.
  function automatic bytes_t from_hex(string name, string text);
    bytes_t bytes;
    int digits = 0;
    logic [3:0] high = '0;
    for (int place = 0; place < text.len(); place++) begin
      logic [7:0] character = text[place];
      logic [3:0] digit = character[3:0] + (character > "9" ? 4'd9 : 4'd0);
      if (character inside {["0" : "9"], ["a" : "f"], ["A" : "F"]}) begin
        if (digits % 2 == 1) bytes.push_back({high, digit});
        high = digit;
        digits++;
      end else if (!(character inside {8'h09, 8'h0a, 8'h0d, " "})) begin
        $fatal(1, "%s has a character that is not hex, after %0d digits", name, digits);
      end
    end
    if (digits % 2 == 1) $fatal(1, "%s has %0d hex digits; a byte needs two", name, digits);
    return bytes;
  endfunction

  function automatic string setting(string name);
    string text;
    if (!$value$plusargs({name, "=%s"}, text)) $fatal(1, "%s is not set", name);
    return text;
  endfunction

  function automatic bytes_t sized_setting(string name, int length);
    bytes_t bytes = from_hex(name, setting(name));
    if (bytes.size() != length) begin
      $fatal(1, "%s has %0d bytes; it needs %0d", name, bytes.size(), length);
    end
    return bytes;
  endfunction

  function automatic logic [63:0] number_setting(string name, logic [63:0] maximum);
    string text = setting(name);
    logic [67:0] value = '0;
    bit sound = text.len() > 0;
    for (int place = 0; sound && place < text.len(); place++) begin
      value = 10 * value + 68'(text[place]) - 68'("0");
      sound = text[place] inside {["0" : "9"]} && value <= 68'(maximum);
    end
    if (!sound) $fatal(1, "%s is '%s'; it needs a whole number from 0 to %0d", name, text, maximum);
    return value[63:0];
  endfunction

  function automatic bytes_t hex_file(string name);
    string text = "";
    string line;
    int file = $fopen(name, "r");
    if (file == 0) $fatal(1, "Cannot read %s", name);
    while ($fgets(line, file) != 0) text = {text, line};
    $fclose(file);
    // Some editors start a file with a byte-order mark.
    if (text.substr(0, 2) == "\357\273\277") text = text.substr(3, text.len() - 1);
    return from_hex(name, text);
  endfunction

  function automatic void show_ciphertext(bytes_t ciphertext);
    $display("Ciphertext  %s", ciphertext.size() == 0 ? "(empty)" : to_hex(ciphertext));
  endfunction

endpackage
