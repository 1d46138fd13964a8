//! Finds a type's declaration in a crate's source, by following `mod` and `use`.

use super::attributes::Attributes;
use super::tokens::{Token, list, tokens};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A path, such as `crate::logic::Save`, in its parts.
pub type Name = Vec<String>;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Struct,
    Enum,
    Alias,
}

pub struct Declaration {
    pub kind: Kind,
    pub module: Name,
    pub attributes: Attributes,
    /// All that follows its name.
    pub rest: Vec<Token>,
}

/// Each key is a full name, from `crate`.
#[derive(Default)]
pub struct Source {
    declarations: BTreeMap<Name, Declaration>,
    /// With each, the paths whose every name it imports.
    modules: BTreeMap<Name, Vec<Name>>,
    /// The path as its `use` gives it.
    imports: BTreeMap<Name, Name>,
}

impl Source {
    /// `root` is a crate's first file.
    pub fn read(root: &Path) -> Self {
        let mut source = Self::default();
        source.add_file(root, &root.with_file_name(""), vec!["crate".into()]);
        source
    }

    /// What `path` means inside `module`. `None` for another crate's type, or one that is generated.
    pub fn find(&self, module: &[String], path: &[String]) -> Option<&Declaration> {
        let name = self.resolve(module, path, &mut BTreeSet::new())?;
        self.declarations.get(&name)
    }

    /// `sought` holds the names that are being looked for, as modules may import each other.
    fn resolve(
        &self,
        from: &[String],
        path: &[String],
        sought: &mut BTreeSet<Name>,
    ) -> Option<Name> {
        let mut name = from.to_vec();
        for part in path {
            match part.as_str() {
                "crate" => name.truncate(1),
                "self" => {}
                "super" => _ = name.pop(),
                _ => name = self.member(&name, part, sought)?,
            }
        }
        Some(name)
    }

    fn member(&self, module: &[String], part: &str, sought: &mut BTreeSet<Name>) -> Option<Name> {
        let name = joined(module, part);
        if self.declarations.contains_key(&name) || self.modules.contains_key(&name) {
            return Some(name);
        }
        if !sought.insert(name.clone()) {
            return None;
        }
        let found = match self.imports.get(&name) {
            Some(path) => self.resolve(module, path, sought),
            None => self
                .modules
                .get(module)
                .into_iter()
                .flatten()
                .find_map(|glob| {
                    let other = self.resolve(module, glob, sought)?;
                    self.member(&other, part, sought)
                }),
        };
        // What was not found stays there, so that it is not looked for again.
        if found.is_some() {
            sought.remove(&name);
        }
        found
    }

    /// `folder` is where the files of its modules are.
    fn add_file(&mut self, file: &Path, folder: &Path, module: Name) {
        // A module for another platform or feature need not be there.
        if let Ok(text) = fs::read_to_string(file) {
            self.add_items(&tokens(&text), &file.with_file_name(""), folder, module);
        }
    }

    /// A `#[path]` starts from `here`.
    fn add_items(&mut self, items: &[Token], here: &Path, folder: &Path, module: Name) {
        self.modules.entry(module.clone()).or_default();
        let mut rest = items;
        while !rest.is_empty() {
            let (attributes, start) = Attributes::before(rest);
            let item;
            (item, rest) = start.split_at(length_of_item(start));
            match item {
                [keyword, tree @ .., _] if keyword.is("use") => self.add_use(&module, &[], tree),
                [keyword, Token::Word(name), body] if keyword.is("mod") => {
                    let inner = joined(&module, name);
                    let own = folder.join(name);
                    if let Token::Group(_, inside) = body {
                        self.add_items(inside, &own, &own, inner);
                    } else if let Some(path) = attributes.path {
                        let file = here.join(path);
                        self.add_file(&file, &file.with_file_name(""), inner);
                    } else {
                        self.add_file(&own.with_extension("rs"), &own, inner.clone());
                        self.add_file(&own.join("mod.rs"), &own, inner);
                    }
                }
                [Token::Word(keyword), Token::Word(name), rest @ ..] => {
                    let kind = match keyword.as_str() {
                        "struct" => Kind::Struct,
                        "enum" => Kind::Enum,
                        "type" => Kind::Alias,
                        _ => continue,
                    };
                    let declaration = Declaration {
                        kind,
                        module: module.clone(),
                        attributes,
                        rest: rest.to_vec(),
                    };
                    self.declarations.insert(joined(&module, name), declaration);
                }
                _ => {}
            }
        }
    }

    fn add_use(&mut self, module: &[String], prefix: &[String], tree: &[Token]) {
        let (target, alias) = match tree {
            [target @ .., keyword, Token::Word(alias)] if keyword.is("as") => (target, Some(alias)),
            _ => (tree, None),
        };
        let mut path = [prefix, &words(target)].concat();
        path.pop_if(|last| last == "self");
        match target.last() {
            Some(Token::Group(_, branches)) => {
                for branch in list(branches) {
                    self.add_use(module, &path, branch);
                }
            }
            Some(Token::Mark('*')) => self.modules.entry(module.to_vec()).or_default().push(path),
            _ => {
                if let Some(name) = alias.or(path.last()) {
                    self.imports.insert(joined(module, name), path);
                }
            }
        }
    }
}

/// The parts of a path.
pub fn words(tokens: &[Token]) -> Name {
    let word = |token: &Token| match token {
        Token::Word(word) => Some(word.clone()),
        _ => None,
    };
    tokens.iter().filter_map(word).collect()
}

fn joined(module: &[String], part: &str) -> Name {
    [module, &[part.into()]].concat()
}

fn length_of_item(tokens: &[Token]) -> usize {
    let is_a_use = tokens.first().is_some_and(|first| first.is("use"));
    let ends = |token: &Token| match token {
        Token::Mark(';') => true,
        Token::Group('{', _) => !is_a_use,
        _ => false,
    };
    let end = tokens.iter().position(ends);
    end.map_or(tokens.len(), |end| end + 1)
}
