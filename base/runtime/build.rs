//! Writes a key for each of the stock strings.

fn main() {
    base_pipeline::build_stock_text("../assets");
}
