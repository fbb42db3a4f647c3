//! Under `--cfg fuzzing`, links ptconform's fuzz target and clang's libFuzzer.
use std::{env, path::PathBuf, process::Command};

fn output_of(program: &str, arguments: &[&str]) -> String {
    match Command::new(program).args(arguments).output() {
        Ok(output) if output.status.success() => String::from_utf8_lossy(&output.stdout).into(),
        Ok(output) => panic!("{program}: {}", String::from_utf8_lossy(&output.stderr)),
        Err(error) => panic!("{program}: {error}"),
    }
}

/// Some installations of clang put the architecture into the name.
fn find_libfuzzer() -> PathBuf {
    [format!("-{}", env::consts::ARCH), String::new()]
        .iter()
        .map(|suffix| format!("-print-file-name=libclang_rt.fuzzer_no_main{suffix}.a"))
        .map(|option| PathBuf::from(output_of("clang", &[&option]).trim()))
        .find(|path| path.is_file())
        .expect("clang has no libFuzzer; on Debian, install libclang-rt-dev")
}

fn main() {
    println!("cargo:rustc-check-cfg=cfg(fuzzing)");
    println!("cargo:rerun-if-env-changed=PKG_CONFIG_PATH");
    if env::var_os("CARGO_CFG_FUZZING").is_none() {
        return;
    }
    let folder = output_of("pkg-config", &["--variable=libdir", "ptconform-fuzz"]);
    let folder = folder.trim().replace("\\ ", " ");
    println!("cargo:rustc-link-search={folder}");
    println!("cargo:rerun-if-changed={folder}/libptconform-fuzz.a");
    for option in output_of("pkg-config", &["--libs-only-l", "ptconform-fuzz"]).split_whitespace() {
        println!("cargo:rustc-link-lib={}", &option["-l".len()..]);
    }
    let libfuzzer = find_libfuzzer();
    let name = libfuzzer.file_stem().unwrap().to_string_lossy();
    println!("cargo:rustc-link-search={}", libfuzzer.parent().unwrap().display());
    println!("cargo:rustc-link-lib={}", &name["lib".len()..]);
    println!("cargo:rustc-link-lib=stdc++");
}
