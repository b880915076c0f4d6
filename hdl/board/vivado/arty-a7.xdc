# Arty A7-100T.
set_property -dict {PACKAGE_PIN E3 IOSTANDARD LVCMOS33} [get_ports oscillator_i]
set_property -dict {PACKAGE_PIN C2 IOSTANDARD LVCMOS33} [get_ports button_ni]
set_property -dict {PACKAGE_PIN A9 IOSTANDARD LVCMOS33} [get_ports uart_rx_i]
set_property -dict {PACKAGE_PIN D10 IOSTANDARD LVCMOS33} [get_ports uart_tx_o]
set_property -dict {PACKAGE_PIN H5 IOSTANDARD LVCMOS33} [get_ports led_o]
# Pin 1 of Pmod JA.
set_property -dict {PACKAGE_PIN G13 IOSTANDARD LVCMOS33} [get_ports trigger_o]

set_property CFGBVS VCCO [current_design]
set_property CONFIG_VOLTAGE 3.3 [current_design]

# Vivado derives the fast clock from this, through the MMCM.
create_clock -name oscillator -period 10.000 [get_ports oscillator_i]

# Nothing outside the chip shares its clock.
set_false_path -from [get_ports {button_ni uart_rx_i}]
set_false_path -to [get_ports {uart_tx_o led_o trigger_o}]
