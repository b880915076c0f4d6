//! The `wasm-bindgen` command as wasm-pack calls it. The published command also has a test runner,
//! a web server and TLS, which make it several times as slow to compile.

use std::error::Error;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = pico_args::Arguments::from_env();
    if args.contains("--version") {
        println!("wasm-bindgen {}", env!("CARGO_PKG_VERSION"));
        return Ok(());
    }
    let target: String = args.value_from_str("--target")?;
    let name: String = args.value_from_str("--out-name")?;
    let folder: PathBuf = args.value_from_str("--out-dir")?;
    let typescript = args.contains("--typescript");
    // wasm-pack passes this for a crate with `dwarf-debug-info = true`. A profiler needs the names.
    let keep_names = args.contains("--keep-debug");
    let input: PathBuf = args.free_from_str()?;
    let others = args.finish();
    if target != "web" || !others.is_empty() {
        return Err(format!("not supported: --target {target} {others:?}").into());
    }

    Bindgen::new()
        .input_path(input)
        .web(true)?
        .typescript(typescript)
        .omit_default_module_path(false)
        .out_name(&name)
        .remove_name_section(!keep_names)
        .remove_producers_section(true)
        .generate(folder)?;
    Ok(())
}
