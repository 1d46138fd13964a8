//! Invents values of any serde type that between them show every field and variant. A number's
//! value tells its type: a `u16` is 16, an `i32` is -32. What serde cannot describe (`flatten`,
//! `tag`, `untagged`, `Value`, recursion) is left at its default; `declared` reads the first three
//! from the source.

use serde::de::value::{Error, StrDeserializer};
use serde::de::{self, DeserializeOwned, DeserializeSeed, Error as _, Visitor};
use std::collections::BTreeSet;

pub fn examples<T: DeserializeOwned>() -> Vec<T> {
    try_examples().unwrap_or_else(|why| panic!("{why}"))
}

/// It fails if a part that cannot be invented has no default.
pub fn try_examples<T: DeserializeOwned>() -> Result<Vec<T>, String> {
    let mut survey = Survey::default();
    let mut examples = Vec::new();
    while examples.is_empty() || survey.has_unseen("") {
        let inventor = Inventor {
            survey: &mut survey,
            path: String::new(),
        };
        match T::deserialize(inventor) {
            Ok(example) => examples.push(example),
            Err(why) => {
                survey = survey.restart_without_latest().ok_or_else(|| {
                    let name = std::any::type_name::<T>();
                    format!("no example of {name} can be made ({why}): put #[serde(default)] on it")
                })?;
                examples.clear();
            }
        }
    }
    Ok(examples)
}

/// Places in the type, written like `/Save.player/Player.wave`.
#[derive(Default)]
struct Survey {
    variants: BTreeSet<String>,
    /// The variants that some example already shows.
    seen: BTreeSet<String>,
    /// Where no value can be invented.
    opaque: BTreeSet<String>,
    /// The place entered last, which a failure is blamed on.
    latest: String,
}

impl Survey {
    /// Leaves out the place that just failed, or its parent if that was tried already.
    fn restart_without_latest(self) -> Option<Self> {
        let mut place = self.latest.as_str();
        while self.opaque.contains(place) {
            place = place.rsplit_once('/')?.0;
        }
        let mut opaque = self.opaque.clone();
        opaque.insert(place.to_owned());
        Some(Self {
            opaque,
            ..Self::default()
        })
    }

    fn has_unseen(&self, path: &str) -> bool {
        self.variants
            .difference(&self.seen)
            .any(|variant| format!("{variant}/").starts_with(&format!("{path}/")))
    }
}

struct Inventor<'a> {
    survey: &'a mut Survey,
    path: String,
}

impl Inventor<'_> {
    fn enter(&mut self, path: String) -> Inventor<'_> {
        self.survey.latest.clone_from(&path);
        Inventor {
            survey: self.survey,
            path,
        }
    }

    /// The fields or variants that can be invented, each with its path.
    fn members(
        &self,
        owner: &str,
        names: &[&'static str],
    ) -> Result<Vec<(&'static str, String)>, Error> {
        if !owner.is_empty() && self.path.contains(&format!("/{owner}.")) {
            return Err(Error::custom("it contains itself"));
        }
        let members = names
            .iter()
            .map(|&name| (name, format!("{}/{owner}.{name}", self.path)));
        Ok(members
            .filter(|(_, path)| !self.survey.opaque.contains(path))
            .collect())
    }

    /// Picks a variant with something still to show, or else the first.
    fn choose(
        &mut self,
        owner: &str,
        names: &[&'static str],
    ) -> Result<(&'static str, Inventor<'_>), Error> {
        let variants = self.members(owner, names)?;
        self.survey
            .variants
            .extend(variants.iter().map(|(_, path)| path.clone()));
        let unseen = variants
            .iter()
            .find(|(_, path)| self.survey.has_unseen(path));
        let (name, path) = unseen
            .or(variants.first())
            .cloned()
            .ok_or_else(|| Error::custom("no variant"))?;
        self.survey.seen.insert(path.clone());
        Ok((name, self.enter(path)))
    }
}

macro_rules! plain {
    ($($method:ident: $visit:ident($($value:expr)?)),*) => {
        $(fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> { visitor.$visit($($value)?) })*
    };
}

type Names = &'static [&'static str];

impl<'de> de::Deserializer<'de> for Inventor<'_> {
    type Error = Error;

    plain! {
        deserialize_u8: visit_u8(8), deserialize_u16: visit_u16(16), deserialize_u32: visit_u32(32),
        deserialize_u64: visit_u64(64), deserialize_i8: visit_i8(-8), deserialize_i16: visit_i16(-16),
        deserialize_i32: visit_i32(-32), deserialize_i64: visit_i64(-64), deserialize_f32: visit_f32(32.5),
        deserialize_f64: visit_f64(64.5), deserialize_bool: visit_bool(true), deserialize_char: visit_char('c'),
        deserialize_str: visit_str("text"), deserialize_string: visit_str("text"), deserialize_unit: visit_unit()
    }

    serde::forward_to_deserialize_any!(bytes byte_buf unit_struct identifier ignored_any);

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Error> {
        Err(Error::custom("it does not say what it holds"))
    }

    fn deserialize_option<V: Visitor<'de>>(mut self, visitor: V) -> Result<V::Value, Error> {
        match self.choose("", &["some", "none"])? {
            ("some", inside) => visitor.visit_some(inside),
            _ => visitor.visit_none(),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_seq(Collection {
            owner: self,
            started: false,
        })
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Error> {
        visitor.visit_map(Collection {
            owner: self,
            started: false,
        })
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let left = (0..length)
            .map(|index| ("", format!("{}/{index}", self.path)))
            .collect();
        visitor.visit_seq(Fields { owner: self, left })
    }

    fn deserialize_tuple_struct<V: Visitor<'de>>(
        self,
        _: &str,
        length: usize,
        visitor: V,
    ) -> Result<V::Value, Error> {
        self.deserialize_tuple(length, visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        name: &str,
        fields: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        visitor.visit_map(Fields {
            left: self.members(name, fields)?,
            owner: self,
        })
    }

    fn deserialize_enum<V: Visitor<'de>>(
        mut self,
        name: &str,
        variants: Names,
        visitor: V,
    ) -> Result<V::Value, Error> {
        let (name, inside) = self.choose(name, variants)?;
        visitor.visit_enum(Variant(name, inside))
    }
}

struct Variant<'a>(&'static str, Inventor<'a>);

impl<'de> de::EnumAccess<'de> for Variant<'_> {
    type Error = Error;
    type Variant = Self;

    fn variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<(S::Value, Self), Error> {
        Ok((seed.deserialize(StrDeserializer::new(self.0))?, self))
    }
}

impl<'de> de::VariantAccess<'de> for Variant<'_> {
    type Error = Error;

    fn unit_variant(self) -> Result<(), Error> {
        Ok(())
    }

    fn newtype_variant_seed<S: DeserializeSeed<'de>>(self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.1)
    }

    fn tuple_variant<V: Visitor<'de>>(self, length: usize, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_tuple(self.1, length, visitor)
    }

    fn struct_variant<V: Visitor<'de>>(self, fields: Names, visitor: V) -> Result<V::Value, Error> {
        de::Deserializer::deserialize_struct(self.1, "", fields, visitor)
    }
}

/// A struct's or a tuple's.
struct Fields<'a> {
    owner: Inventor<'a>,
    left: Vec<(&'static str, String)>,
}

impl<'de> de::SeqAccess<'de> for Fields<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((_, path)) = self.left.pop() else {
            return Ok(None);
        };
        seed.deserialize(self.owner.enter(path)).map(Some)
    }
}

impl<'de> de::MapAccess<'de> for Fields<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let Some((name, path)) = self.left.last() else {
            return Ok(None);
        };
        self.owner.enter(path.clone());
        seed.deserialize(StrDeserializer::new(name)).map(Some)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        Ok(de::SeqAccess::next_element_seed(self, seed)?.expect("a value follows its key"))
    }
}

/// It has one item, and more for as long as they show new variants.
struct Collection<'a> {
    owner: Inventor<'a>,
    started: bool,
}

impl<'de> de::SeqAccess<'de> for Collection<'_> {
    type Error = Error;

    fn next_element_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        let path = format!("{}/item", self.owner.path);
        let survey = &self.owner.survey;
        let wanted = !self.started || survey.has_unseen(&path);
        if !wanted || survey.opaque.contains(&path) {
            return Ok(None);
        }
        self.started = true;
        seed.deserialize(self.owner.enter(path)).map(Some)
    }
}

impl<'de> de::MapAccess<'de> for Collection<'_> {
    type Error = Error;

    fn next_key_seed<S: DeserializeSeed<'de>>(
        &mut self,
        seed: S,
    ) -> Result<Option<S::Value>, Error> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Error> {
        seed.deserialize(self.owner.enter(format!("{}/value", self.owner.path)))
    }
}
