# Any variable of settings.mk can be given on the command line: make bitstream MHZ=30
include settings.mk

VERILATOR ?= verilator
PYTHON ?= python3
LOADER ?= openFPGALoader

BITSTREAM = build/$(DESIGN).bit
# What `chacha_board` is built with.
BOARD_PARAMETERS = Mhz=$(MHZ) Baud=$(BAUD) ArmDelayUs=$(ARM_DELAY_US) SettleDelayUs=$(SETTLE_DELAY_US)
SHARED = $(RTL) chacha_design.svh Makefile

.PHONY: help sim waves virtual-board bitstream program clean always
.DELETE_ON_ERROR:

help:
	@echo 'make sim            check the design, and print its ciphertext and cycles'
	@echo 'make waves          the same, and write build/waves.vcd'
	@echo 'make bitstream      build $(BITSTREAM) for the $(BOARD)'
	@echo 'make program        load it into the board'
	@echo 'make virtual-board  simulate the board behind a pseudo-terminal'
	$(FLOW_HELP)
	@echo 'make clean          delete build/'

# $(call need,VARIABLE,what to install) stops unless the program that VARIABLE names is there.
need = @command -v $(firstword $($1)) >/dev/null || \
	{ echo 'Cannot find $(firstword $($1)). Install $2, or give its path as $1=...' >&2; exit 1; }

# $(call verilate,top,arguments) builds $@. CURDIR lets that work under a path with spaces.
define verilate
$(call need,VERILATOR,Verilator 5 and a C++20 compiler)
@mkdir -p $(@D)
@echo 'Compiling $1 with Verilator'
@$(VERILATOR) --build -j 0 -Wno-fatal -MAKEFLAGS CURDIR=. $(VERILATOR_FLAGS) -I. \
	--top-module $1 --Mdir $(@D) -o $(@F) $2 >$(@D)/log
@touch $@
endef

INPUTS = '+KEY=$(KEY)' '+NONCE=$(NONCE)' '+COUNTER=$(COUNTER)' '+PLAINTEXT=$(PLAINTEXT)' \
	'+SEED=$(SEED)' '+RANDOMNESS=$(RANDOMNESS)' '+AAD=$(AAD)'

sim waves: %: build/%/test_bench
	@$< +verilator+quiet $(INPUTS)

build/sim/test_bench: $(SHARED) $(TEST_BENCH)
	$(call verilate,chacha_tb,--binary $(RTL) $(TEST_BENCH))

build/waves/test_bench: $(SHARED) $(TEST_BENCH)
	$(call verilate,chacha_tb,--binary --trace --timescale 1ns -DWAVES $(RTL) $(TEST_BENCH))

# Simulated time passes slowly, so its delays are short and its line is fast.
VIRTUAL_PARAMETERS = -GMhz=1 -GBaud=125000 -GArmDelayUs=200 -GSettleDelayUs=20

virtual-board: build/virtual/board
	@$<

build/virtual/board: $(SHARED) $(MEASURE) sim/virtual_board.cpp
	$(call verilate,chacha_measure,--cc --exe $(VIRTUAL_PARAMETERS) $(RTL) $(MEASURE) sim/virtual_board.cpp)

bitstream: $(BITSTREAM)
	@echo 'Built $< at $(MHZ) MHz. It meets timing.'

# Changes only when the parameters do, and so makes the bitstream stale.
build/parameters: always
	@mkdir -p build
	@echo '$(BOARD_PARAMETERS)' | cmp -s - $@ || echo '$(BOARD_PARAMETERS)' >$@

program: $(BITSTREAM)
	$(call need,LOADER,openFPGALoader)
	$(LOADER) --board $(LOADER_BOARD) $<

clean:
	rm -rf build

include $(FLOW)/flow.mk
