//! Turns `assets/` into typed keys and one pack of data.

fn main() {
    base_pipeline::build();
}
