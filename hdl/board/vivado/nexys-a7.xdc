# Nexys A7-100T.
set_property -dict {PACKAGE_PIN E3 IOSTANDARD LVCMOS33} [get_ports oscillator_i]
set_property -dict {PACKAGE_PIN C12 IOSTANDARD LVCMOS33} [get_ports button_ni]
set_property -dict {PACKAGE_PIN C4 IOSTANDARD LVCMOS33} [get_ports uart_rx_i]
set_property -dict {PACKAGE_PIN D4 IOSTANDARD LVCMOS33} [get_ports uart_tx_o]
set_property -dict {PACKAGE_PIN H17 IOSTANDARD LVCMOS33} [get_ports led_o]
# Pin 1 of Pmod JA.
set_property -dict {PACKAGE_PIN C17 IOSTANDARD LVCMOS33} [get_ports trigger_o]

set_property CFGBVS VCCO [current_design]
set_property CONFIG_VOLTAGE 3.3 [current_design]

# Vivado derives the fast clock from this, through the MMCM.
create_clock -name oscillator -period 10.000 [get_ports oscillator_i]

# Nothing outside the chip shares its clock.
set_false_path -from [get_ports {button_ni uart_rx_i}]
set_false_path -to [get_ports {uart_tx_o led_o trigger_o}]
