channels:
  - conda-forge
  - nodefaults
dependencies:
  - rust=1.96.0
  - rust-std-wasm32-unknown-unknown=1.96.0
  - wasm-pack=0.14.0
  - yosys=0.69
  - verilator=5.052
