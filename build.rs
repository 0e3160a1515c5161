//! `include_dir!` cannot tell Cargo about files that are added to its folders, or edited.

fn main() {
    println!("cargo::rerun-if-changed=skills");
    println!("cargo::rerun-if-changed=agents");
}
