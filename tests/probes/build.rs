fn main() {
    println!(
        "cargo::rustc-link-arg-examples=-L{}",
        env!("CARGO_MANIFEST_DIR")
    );
    println!("cargo::rustc-link-arg-examples=-Tlink.x");
    if cfg!(feature = "defmt") {
        println!("cargo::rustc-link-arg-examples=-Tdefmt.x");
    }
}
