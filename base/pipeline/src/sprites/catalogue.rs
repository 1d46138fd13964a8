//! Gives every import's frames, animations and slices their keys, and writes their tables.

use super::super::keys::{Keys, identifier, lines, split_number};
use super::super::{Build, Result};
use super::import::{Frame, Import, Slice, USUAL_MS};
use crate::values::Values;
use std::collections::{BTreeMap, BTreeSet};

/// Each has a texture to itself. The rest of the 256 are left for the atlas and the levels.
const MOST_LARGE_PICTURES: usize = 240;

pub struct Catalogue {
    /// Each holds the code of its entry in a table.
    sprites: Keys<String>,
    anims: Keys<String>,
    slices: Keys<String>,
    pivots: BTreeMap<String, [f32; 2]>,
    large_pictures: usize,
}

/// One of a numbered series. They sort by their numbers.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Numbered<'a> {
    number: u64,
    sprite: String,
    /// Its name without the number.
    stem: &'a str,
    path: &'a str,
}

impl Catalogue {
    /// Begins with the imports whose frames may be in a numbered series.
    pub(in super::super) fn of(imports: &[Import], build: &mut Build) -> Result<Self> {
        let frames = imports.iter().flat_map(|import| &import.frames);
        // A picture and its copy in an atlas are one name, which must not change its key.
        let mut seen = BTreeSet::new();
        let names = frames.map(|frame| frame.name.as_str());
        let names = names.filter(|name| seen.insert(name.to_lowercase()));
        let mut catalogue = Self {
            sprites: Keys::among("Sprite", names),
            anims: Keys::new("Anim"),
            slices: Keys::new("Slice"),
            pivots: BTreeMap::new(),
            large_pictures: 0,
        };
        let mut series = BTreeMap::<_, Vec<_>>::new();
        for import in imports {
            let added = if import.is_loose {
                catalogue.add_loose(import, build)?
            } else {
                catalogue.offer(import, build)?
            };
            for (frame, sprite) in added {
                if let Some((stem, digits)) = split_number(&frame.name)
                    && let Ok(number) = digits.parse()
                    && let Ok(anim) = identifier(stem, &import.path)
                {
                    let path = &import.path;
                    series.entry(anim).or_default().push(Numbered {
                        number,
                        sprite,
                        stem,
                        path,
                    });
                }
            }
        }
        for frames in series.into_values().filter(|frames| frames.len() > 1) {
            catalogue.add_series(frames, build);
        }
        Ok(catalogue)
    }

    /// Adds it if all its keys are free, and returns its frames with their keys. Otherwise it warns.
    pub(in super::super) fn offer<'a>(
        &mut self,
        import: &'a Import,
        build: &mut Build,
    ) -> Result<Vec<(&'a Frame, String)>> {
        let Some(sprites) = build.report.tolerate(self.check(import)) else {
            return Ok(Vec::new());
        };
        self.add(import, &sprites, build)?;
        Ok(import.frames.iter().zip(sprites).collect())
    }

    pub fn has(&self, name: &str) -> bool {
        self.sprites.has(name)
    }

    /// The variant of `Sprite` for a name such as `items/coin`, if there is one.
    pub fn key(&self, name: &str) -> Option<String> {
        self.sprites
            .key_for(name, "")
            .ok()
            .filter(|_| self.has(name))
    }

    pub fn code(&self, values: &mut Values) -> String {
        let table = |keys: &Keys<String>| lines(keys.iter(), |(_, entry)| format!("{entry},"));
        let pivots = lines(&self.pivots, |(sprite, pivot)| {
            format!("(SpriteId::of(Sprite::{sprite}), {pivot:?}),")
        });
        values.add_list("SPRITES", "Region", &table(&self.sprites));
        values.add_list("PIVOTS", "(SpriteId, [f32; 2])", &pivots);
        values.add_typed("ANIMS", "AnimData<Sprite>", &table(&self.anims));
        values.add_typed("SLICES", "&[SliceData]", &table(&self.slices));
        [
            self.sprites
                .declare("A picture in `assets/sprites`.", values),
            self.anims.declare(
                "Sprites whose names differ only in a trailing number, or a tag.",
                values,
            ),
            self.slices
                .declare("A named part of an Aseprite file's frames.", values),
        ]
        .concat()
    }

    /// The key of each of its frames, if those and all its other keys are free.
    fn check(&self, import: &Import) -> Result<Vec<String>> {
        let path = &import.path;
        self.check_room(&import.frames, path)?;
        let mut own = Keys::new("Sprite");
        let mut sprites = Vec::new();
        for frame in &import.frames {
            let key = self.free_key(frame, path)?;
            own.add_key(&key, &format!("{path}: {}", frame.name), ())?;
            sprites.push(key);
        }
        let anims = import.anims.iter().map(|anim| anim.name.as_str());
        self.anims.check_all_free(anims, path)?;
        let slices = import.slices.iter().map(|slice| slice.name.as_str());
        self.slices.check_all_free(slices, path)?;
        Ok(sprites)
    }

    fn check_room(&self, frames: &[Frame], path: &str) -> Result<()> {
        let large = frames.iter().filter(|frame| frame.art.is_large());
        if self.large_pictures + large.count() > MOST_LARGE_PICTURES {
            return Err(format!(
                "{path}: would pass the game's limit of {MOST_LARGE_PICTURES} pictures or frames of \
                 512x512 px or more; scale it down, or remove those that the game does not use"
            ));
        }
        Ok(())
    }

    fn free_key(&self, frame: &Frame, path: &str) -> Result<String> {
        let key = self.sprites.key_for(&frame.name, path)?;
        let key = match frame.number {
            None => key,
            // Frame 0 of `boss1` is not frame 10 of `boss`.
            Some(number) if key.ends_with(|c: char| c.is_ascii_digit()) => {
                format!("{key}_{number}")
            }
            Some(number) => format!("{}{number}", key.trim_end_matches('_')),
        };
        self.sprites.check_free(&key, path)?;
        Ok(key)
    }

    /// Like `offer`, but a frame whose key is taken is left out, and the rest are added.
    fn add_loose<'a>(
        &mut self,
        import: &'a Import,
        build: &mut Build,
    ) -> Result<Vec<(&'a Frame, String)>> {
        let path = &import.path;
        let mut added = Vec::new();
        if let Err(refusal) = self.check_room(&import.frames, path) {
            build.report.warnings.push(refusal);
            return Ok(added);
        }
        let mut refusals = Vec::new();
        for frame in &import.frames {
            match self.free_key(frame, path) {
                Ok(sprite) => {
                    self.add_frame(frame, &sprite, path, build)?;
                    added.push((frame, sprite));
                }
                Err(refusal) => refusals.push(refusal),
            }
        }
        let warnings = &mut build.report.warnings;
        match &refusals[..] {
            [] => {}
            [only] => warnings.push(only.clone()),
            [first, rest @ ..] => warnings.push(format!(
                "{first}, and likewise for {} more of its frames, or move it to a folder of its own",
                rest.len()
            )),
        }
        if !added.is_empty() {
            warnings.extend_from_slice(&import.warnings);
        }
        Ok(added)
    }

    fn add_frame(&mut self, frame: &Frame, key: &str, path: &str, build: &mut Build) -> Result<()> {
        let region = build.atlas.add_art(&frame.art, &build.cache)?;
        self.sprites.add_key(key, path, region)?;
        self.large_pictures += usize::from(frame.art.is_large());
        if let Some(pivot) = frame.pivot {
            self.pivots.insert(key.into(), pivot);
        }
        Ok(())
    }

    fn add(&mut self, import: &Import, sprites: &[String], build: &mut Build) -> Result<()> {
        let path = &import.path;
        build.report.warnings.extend_from_slice(&import.warnings);
        for (frame, sprite) in import.frames.iter().zip(sprites) {
            self.add_frame(frame, sprite, path, build)?;
        }
        for anim in &import.anims {
            let frames = anim
                .frames
                .iter()
                .map(|&(frame, ms)| (sprites[frame].as_str(), ms));
            self.anims
                .add(&anim.name, path, anim_code(frames, anim.loops))?;
        }
        for slice in &import.slices {
            self.slices.add(
                &slice.name,
                path,
                slice_code(slice, &import.frames, sprites),
            )?;
        }
        Ok(())
    }

    fn add_series(&mut self, mut frames: Vec<Numbered>, build: &mut Build) {
        frames.sort();
        for pair in frames
            .windows(2)
            .filter(|pair| pair[0].number == pair[1].number)
        {
            build.report.warnings.push(format!(
                "{}: is frame {} of its animation, and so is {}; remove or rename one",
                pair[0].path, pair[0].number, pair[1].path
            ));
        }
        let code = anim_code(
            frames.iter().map(|frame| (frame.sprite.as_str(), USUAL_MS)),
            true,
        );
        let added = self.anims.add(frames[0].stem, frames[0].path, code);
        build.report.tolerate(added);
    }
}

fn anim_code<'a>(frames: impl Iterator<Item = (&'a str, u32)>, loops: bool) -> String {
    let mut sprites = String::new();
    let mut ends = Vec::new();
    let mut end: u32 = 0;
    for (sprite, ms) in frames {
        sprites += &format!("Sprite::{sprite}, ");
        end = end.saturating_add(ms.max(1));
        ends.push(end);
    }
    format!("AnimData {{ frames: &[{sprites}], ends: &{ends:?}, loops: {loops} }}")
}

fn slice_code(slice: &Slice, frames: &[Frame], sprites: &[String]) -> String {
    let mut code = String::new();
    for (frame, sprite) in frames.iter().zip(sprites) {
        if let Some(key) = slice.key_in(frame) {
            code += &format!(
                "SliceData {{ sprite: SpriteId::of(Sprite::{sprite}), area: {:?}, centre: {:?}, pivot: {:?} }}, ",
                key.area, key.centre, key.pivot
            );
        }
    }
    format!("&[{code}]")
}
