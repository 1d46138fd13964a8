//! A game's keys are enums of its own. The base knows each by its place among them: its id.

/// A key that stands for an `Id`, as the game's `Sprite` does for a [`SpriteId`].
///
/// # Safety
///
/// It is laid out as a `u32`, or has no values. That lets a constant hold its id, where no method
/// of a trait can be called.
#[diagnostic::on_unimplemented(message = "`{Self}` is not the kind of key that goes here")]
pub unsafe trait KeyOf<Id>: Copy + 'static {}

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(transparent)]
        pub struct $name(u32);

        // SAFETY: it is a transparent `u32`.
        unsafe impl $crate::pack::KeyOf<$name> for $name {}

        impl $name {
            /// The id that `key` stands for.
            #[inline(always)]
            pub const fn of(key: impl $crate::pack::KeyOf<Self>) -> Self {
                // SAFETY: a `KeyOf` is laid out as a `u32`.
                Self(unsafe { *(&raw const key).cast() })
            }

            /// The id at a place in its table.
            pub const fn at(index: usize) -> Self {
                Self(index as u32)
            }

            /// Its place in its table.
            #[inline(always)]
            pub const fn index(self) -> usize {
                self.0 as usize
            }
        }
    )*};
}
pub(crate) use ids;

ids! {
    /// A game's `Sprite`.
    SpriteId;
    /// A game's `Font`.
    FontId;
    /// A game's `Sfx`.
    SfxId;
    /// A game's `SfxSet`.
    SfxSetId;
    /// A game's `Music`.
    MusicId;
    /// A game's `Dialog`.
    DialogId;
    /// A game's `Shader`.
    ShaderId;
    /// A game's `Level`.
    LevelId;
    /// A game's `Layer`.
    LayerId;
    /// A game's `Tile`.
    TileId;
    /// A game's `Lang`.
    LangId;
    /// A game's `Conversation`.
    ConversationId;
}
