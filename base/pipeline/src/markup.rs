//! The tags of rich text, such as `{#wave}…{/wave}`, and the marks that
//! `base/runtime/src/pack/markup.rs` reads in their place. Errors here say what is wrong; the caller
//! adds the file and key.

use super::Result;
use super::keys::{Table, lines};
use super::report::Report;
use super::sprites::Catalogue;

/// Each kind of mark has a plane of Unicode to itself.
const LOOKS: u32 = 4;
const SPRITES: u32 = 5;
const PROMPTS: u32 = 6;
pub const TAGS: [&str; 7] = ["color", "b", "i", "wave", "shake", "sprite", "prompt"];
/// They are light, to be read on a dark panel.
const COLORS: [(&str, u32); 9] = [
    ("red", 0xff8a80),
    ("orange", 0xffab57),
    ("yellow", 0xffe566),
    ("green", 0x9fe870),
    ("blue", 0x82c8ff),
    ("purple", 0xd0a8ff),
    ("pink", 0xffa3d1),
    ("white", 0xffffff),
    ("black", 0x000000),
];

/// What the tags of all a game's strings stand for.
#[derive(Default)]
pub struct Markup {
    looks: Table,
    sprites: Vec<Named>,
    prompts: Vec<Named>,
}

struct Named {
    name: String,
    /// The first string that has it.
    origin: String,
}

/// The tags that are open in one string, outermost first. A colour has the code of its `Tint`.
#[derive(Default)]
pub struct OpenTags<'a>(Vec<(&'a str, Option<String>)>);

/// Whether a tag, without its braces, stands for something in place of changing the words' look.
pub fn is_an_insert(tag: &str) -> bool {
    matches!(split(&tag[1..]).0, "sprite" | "prompt")
}

pub fn is_a_mark(letter: char) -> bool {
    (LOOKS..=PROMPTS).contains(&(letter as u32 >> 16))
}

impl Markup {
    /// The mark for a tag, which is given without its braces.
    pub fn mark<'a>(
        &mut self,
        tag: &'a str,
        open: &mut OpenTags<'a>,
        origin: &str,
    ) -> Result<char> {
        // The plain one comes first.
        self.looks.add(OpenTags::default().look());
        let (name, value) = split(&tag[1..]);
        if tag.starts_with('/') {
            open.close(name)?;
            return mark(LOOKS, self.looks.add(open.look()));
        }
        match (name, value) {
            ("b" | "i" | "wave" | "shake", "") => open.0.push((name, None)),
            ("b" | "i" | "wave" | "shake", _) => {
                return Err(format!("{{{tag}}} takes no value; write {{#{name}}}"));
            }
            ("color" | "sprite" | "prompt", "") => {
                return Err(format!(
                    "{{{tag}}} needs a value; write one like {{#color red}}, {{#sprite coin}} or {{#prompt jump}}"
                ));
            }
            ("color", _) => open.0.push((name, Some(tint(value)?))),
            ("sprite", _) => return mark(SPRITES, place_of(value, origin, &mut self.sprites)),
            ("prompt", _) => {
                let name = value.replace('_', "").to_lowercase();
                return mark(PROMPTS, place_of(&name, origin, &mut self.prompts));
            }
            _ => {
                return Err(format!(
                    "{{{tag}}} is not a tag; use one of {}",
                    TAGS.join(", ")
                ));
            }
        }
        mark(LOOKS, self.looks.add(open.look()))
    }

    pub fn literal(&self, catalogue: &Catalogue, report: &mut Report) -> String {
        let mut sprites = String::new();
        for Named { name, origin } in &self.sprites {
            match catalogue.key(name) {
                Some(key) => sprites += &format!("SpriteId::of(Sprite::{key}), "),
                None => report.errors.push(format!(
                    "{origin}: there is no sprite {name}; add it to assets/sprites, or correct the tag"
                )),
            }
        }
        let looks = &self.looks.code;
        let prompts: Vec<_> = self.prompts.iter().map(|prompt| &prompt.name).collect();
        format!(
            "Markup {{ sprites: &[{sprites}], prompts: &{prompts:?}, \
             looks: &[\n{looks}] }}"
        )
    }

    /// Only the compiler knows the game's actions, so it is the one to check them.
    pub fn prompt_checks(&self) -> String {
        lines(&self.prompts, |Named { name, origin }| {
            let complaint =
                format!("{origin}: no action or stick is called {name}; correct the prompt tag");
            format!(
                "const _: () = assert!(Action::SCHEME.prompted({name:?}).is_some(), \"{{}}\", {complaint:?});"
            )
        })
    }
}

impl OpenTags<'_> {
    /// Call it at the string's end.
    pub fn check_closed(&self) -> Result<()> {
        match self.0.last() {
            Some((name, _)) => Err(format!("{{#{name}}} is never closed; add {{/{name}}}")),
            None => Ok(()),
        }
    }

    /// With no name it closes them all.
    fn close(&mut self, name: &str) -> Result<()> {
        match self.0.iter().rposition(|(open, _)| *open == name) {
            Some(place) => _ = self.0.remove(place),
            None if name.is_empty() => self.0.clear(),
            None => {
                return Err(format!(
                    "{{/{name}}} closes nothing; remove it, or put {{#{name}}} before it"
                ));
            }
        }
        Ok(())
    }

    fn look(&self) -> String {
        let has = |name| self.0.iter().any(|(open, _)| *open == name);
        let tint = self.0.iter().rev().find_map(|(_, tint)| tint.as_deref());
        format!(
            "Look {{ tint: Tint::{}, is_bold: {}, is_italic: {}, waves: {}, shakes: {} }}",
            tint.unwrap_or("None"),
            has("b"),
            has("i"),
            has("wave"),
            has("shake"),
        )
    }
}

/// `color red`, `color=red` and `sprite = "coin" /` each have a name and a value.
pub fn split(tag: &str) -> (&str, &str) {
    let tag = tag.trim().trim_end_matches('/');
    let (name, value) = tag.split_once([' ', '=']).unwrap_or((tag, ""));
    (name, value.trim_matches([' ', '=', '"']))
}

fn tint(color: &str) -> Result<String> {
    let color = color.to_lowercase();
    let digits = color.trim_start_matches('#');
    if let Some((_, hex)) = COLORS.iter().find(|(name, _)| *name == color) {
        return Ok(format!("Hex({hex:#08x})"));
    }
    match digits {
        "accent" => Ok("Accent".into()),
        "quiet" => Ok("Quiet".into()),
        _ if digits.len() == 6 && digits.chars().all(|digit| digit.is_ascii_hexdigit()) => {
            Ok(format!("Hex(0x{digits})"))
        }
        _ => Err(format!(
            "{color} is not a colour; use accent, quiet, {}, or six digits such as ff8800",
            COLORS.map(|(name, _)| name).join(", ")
        )),
    }
}

fn place_of(name: &str, origin: &str, table: &mut Vec<Named>) -> usize {
    if let Some(place) = table.iter().position(|known| known.name == name) {
        return place;
    }
    table.push(Named {
        name: name.into(),
        origin: origin.into(),
    });
    table.len() - 1
}

fn mark(plane: u32, place: usize) -> Result<char> {
    let place = u16::try_from(place).ok();
    let mark = place.and_then(|place| char::from_u32(plane << 16 | u32::from(place)));
    mark.ok_or("the game has over 65,536 different tags; use fewer".into())
}
