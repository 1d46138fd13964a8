//! Tiled's XML files as trees that own their text, so that a tileset can outlive its file.

use super::super::super::Result;
use super::super::model::tame;
use super::super::tilesets::Reader;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The parser calls itself for each level, and would run out of stack.
const DEEPEST: usize = 200;

#[derive(Clone)]
pub struct Element {
    pub name: String,
    pub children: Vec<Element>,
    /// What is between its tags.
    pub content: String,
    /// The path of its file.
    pub file: Rc<str>,
    attributes: BTreeMap<String, String>,
}

/// The root of the file at `path`, which must be an element called `kind`.
pub fn read(reader: &mut Reader, path: &str, kind: &str) -> Result<Element> {
    let text = reader.read_text(path)?;
    let broken = |cause: &dyn std::fmt::Display| {
        reader.needing(format!(
            "{path}: not a Tiled {kind} in XML ({cause}); save it again from Tiled, as XML"
        ))
    };
    if is_too_deep(&text) {
        return Err(broken(&"it is nested too deeply"));
    }
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        ..Default::default()
    };
    let document =
        roxmltree::Document::parse_with_options(&text, options).map_err(|error| broken(&error))?;
    let root = Element::of(document.root_element(), &path.into());
    if root.name != kind {
        return Err(broken(&format!("it is a {}", root.name)));
    }
    Ok(root)
}

fn is_too_deep(text: &str) -> bool {
    let mut depth: usize = 0;
    for tag in text.split('<') {
        if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !tag.starts_with(['!', '?']) && !tag.trim_end().ends_with("/>") {
            depth += 1;
        }
        if depth > DEEPEST {
            return true;
        }
    }
    false
}

impl Element {
    fn of(node: roxmltree::Node, file: &Rc<str>) -> Self {
        let children = node.children().filter(roxmltree::Node::is_element);
        Self {
            name: node.tag_name().name().into(),
            children: children.map(|child| Self::of(child, file)).collect(),
            content: node.text().unwrap_or_default().into(),
            file: file.clone(),
            attributes: node
                .attributes()
                .map(|pair| (pair.name().into(), pair.value().into()))
                .collect(),
        }
    }

    pub fn all(&self, name: &str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.name == name)
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.all(name).next()
    }

    pub fn text(&self, attribute: &str) -> Option<&str> {
        self.attributes.get(attribute).map(String::as_str)
    }

    /// Tiled has called it both `class` and `type`.
    pub fn class(&self) -> Option<&str> {
        self.text("class")
            .or(self.text("type"))
            .filter(|class| !class.is_empty())
    }

    pub fn number(&self, attribute: &str, usual: f32) -> Result<f32> {
        Ok(self.parsed(attribute)?.map_or(usual, tame))
    }

    /// 0 if it is left out.
    pub fn whole(&self, attribute: &str) -> Result<u32> {
        Ok(self.parsed(attribute)?.unwrap_or_default())
    }

    /// A whole number that must be there, and above 0.
    pub fn size(&self, attribute: &str) -> Result<usize> {
        match self.whole(attribute)? {
            0 => Err(self.problem(attribute)),
            size => Ok(size as usize),
        }
    }

    pub fn parsed<T: std::str::FromStr>(&self, attribute: &str) -> Result<Option<T>> {
        let parse = |text: &str| text.parse().map_err(|_| self.problem(attribute));
        self.text(attribute).map(parse).transpose()
    }

    pub fn problem(&self, part: &str) -> String {
        format!(
            "{}: a <{}> has no usable {part}; save it again from Tiled",
            self.file, self.name
        )
    }
}
