# Builds the bitstream and its reports, in build/.
#
#     vivado -mode batch -source vivado/bitstream.tcl -tclargs MHZ 50
cd [file dirname [file dirname [file normalize [info script]]]]
source vivado/steps.tcl

proc build_bitstream {settings} {
    set mhz [dict get $settings MHZ]
    set ratio [dict get $settings CLOCK_RATIO]
    set bitstream build/[dict get $settings DESIGN].bit
    file mkdir build
    file delete $bitstream

    set constraints [dict get $settings CONSTRAINTS]
    if {$ratio > 1} {
        # One pulse of the fast clock in every `ratio`. As a generated clock it is related to that
        # one, so the paths between them are timed.
        set file [open build/slow_clock.xdc w]
        puts $file "create_generated_clock -name slow -source \[get_pins u_clocks/u_mmcm/CLKOUT1\]\
            -edges {1 2 [expr {2 * $ratio + 1}]} \[get_pins u_clocks/u_slow/O\]"
        close $file
        lappend constraints build/slow_clock.xdc
    }

    foreach {parameter name} {Mhz MHZ Baud BAUD ArmDelayUs ARM_DELAY_US SettleDelayUs SETTLE_DELAY_US} {
        lappend generics $parameter=[dict get $settings $name]
    }
    set sources [concat [dict get $settings RTL] [dict get $settings MEASURE] [dict get $settings BOARD_TOP]]
    implement $settings $sources $constraints chacha_board $generics {}
    write_reports build/
    write_checkpoint -force build/routed.dcp

    # Vivado itself would write a bitstream that fails timing.
    set setup [worst_slack -setup]
    set hold [worst_slack -hold]
    puts "Worst slack at $mhz MHz: setup $setup ns, hold $hold ns (measured by Vivado)"
    if {$setup < 0 || $hold < 0} {
        error "Timing is not met at $mhz MHz, so there is no bitstream.\
            See build/timing.txt, and try a lower MHZ that divides 1200."
    }
    write_bitstream -force $bitstream
}

build_bitstream [read_settings $argv]
