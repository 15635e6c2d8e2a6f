//! Cargo sees a change to an embedded file by itself, but not a new file beside it.

fn main() {
    println!("cargo::rerun-if-changed=playground/site");
}
