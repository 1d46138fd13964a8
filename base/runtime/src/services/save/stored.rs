//! The typed faces of a [`Keeper`].

use super::Keeper;
use crate::kernel::Format;
use crate::kernel::{Document, Migration};
use crate::pack::{LangId, Words};
use crate::platform::Storage;
use crate::rules::rules;
use crate::typed::{Has, Keys, Program, Types, typed, typed_mut};
use serde::{Deserialize, Serialize};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;

/// Data that stores itself. Change it with `edit`; it is written soon after,
/// off the frame, and a failed write is tried again.
///
/// ```
/// use game::prelude::scenes::*;
///
/// fn mute(cx: &mut Ctx) {
///     cx.preferences.edit().muted = true;
///     assert!(cx.preferences.load().muted);
/// }
/// ```
pub struct Stored<T> {
    keeper: Keeper,
    data: PhantomData<T>,
}

impl<T> Stored<T> {
    pub(crate) fn open_as(format: &'static Format, storage: Arc<dyn Storage>) -> Self {
        Self {
            keeper: Keeper::open(format, storage),
            data: PhantomData,
        }
    }
}

impl<T: Document> Stored<T> {
    /// Loads the document, or its backup, or else starts with the defaults.
    pub fn open(storage: Arc<dyn Storage>) -> Self {
        Self::open_as(Format::of::<T>(), storage)
    }

    /// The current data: what was stored, with every change since, or the defaults.
    pub fn load(&self) -> &T {
        typed(self.any_data())
    }

    /// The data, to change. Calling it without changing anything costs no write.
    pub fn edit(&mut self) -> &mut T {
        typed_mut(self.edit_any())
    }

    /// Replaces the data, and stores it even if it equals the defaults.
    pub fn save(&mut self, data: T) {
        *self.edit() = data;
        self.insist();
    }
}

/// Stands for one of the documents that a game declares.
pub trait Part {
    /// Its type in the game `G`.
    type Of<G: Types>: Document;
}

/// Stands for the game's `Save`.
pub enum GameSave {}

impl Part for GameSave {
    type Of<G: Types> = G::Save;
}

/// Stands for the game's `Settings`.
pub enum GameSettings {}

impl Part for GameSettings {
    type Of<G: Types> = G::Settings;
}

/// The data of a [`Stored`] whose type only the game knows.
pub struct Own<P>(P);

impl<P: Part> Stored<Own<P>> {
    /// The current data: what was stored, with every change since, or the defaults.
    pub fn load<G: Types>(&self) -> &P::Of<G>
    where
        Program: Has<G>,
    {
        typed(self.any_data())
    }

    /// The data, to change. Calling it without changing anything costs no write.
    pub fn edit<G: Types>(&mut self) -> &mut P::Of<G>
    where
        Program: Has<G>,
    {
        typed_mut(self.edit_any())
    }

    /// Replaces the data, and stores it even if it equals the defaults.
    pub fn save<G: Types>(&mut self, data: P::Of<G>)
    where
        Program: Has<G>,
    {
        *self.edit() = data;
        self.insist();
    }
}

impl Stored<Own<GameSave>> {
    /// The game's one line about its save, if there is a save.
    pub fn summary<G: Keys>(&self, lang: G::Lang) -> Option<G::Text<'static>>
    where
        Program: Has<G>,
    {
        self.summary_words(LangId::of(lang)).map(From::from)
    }

    pub(crate) fn summary_words(&self, lang: LangId) -> Option<Words<'static>> {
        if self.has() {
            rules().summary(self.any_data(), lang)
        } else {
            None
        }
    }
}

impl<T> Deref for Stored<T> {
    type Target = Keeper;
    fn deref(&self) -> &Keeper {
        &self.keeper
    }
}

impl<T> DerefMut for Stored<T> {
    fn deref_mut(&mut self) -> &mut Keeper {
        &mut self.keeper
    }
}

/// For a game that remembers nothing but its unfinished run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct NoSave {}

impl Document for NoSave {
    const KEY: &str = "save";
    const MIGRATIONS: &[Migration] = &[];
}
