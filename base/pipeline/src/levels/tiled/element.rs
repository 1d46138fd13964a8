//! Tiled's files as trees that own their text, so that a tileset can outlive its file. They have
//! the shape of Tiled's XML, which `json.rs` gives to its JSON too.

use super::super::super::{Result, files, xml};
use super::super::model::tame;
use super::super::reader::Reader;
use super::json;
use std::collections::BTreeMap;
use std::rc::Rc;

#[derive(Clone)]
pub struct Element {
    pub name: String,
    pub children: Vec<Element>,
    /// What is between its tags.
    pub content: String,
    /// The path of its file.
    pub file: Rc<str>,
    pub attributes: BTreeMap<String, String>,
}

/// The root of the file at `path`, which must be a `kind`: a map, a tileset or a template.
pub fn read(reader: &mut Reader, path: &str, kind: &str) -> Result<Element> {
    let text = reader.read_text(path)?;
    let root = match files::extension(path).as_str() {
        "json" | "tmj" | "tsj" | "tj" => json::parse(&text, kind, &path.into()),
        _ => xml::parse(&text).map(|xml| Element::of(xml.root_element(), &path.into())),
    };
    let cause = match root {
        Ok(root) if root.name == kind => return Ok(root),
        Ok(root) => format!("it is a {}", root.name),
        Err(cause) => cause,
    };
    Err(reader.needing(format!(
        "{path}: not a Tiled {kind} ({cause}); save it again from Tiled"
    )))
}

impl Element {
    pub fn new(name: &str, file: &Rc<str>) -> Self {
        Self {
            name: name.into(),
            children: Vec::new(),
            content: String::new(),
            file: file.clone(),
            attributes: BTreeMap::new(),
        }
    }

    fn of(node: roxmltree::Node, file: &Rc<str>) -> Self {
        let children = node.children().filter(roxmltree::Node::is_element);
        let attributes = node.attributes();
        Self {
            children: children.map(|child| Self::of(child, file)).collect(),
            content: node.text().unwrap_or_default().into(),
            attributes: attributes
                .map(|pair| (pair.name().into(), pair.value().into()))
                .collect(),
            ..Self::new(node.tag_name().name(), file)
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

    pub fn flag(&self, attribute: &str, usual: bool) -> bool {
        let value = self.text(attribute);
        value.map_or(usual, |value| !["0", "false"].contains(&value))
    }

    /// Tiled has called it both `class` and `type`.
    pub fn class(&self) -> Option<&str> {
        let names = [self.text("class"), self.text("type")];
        names.into_iter().flatten().find(|class| !class.is_empty())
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
            "{}: a {} has no usable {part}; save it again from Tiled",
            self.file, self.name
        )
    }
}
