//! Reads a stored shape from the game's source, since serde will not describe what is under
//! `flatten`, `tag` or `untagged`. Each fact is written like `.bag[]::Potion.doses: u8`.
//! A name counts as it is stored, so a type may move or be renamed, and its fields be reordered.

mod attributes;
mod source;
mod tokens;

use attributes::Attributes;
use source::{Declaration, Kind, Source, words};
use std::collections::BTreeSet;
use std::path::Path;
use std::ptr;
use tokens::{Token, list, spell, tokens};

/// These hide a shape from the examples.
const HIDING: [&str; 3] = ["flatten", "tag", "untagged"];
/// These change how a value is stored, and not only what it is called.
const RESHAPING: [&str; 9] = [
    "content",
    "deserialize_with",
    "other",
    "serialize_with",
    "skip_deserializing",
    "skip_serializing",
    "tag",
    "untagged",
    "with",
];
const LISTS: [&str; 5] = ["Vec", "VecDeque", "BTreeSet", "HashSet", "BinaryHeap"];

#[derive(Default)]
pub struct Declared {
    pub facts: BTreeSet<String>,
    /// Whether it has parts that no example can show.
    pub hides_something: bool,
}

/// The shape of `T`, which is declared in the crate whose first file is `root`.
pub fn declared<T>(root: &Path) -> Declared {
    let source = Source::read(root);
    let mut walk = Walk {
        source: &source,
        found: Declared::default(),
    };
    let scope = Scope {
        module: &["crate".into()],
        arguments: Vec::new(),
        owner: None,
    };
    let name = std::any::type_name::<T>();
    let within_its_crate = name.split_once("::").map_or(name, |(_, rest)| rest);
    walk.any_type("", &tokens(within_its_crate), &scope);
    walk.found
}

/// Where a type is written.
struct Scope<'a> {
    module: &'a [String],
    /// Each type parameter, and what it stands for in the owner's scope.
    arguments: Vec<(String, &'a [Token])>,
    owner: Option<Owner<'a>>,
}

/// The declaration that a scope is the inside of, and where that was used.
struct Owner<'a> {
    declaration: &'a Declaration,
    path: &'a str,
    scope: &'a Scope<'a>,
}

impl Scope<'_> {
    /// The path of `declaration`, if this is somewhere inside it.
    fn enclosing(&self, declaration: &Declaration) -> Option<&str> {
        let owner = self.owner.as_ref()?;
        if ptr::eq(owner.declaration, declaration) {
            return Some(owner.path);
        }
        owner.scope.enclosing(declaration)
    }

    fn argument(&self, written: &[Token]) -> Option<(&[Token], &Self)> {
        let name = spell(written);
        let (_, argument) = self.arguments.iter().find(|(own, _)| *own == name)?;
        Some((argument, self.owner.as_ref()?.scope))
    }
}

struct Walk<'a> {
    source: &'a Source,
    found: Declared,
}

impl Walk<'_> {
    fn note(&mut self, path: &str, what: &str) {
        let path = if path.is_empty() { "." } else { path };
        self.found.facts.insert(format!("{path}: {what}"));
    }

    fn any_type(&mut self, path: &str, written: &[Token], scope: &Scope) {
        if let Some((argument, outer)) = scope.argument(written) {
            return self.any_type(path, argument, outer);
        }
        match written {
            [Token::Group('(', parts)] => self.tuple(path, parts, scope),
            [Token::Group('[', inside)] => {
                let mut halves = inside.split(|token| *token == Token::Mark(';'));
                let item = halves.next().unwrap_or_default();
                let length = spell(halves.next().unwrap_or_default());
                self.any_type(&format!("{path}[{length}]"), item, scope);
            }
            _ => self.named_type(path, written, scope),
        }
    }

    fn named_type(&mut self, path: &str, written: &[Token], scope: &Scope) {
        let (name, arguments) = match written.iter().position(|own| *own == Token::Mark('<')) {
            Some(at) => (words(&written[..at]), generics(&written[at..]).0),
            None => (words(written), Vec::new()),
        };
        let own = self.source.find(scope.module, &name);
        // Serde may store a type with a `Deserialize` of its own as anything at all.
        let is_plain =
            |own: &&Declaration| own.kind == Kind::Alias || own.attributes.derives_deserialize;
        if let Some(declaration) = own.filter(is_plain) {
            return self.declaration(path, declaration, &arguments, scope);
        }
        let last = name.last().map_or("", String::as_str);
        match (last, &arguments[..]) {
            ("Box" | "Rc" | "Arc", [inside]) => self.any_type(path, inside, scope),
            ("Option", [inside]) => self.any_type(&format!("{path}?"), inside, scope),
            ("BTreeMap" | "HashMap", [key, value, ..]) => {
                self.any_type(&format!("{path}{{key}}"), key, scope);
                self.any_type(&format!("{path}{{value}}"), value, scope);
            }
            (_, [item, ..]) if LISTS.contains(&last) => {
                self.any_type(&format!("{path}[]"), item, scope);
            }
            _ => {
                self.note(path, last);
                for (index, argument) in arguments.iter().enumerate() {
                    self.any_type(&format!("{path}<{index}>"), argument, scope);
                }
            }
        }
    }

    fn declaration(
        &mut self,
        path: &str,
        declaration: &Declaration,
        arguments: &[&[Token]],
        outer: &Scope,
    ) {
        if let Some(first) = outer.enclosing(declaration) {
            return self.note(path, &format!("the same as `{first}`"));
        }
        let (parameters, body) = generics(&declaration.rest);
        let names = parameters.iter().map(|parameter| spell(&parameter[..1]));
        let scope = Scope {
            module: &declaration.module,
            arguments: names.zip(arguments.iter().copied()).collect(),
            owner: Some(Owner {
                declaration,
                path,
                scope: outer,
            }),
        };
        let attributes = &declaration.attributes;
        self.attributes(path, attributes);
        if let Some(stand_in) = attributes.value("from").or(attributes.value("try_from")) {
            return self.any_type(path, &tokens(stand_in), &scope);
        }
        match (declaration.kind, body) {
            (Kind::Alias, [_, aliased @ .., _]) => self.any_type(path, aliased, &scope),
            (Kind::Enum, [.., Token::Group(_, variants)]) => {
                self.variants(path, variants, attributes, &scope);
            }
            _ => self.contents(path, body, attributes.value("rename_all"), &scope),
        }
    }

    fn attributes(&mut self, path: &str, attributes: &Attributes) {
        for (name, value) in &attributes.serde {
            self.found.hides_something |= HIDING.contains(&name.as_str());
            if RESHAPING.contains(&name.as_str()) {
                self.note(path, format!("serde's {name} {value}").trim_end());
            }
        }
    }

    fn variants(&mut self, path: &str, variants: &[Token], owner: &Attributes, scope: &Scope) {
        let mut untagged = 0;
        for (attributes, variant) in members(variants) {
            let name = attributes.stored_name(&spell(&variant[..1]), owner.value("rename_all"));
            let path = format!("{path}::{name}");
            self.attributes(&path, &attributes);
            // The first that fits is taken, so their order is part of the shape.
            if owner.has("untagged") || attributes.has("untagged") {
                untagged += 1;
                self.note(&path, &format!("try number {untagged}"));
            }
            let rule = attributes.value("rename_all");
            let rule = rule.or(owner.value("rename_all_fields"));
            self.contents(&path, &variant[1..], rule, scope);
        }
    }

    /// A struct's or a variant's. `rule` is its `rename_all`.
    fn contents(&mut self, path: &str, body: &[Token], rule: Option<&str>, scope: &Scope) {
        match body {
            [Token::Group('(', parts), ..] => self.tuple(path, parts, scope),
            [Token::Group('{', fields), ..] | [.., Token::Group('{', fields)] => {
                self.fields(path, fields, rule, scope);
            }
            _ => self.note(path, "nothing"),
        }
    }

    fn fields(&mut self, path: &str, fields: &[Token], rule: Option<&str>, scope: &Scope) {
        let fields = members(fields);
        if fields.is_empty() {
            self.note(path, "no fields");
        }
        for (attributes, field) in fields {
            let mut path = path.to_owned();
            if !attributes.has("flatten") {
                path += ".";
                path += &attributes.stored_name(&spell(&field[..1]), rule);
            }
            self.attributes(&path, &attributes);
            self.any_type(&path, &field[2..], scope);
        }
    }

    fn tuple(&mut self, path: &str, parts: &[Token], scope: &Scope) {
        let parts = members(parts);
        if parts.is_empty() {
            self.note(path, "nothing");
        }
        for (index, (attributes, part)) in parts.iter().enumerate() {
            // A newtype is stored as what it holds.
            let path = match parts.len() {
                1 => path.to_owned(),
                _ => format!("{path}.{index}"),
            };
            self.attributes(&path, attributes);
            self.any_type(&path, part, scope);
        }
    }
}

/// The fields or variants that are stored.
fn members(tokens: &[Token]) -> Vec<(Attributes, &[Token])> {
    let members = list(tokens).into_iter().map(Attributes::before);
    members
        .filter(|(attributes, _)| !attributes.has("skip"))
        .collect()
}

/// What is in the angle brackets that `tokens` may start with, and what follows them.
fn generics(tokens: &[Token]) -> (Vec<&[Token]>, &[Token]) {
    let mut depth = 0;
    for (at, token) in tokens.iter().enumerate() {
        match token {
            Token::Mark('<') => depth += 1,
            Token::Mark('>') if depth == 1 => return (list(&tokens[1..at]), &tokens[at + 1..]),
            Token::Mark('>') => depth -= 1,
            _ if depth == 0 => break,
            _ => {}
        }
    }
    (Vec::new(), tokens)
}
