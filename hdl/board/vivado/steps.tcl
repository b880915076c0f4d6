# What both scripts share: the settings, and the steps of the thesis's strategies.

# The variables of settings.mk, then any pairs of a name and a value.
proc read_settings {overrides} {
    set file [open settings.mk]
    set text [string map [list \\\n " "] [read $file]]
    close $file
    foreach line [split $text \n] {
        if {[regexp {^(\w+)\s*=([^#]*)} $line -> name value]} {
            dict set settings $name [string trim $value]
        }
    }
    if {[llength $overrides] % 2 != 0} {
        error "Give each setting as a name and a value, such as: MHZ 50"
    }
    foreach {name value} $overrides {
        if {![dict exists $settings $name]} {
            error "settings.mk has no $name."
        }
        dict set settings $name $value
    }
    return $settings
}

# Synthesises, places and routes. `options` go to synth_design.
#
# The thesis takes the default strategy for unprotected designs, and Flow_RuntimeOptimized for
# masked ones. A script without a project has no strategies, so these are their directives.
proc implement {settings sources constraints top generics options} {
    create_project -in_memory -part [dict get $settings PART]
    read_verilog -sv $sources
    read_xdc $constraints
    foreach generic $generics {
        lappend options -generic $generic
    }
    lappend options -top $top -part [dict get $settings PART] -include_dirs [list [pwd]]
    lappend options {*}[dict get $settings SYNTHESIS_OPTIONS]

    set gadgets [dict get $settings GADGETS]
    if {[llength $gadgets] == 0} {
        synth_design {*}$options
        opt_design
        place_design
        phys_opt_design
        route_design
        return
    }

    lappend options -directive RuntimeOptimized -flatten_hierarchy none
    # Added to the strategy, so that no register, LUT or adder is used by two shares.
    lappend options -keep_equivalent_registers -no_lc -resource_sharing off
    synth_design {*}$options
    protect_gadgets $gadgets
    opt_design -directive RuntimeOptimized
    place_design -directive RuntimeOptimized
    route_design -directive RuntimeOptimized
}

# keep_hierarchy applies only to synthesis. DONT_TOUCH also applies to the later steps.
proc protect_gadgets {modules} {
    set gadgets 0
    foreach module $modules {
        set filter "ORIG_REF_NAME == $module || REF_NAME == $module"
        set cells [get_cells -quiet -hierarchical -filter $filter]
        if {[llength $cells] > 0} {
            set_property DONT_TOUCH true $cells
            incr gadgets [llength $cells]
        }
    }
    if {$gadgets == 0} {
        error "Synthesis kept none of the masked gadgets, so shares may have been merged."
    }
}

# The least slack in nanoseconds of the paths that get_timing_paths finds with these options.
proc worst_slack {args} {
    set paths [get_timing_paths -max_paths 1 -nworst 1 {*}$args]
    if {[llength $paths] > 0} {
        set slack [get_property SLACK [lindex $paths 0]]
        if {[string is double -strict $slack]} {
            return $slack
        }
    }
    error "No path is timed ($args): a clock is missing."
}

proc write_reports {prefix} {
    report_utilization -file ${prefix}utilisation.txt
    report_utilization -hierarchical -file ${prefix}utilisation-by-module.txt
    report_timing_summary -file ${prefix}timing.txt
}
