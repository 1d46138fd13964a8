//! Gives every import's frames, animations and slices their keys, and writes their tables.

use super::super::keys::{Keys, identifier, lines};
use super::super::{Build, Result};
use super::import::{Frame, Import, Slice, USUAL_MS};
use std::collections::BTreeMap;

pub struct Catalogue {
    /// Each holds the code of its entry in a table.
    sprites: Keys<String>,
    anims: Keys<String>,
    slices: Keys<String>,
    pivots: BTreeMap<String, [f32; 2]>,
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
    /// Two of these that want one key are an error.
    pub(in super::super) fn of(imports: &[Import], build: &mut Build) -> Result<Self> {
        let frames = imports.iter().flat_map(|import| &import.frames);
        let names = frames.filter(|frame| frame.number.is_none());
        let mut catalogue = Self {
            sprites: Keys::among("Sprite", names.map(|frame| frame.name.as_str())),
            anims: Keys::new("Anim"),
            slices: Keys::new("Slice"),
            pivots: BTreeMap::new(),
        };
        let mut series = BTreeMap::<_, Vec<_>>::new();
        for import in imports {
            let Some(sprites) = build.report.require(catalogue.check(import)) else {
                continue;
            };
            catalogue.add(import, &sprites, build)?;
            for (frame, sprite) in import.frames.iter().zip(sprites) {
                if frame.number.is_none()
                    && let Some((stem, number)) = split_number(&frame.name)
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

    /// Adds it if it was read and all its keys are free. Otherwise it warns.
    pub(in super::super) fn offer(
        &mut self,
        import: Result<Import>,
        build: &mut Build,
    ) -> Result<()> {
        if let Some(import) = build.report.tolerate(import)
            && let Some(sprites) = build.report.tolerate(self.check(&import))
        {
            self.add(&import, &sprites, build)?;
        }
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.sprites.has(name)
    }

    pub fn code(&self) -> String {
        let table = |keys: &Keys<String>| lines(keys.iter(), |(_, entry)| format!("{entry},"));
        let pivots = lines(&self.pivots, |(sprite, pivot)| {
            format!("(SpriteId::of(Sprite::{sprite}), {pivot:?}),")
        });
        format!(
            "{}static SPRITES: &[Region] = &[\n{}];\n\
             #[allow(clippy::approx_constant)]\nstatic PIVOTS: &[(SpriteId, [f32; 2])] = &[\n{pivots}];\n\
             {}static ANIMS: &[AnimData<Sprite>] = &[\n{}];\n\
             {}static SLICES: &[&[SliceData]] = &[\n{}];\n",
            self.sprites.declare("A picture in `assets/sprites`."),
            table(&self.sprites),
            self.anims
                .declare("Sprites whose names differ only in a trailing number, or a tag."),
            table(&self.anims),
            self.slices
                .declare("A named part of an Aseprite file's frames."),
            table(&self.slices),
        )
    }

    /// The key of each of its frames, if those and all its other keys are free.
    fn check(&self, import: &Import) -> Result<Vec<String>> {
        let path = &import.path;
        let mut own = Keys::new("Sprite");
        let mut sprites = Vec::new();
        for frame in &import.frames {
            let key = self.key_of(frame, path)?;
            self.sprites.check_free(&key, path)?;
            own.add_key(&key, &format!("{path}: {}", frame.name), ())?;
            sprites.push(key);
        }
        let anims = import.anims.iter().map(|anim| anim.name.as_str());
        self.anims.check_all_free(anims, path)?;
        let slices = import.slices.iter().map(|slice| slice.name.as_str());
        self.slices.check_all_free(slices, path)?;
        Ok(sprites)
    }

    fn key_of(&self, frame: &Frame, path: &str) -> Result<String> {
        let key = self.sprites.key_for(&frame.name, path)?;
        Ok(match frame.number {
            None => key,
            // Frame 0 of `boss1` is not frame 10 of `boss`.
            Some(number) if key.ends_with(|c: char| c.is_ascii_digit()) => {
                format!("{key}_{number}")
            }
            Some(number) => format!("{}{number}", key.trim_end_matches('_')),
        })
    }

    fn add(&mut self, import: &Import, sprites: &[String], build: &mut Build) -> Result<()> {
        let path = &import.path;
        for (frame, sprite) in import.frames.iter().zip(sprites) {
            let region = build.atlas.add_art(&frame.art, &build.cache)?;
            self.sprites.add_key(sprite, path, region)?;
            if let Some(pivot) = frame.pivot {
                self.pivots.insert(sprite.clone(), pivot);
            }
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
            self.slices
                .add(&slice.name, path, slice_code(slice, sprites))?;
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
        build
            .report
            .require(self.anims.add(frames[0].stem, frames[0].path, code));
    }
}

fn anim_code<'a>(frames: impl Iterator<Item = (&'a str, u32)>, loops: bool) -> String {
    let mut sprites = String::new();
    let mut ends = Vec::new();
    let mut end = 0;
    for (sprite, ms) in frames {
        sprites += &format!("Sprite::{sprite}, ");
        end += ms.clamp(1, u16::MAX.into());
        ends.push(end);
    }
    format!("AnimData {{ frames: &[{sprites}], ends: &{ends:?}, loops: {loops} }}")
}

fn slice_code(slice: &Slice, sprites: &[String]) -> String {
    let mut code = String::new();
    for (frame, sprite) in sprites.iter().enumerate() {
        if let Some(key) = slice.key_at(frame) {
            code += &format!(
                "SliceData {{ sprite: SpriteId::of(Sprite::{sprite}), area: {:?}, centre: {:?}, pivot: {:?} }}, ",
                key.area, key.centre, key.pivot
            );
        }
    }
    format!("&[{code}]")
}

/// Splits `run_10` or `run (10)` into what comes before the number, and 10.
fn split_number(name: &str) -> Option<(&str, u64)> {
    let name = name.trim_end_matches(')');
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    Some((stem, name[stem.len()..].parse().ok()?))
}
