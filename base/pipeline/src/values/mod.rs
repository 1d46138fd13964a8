//! The generated data, kept apart from the generated keys. The game is compiled with both, but
//! `cargo xtask dev` can hand a running one new values as long as the keys are the same.

mod literal;
mod reload;

pub use reload::{Manifest, write_changes};

use std::collections::{BTreeMap, HashMap};

/// The place of each variant of an enum.
pub type Places = HashMap<String, usize>;

#[derive(Default)]
pub struct Values {
    items: BTreeMap<String, Item>,
    /// By each enum's path from `keys`, such as `Sprite` or `tables::Enemies`.
    keys: HashMap<String, Places>,
}

struct Item {
    rust_type: String,
    /// Only the forms of Rust that `literal` reads.
    literal: String,
    home: Home,
}

#[derive(PartialEq)]
enum Home {
    Pack,
    /// It is only a part of others.
    Part,
    /// It has the game's own types in it, so the base cannot hold it.
    Layer,
}

impl Values {
    /// A field of the pack.
    pub fn add(&mut self, name: &str, rust_type: &str, literal: impl ToString) {
        self.insert(name, rust_type, literal.to_string(), Home::Pack);
    }

    /// A field of the pack that is a list. `entries` has a comma after each.
    pub fn add_list(&mut self, name: &str, entry_type: &str, entries: &str) {
        self.add(name, &format!("&[{entry_type}]"), list(entries));
    }

    /// A list that other values name, or take entries from.
    pub fn add_part(&mut self, name: &str, entry_type: &str, entries: &str) {
        self.insert(name, &format!("&[{entry_type}]"), list(entries), Home::Part);
    }

    /// A list that the layer reads with `values::NAME.get()`.
    pub fn add_typed(&mut self, name: &str, entry_type: &str, entries: &str) {
        self.insert(name, entry_type, list(entries), Home::Layer);
    }

    /// Lets values name the variants of an enum. It gives the code that goes beside the enum.
    pub fn add_keys(&mut self, path: &str, variants: &[(String, &String)]) -> String {
        let names = variants.iter().map(|(name, _)| name.clone());
        self.keys.insert(path.into(), names.zip(0..).collect());
        let name = path.rsplit("::").next().unwrap_or_default();
        format!("loadable!(key {name});\n")
    }

    pub fn keys_of(&self, path: &str) -> Option<&Places> {
        self.keys.get(path)
    }

    /// The module `keys::values`.
    pub fn code(&self) -> String {
        let mut code = String::new();
        for (
            name,
            Item {
                rust_type,
                literal,
                home,
            },
        ) in &self.items
        {
            code += &match home {
                Home::Layer => format!(
                    "pub static {name}: Live<{rust_type}> = {{ static BUILT: &[{rust_type}] = {literal}; \
                     Live::new({name:?}, BUILT) }};\n"
                ),
                _ if rust_type.starts_with('&') => {
                    format!("pub static {name}: {rust_type} = {literal};\n")
                }
                _ => format!("pub const {name}: {rust_type} = {literal};\n"),
            };
        }
        code
    }

    fn insert(&mut self, name: &str, rust_type: &str, literal: String, home: Home) {
        let rust_type = rust_type.into();
        self.items.insert(
            name.into(),
            Item {
                rust_type,
                literal,
                home,
            },
        );
    }
}

fn list(entries: &str) -> String {
    format!("&[\n{entries}]")
}
