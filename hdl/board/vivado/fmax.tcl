# The thesis's search for the fastest clock (Dani, section 4), on the cipher module alone: take the
# worst slack off the period and build again, for as long as timing is met.
#
#     vivado -mode batch -source vivado/fmax.tcl
cd [file dirname [file dirname [file normalize [info script]]]]
source vivado/steps.tcl

# Both clocks rise at time 0 and are in no separate groups, so the paths between them are timed.
proc write_clocks {name period_ps ratio} {
    set file [open $name w]
    puts $file "create_clock -name fast -period [nanoseconds $period_ps] \[get_ports clk_i\]"
    if {$ratio > 1} {
        set period [nanoseconds [expr {$ratio * $period_ps}]]
        puts $file "create_clock -name slow -period $period \[get_ports clk_slow_i\]"
    }
    close $file
}

proc nanoseconds {picoseconds} {
    return [format %.3f [expr {$picoseconds / 1000.0}]]
}

proc slack_ps {from to} {
    return [expr {round(1000 * [worst_slack -setup -from [get_clocks $from] -to [get_clocks $to]])}]
}

# How much shorter the fast period could be. A path within the slow domain has `ratio` fast periods.
proc spare_ps {ratio} {
    set spare [slack_ps fast fast]
    if {$ratio > 1} {
        set slow [expr {[slack_ps slow slow] / $ratio}]
        set spare [expr {min($spare, [slack_ps fast slow], [slack_ps slow fast], $slow)}]
    }
    return $spare
}

proc search {settings} {
    set most_builds 25
    set ratio [dict get $settings CLOCK_RATIO]
    set period_ps [expr {round(1e6 / [dict get $settings MHZ])}]
    set best_ps 0
    file delete -force build/fmax
    file mkdir build/fmax
    set log [open build/fmax/search.csv w]
    fconfigure $log -buffering line
    puts $log period_ns,slack_ns

    for {set build 1} {$build <= $most_builds} {incr build} {
        write_clocks build/fmax/clocks.xdc $period_ps $ratio
        implement $settings [dict get $settings RTL] build/fmax/clocks.xdc \
            [dict get $settings CIPHER] [dict get $settings CIPHER_PARAMETERS] {-mode out_of_context}
        set spare [spare_ps $ratio]
        puts $log [nanoseconds $period_ps],[nanoseconds $spare]
        if {$spare >= 0} {
            set best_ps $period_ps
            write_reports build/fmax/
        }
        close_project
        # Until a period has been met, negative slack lengthens it.
        if {$spare == 0 || ($spare < 0 && $best_ps > 0)} {
            break
        }
        incr period_ps [expr {-$spare}]
    }
    close $log

    if {$best_ps == 0} {
        error "No period met timing in $most_builds builds. See build/fmax/search.csv."
    }
    set result [format "Fastest clock: %.1f MHz" [expr {1e6 / $best_ps}]]
    if {$ratio > 1} {
        append result [format ", with the slow clock at %.2f MHz" [expr {1e6 / $best_ps / $ratio}]]
    }
    puts "$result (measured by Vivado). Its reports are in build/fmax."
}

search [read_settings $argv]
