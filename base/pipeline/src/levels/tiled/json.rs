//! Turns Tiled's JSON into the tree that its XML would give, so that one reader serves both.

use super::super::super::Result;
use super::element::Element;
use serde::Deserialize;
use serde_json::Value as Json;
use serde_json::value::RawValue;
use std::collections::BTreeMap;
use std::rc::Rc;

/// Only groups go deep. Each level reads all that is inside it again.
const DEEPEST: usize = 40;

/// Its values stay as text, as a layer may have millions of numbers.
type Object<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Deserialize)]
struct Point {
    x: f64,
    y: f64,
}

struct Converter<'a> {
    file: &'a Rc<str>,
    depth: usize,
}

/// `kind` is what it is taken for if it does not say.
pub fn parse(text: &str, kind: &str, file: &Rc<str>) -> Result<Element> {
    let mut object: Object = serde_json::from_str(text).map_err(|error| error.to_string())?;
    let own_kind = object.remove("type").map(read::<String>).transpose()?;
    let converter = Converter { file, depth: 0 };
    converter.element(own_kind.as_deref().unwrap_or(kind), object)
}

impl Converter<'_> {
    fn element(&self, name: &str, mut object: Object) -> Result<Element> {
        if self.depth > DEEPEST {
            return Err("it is nested too deeply".into());
        }
        let inner = Converter {
            depth: self.depth + 1,
            ..*self
        };
        let mut element = Element::new(name, self.file);
        if name == "layer" {
            element.children.push(inner.data(&mut object)?);
        }
        element.children.extend(self.image(&mut object)?);
        element.children.extend(self.properties(&mut object)?);
        element.children.extend(inner.tiles(&mut object)?);
        for (key, value) in object {
            inner.add(&mut element, key, value)?;
        }
        Ok(element)
    }

    fn add(&self, to: &mut Element, key: String, value: &RawValue) -> Result<()> {
        match key.as_str() {
            "layers" => {
                for layer in read::<Vec<Object>>(value)? {
                    to.children.push(self.layer(layer)?);
                }
            }
            "tilesets" => to.children.extend(self.list("tileset", value)?),
            "objects" => to.children.extend(self.list("object", value)?),
            "animation" => {
                let mut animation = Element::new(&key, self.file);
                animation.children = self.list("frame", value)?;
                to.children.push(animation);
            }
            "polygon" | "polyline" => to.children.push(self.points(&key, value)?),
            "ellipse" | "capsule" | "point" => {
                if read(value)? {
                    to.children.push(Element::new(&key, self.file));
                }
            }
            "text" if to.name == "text" => to.content = read(value)?,
            "data" if to.name == "chunk" => to.content = cells(value)?,
            "text" | "tileset" | "object" | "objectgroup" | "tileoffset" => {
                to.children.push(self.element(&key, read(value)?)?);
            }
            _ => to.attributes.extend(scalar(value)?.map(|text| (key, text))),
        }
        Ok(())
    }

    fn list(&self, name: &str, list: &RawValue) -> Result<Vec<Element>> {
        let objects = read::<Vec<Object>>(list)?.into_iter();
        objects.map(|object| self.element(name, object)).collect()
    }

    fn layer(&self, mut layer: Object) -> Result<Element> {
        let kind = layer.remove("type").map(read::<String>).transpose()?;
        match kind.as_deref() {
            Some("tilelayer") | None => self.element("layer", layer),
            Some(kind) => self.element(kind, layer),
        }
    }

    fn data(&self, layer: &mut Object) -> Result<Element> {
        let mut data = Element::new("data", self.file);
        data.attributes.insert("encoding".into(), "csv".into());
        for key in ["encoding", "compression"] {
            if let Some(value) = layer.remove(key) {
                data.attributes.insert(key.into(), read(value)?);
            }
        }
        if let Some(value) = layer.remove("data") {
            data.content = cells(value)?;
        }
        if let Some(chunks) = layer.remove("chunks") {
            data.children = self.list("chunk", chunks)?;
        }
        Ok(data)
    }

    fn image(&self, owner: &mut Object) -> Result<Option<Element>> {
        if !owner.contains_key("image") {
            return Ok(None);
        }
        let mut image = Element::new("image", self.file);
        for (key, attribute) in [
            ("image", "source"),
            ("imagewidth", "width"),
            ("imageheight", "height"),
            ("transparentcolor", "trans"),
        ] {
            if let Some(text) = owner.remove(key).map(scalar).transpose()?.flatten() {
                image.attributes.insert(attribute.into(), text);
            }
        }
        Ok(Some(image))
    }

    /// Before Tiled 1.2 they were an object by their ids, with their properties in another.
    fn tiles(&self, tileset: &mut Object) -> Result<Vec<Element>> {
        let mut by_id = BTreeMap::<String, Object>::new();
        match tileset.remove("tiles") {
            Some(tiles) if tiles.get().starts_with('[') => return self.list("tile", tiles),
            Some(tiles) => by_id = read(tiles)?,
            None => {}
        }
        for (list, key) in [
            ("tileproperties", "properties"),
            ("tilepropertytypes", "propertytypes"),
        ] {
            let own = tileset.remove(list).map(read::<Object>).transpose()?;
            for (id, value) in own.into_iter().flatten() {
                by_id.entry(id).or_default().insert(key.into(), value);
            }
        }
        let mut tiles = Vec::new();
        for (id, object) in by_id {
            let mut tile = self.element("tile", object)?;
            tile.attributes.insert("id".into(), id);
            tiles.push(tile);
        }
        Ok(tiles)
    }

    /// They stay JSON, as a project's classes are. Before Tiled 1.2 they were an object by their names.
    fn properties(&self, owner: &mut Object) -> Result<Option<Element>> {
        let Some(properties) = owner.remove("properties") else {
            return Ok(None);
        };
        let mut element = Element::new("properties", self.file);
        element.content = properties.get().into();
        if let Json::Object(by_name) = read(properties)? {
            let types = owner.remove("propertytypes").map(read::<Json>);
            let types = types.transpose()?.unwrap_or_default();
            let listed = by_name.into_iter().map(|(name, value)| {
                serde_json::json!({ "type": types[&name].as_str().unwrap_or_default(), "name": name, "value": value })
            });
            element.content = Json::from_iter(listed).to_string();
        }
        Ok(Some(element))
    }

    fn points(&self, name: &str, list: &RawValue) -> Result<Element> {
        let points = read::<Vec<Point>>(list)?.into_iter();
        let points = points.map(|Point { x, y }| format!("{x},{y} "));
        let mut shape = Element::new(name, self.file);
        shape.attributes.insert("points".into(), points.collect());
        Ok(shape)
    }
}

fn read<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Result<T> {
    serde_json::from_str(value.get()).map_err(|error| {
        // Its line and column would be those of this value alone.
        let message = error.to_string();
        message.split(" at line ").next().unwrap_or_default().into()
    })
}

/// `None` for a list, an object or null.
fn scalar(value: &RawValue) -> Result<Option<String>> {
    match value.get().as_bytes().first() {
        Some(b'"') => read(value),
        Some(b'[' | b'{' | b'n') => Ok(None),
        _ => Ok(Some(value.get().into())),
    }
}

/// Base64, or numbers with commas between them.
fn cells(value: &RawValue) -> Result<String> {
    let numbers = value.get().trim_matches(['[', ']']);
    Ok(scalar(value)?.unwrap_or(numbers.into()))
}
