//! Tells the crate about its target and its profile, and writes the C header into `OUT_DIR`.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-check-cfg=cfg(vectors, debug_with_std)");
    if has_vectors() {
        println!("cargo::rustc-cfg=vectors");
    }
    if is_debug_build() && (has_cfg("UNIX") || has_cfg("WINDOWS")) {
        println!("cargo::rustc-cfg=debug_with_std");
    }
    // Without the standard library nothing asks for libSystem, which has `memcpy` on Apple's systems.
    if cfg!(feature = "panic-handler") && is_set_to("CARGO_CFG_TARGET_VENDOR", "apple") {
        println!("cargo::rustc-link-lib=System");
    }
    #[cfg(feature = "capi")]
    header::write();
}

fn is_set_to(variable: &str, value: &str) -> bool {
    env::var(variable).is_ok_and(|found| found == value)
}

fn has_cfg(name: &str) -> bool {
    env::var_os(format!("CARGO_CFG_{name}")).is_some()
}

fn is_debug_build() -> bool {
    is_set_to("PROFILE", "debug") || is_set_to("OPT_LEVEL", "0")
}

fn has_vectors() -> bool {
    let needed = match env::var("CARGO_CFG_TARGET_ARCH").as_deref() {
        Ok("x86_64") => "sse2",
        Ok("aarch64") => "neon",
        Ok("wasm32") => "simd128",
        _ => return false,
    };
    env::var("CARGO_CFG_TARGET_FEATURE").is_ok_and(|list| list.split(',').any(|f| f == needed))
}

#[cfg(feature = "capi")]
mod header {
    use std::path::{Path, PathBuf};
    use std::{env, fs};

    const CONFIG: &str = "include/cbindgen.toml";
    /// The C layer, and the plain structs that it shares with Rust.
    const SOURCES: [&str; 4] =
        ["src/cell.rs", "src/engine/stats.rs", "src/engine/trace.rs", "src/ffi/mod.rs"];

    pub fn write() {
        for path in SOURCES.into_iter().chain([CONFIG, "src/ffi"]) {
            println!("cargo::rerun-if-changed={path}");
        }
        let config = cbindgen::Config::from_file(CONFIG).expect("the configuration is valid");
        let Some(text) = generate(config.clone()) else { return };
        let text = fill_in_version(lift_macros(&text));
        let out_dir = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
        fs::write(out_dir.join("tryback.h"), text).expect("OUT_DIR is writable");
        if cfg!(feature = "cffi") {
            write_for_cffi(config, &out_dir);
        }
    }

    fn generate(config: cbindgen::Config) -> Option<String> {
        let builder = SOURCES.into_iter().fold(cbindgen::Builder::new(), |b, s| b.with_src(s));
        // The compiler reports a syntax error better than cbindgen does.
        let warn = |error: &_| println!("cargo::warning=no header: {error}");
        let mut text = Vec::new();
        builder.with_config(config).generate().inspect_err(warn).ok()?.write(&mut text);
        Some(String::from_utf8(text).expect("Rust source is UTF-8"))
    }

    /// Writes the declarations without the preprocessor lines that cffi rejects, where maturin looks
    /// for them. Otherwise it gives the whole crate to cbindgen, which fails on generic types.
    fn write_for_cffi(mut config: cbindgen::Config, out_dir: &Path) {
        (config.include_guard, config.after_includes) = (None, None);
        (config.cpp_compat, config.sys_includes) = (false, Vec::new());
        // OUT_DIR is `TARGET_DIR/[TRIPLE/]PROFILE/build/PACKAGE/out`.
        let triple = env::var("TARGET").expect("Cargo sets TARGET");
        let target_dir = out_dir.ancestors().skip(4).find(|folder| !folder.ends_with(&triple));
        let path = target_dir.expect("OUT_DIR is in the target folder").join("header.h");
        fs::write(path, generate(config).unwrap_or_default()).expect("that folder is writable");
    }

    /// Replaces each `@CARGO_PKG_VERSION...@` from the configuration with that variable's value.
    fn fill_in_version(header: String) -> String {
        ["", "_MAJOR", "_MINOR", "_PATCH"].into_iter().fold(header, |text, part| {
            let name = format!("CARGO_PKG_VERSION{part}");
            text.replace(&format!("@{name}@"), &env::var(name).expect("Cargo sets it"))
        })
    }

    /// Moves each `#define` that ends a doc comment to just below that comment.
    ///
    /// cbindgen cannot write function-like macros. This way a size macro stands, in the source and
    /// in the header, beside the function that gives the same figure.
    fn lift_macros(header: &str) -> String {
        let (mut lines, mut macros) = (Vec::new(), Vec::new());
        for line in header.lines() {
            match line.strip_prefix(" * ").filter(|rest| rest.starts_with("#define ")) {
                Some(definition) => macros.push(definition),
                None if line == " */" => {
                    lines.pop_if(|last| *last == " *");
                    lines.push(line);
                    lines.append(&mut macros);
                }
                None => lines.push(line),
            }
        }
        lines.join("\n") + "\n"
    }
}
