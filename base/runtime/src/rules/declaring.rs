//! The machinery behind `logic/actions.rs`.

/// Declares all that a player can do, a line each. It makes `enum Action`: the game's
/// actions, then the menu's, whose bindings are fixed so that no rebinding can lock a
/// player out. `docs/input.md` has a recipe for each kind of line.
///
/// | Line | Declares |
/// |---|---|
/// | `Fire: Label, keys [X, MouseLeft], pad [West];` | an action, with the `Text` that labels it, its [keys](crate::kernel::Key) and its [pad buttons](crate::kernel::Button) |
/// | `… , touch (Right(0), Icon);` | its touch button's [`Spot`](crate::kernel::Spot) and `Sprite` |
/// | `analog Gas: …` | an action that also says how far its trigger is pulled |
/// | `stick Move: Label, from [Arrows, LeftStick];` | `Stick::Move`, and its [feeds](crate::kernel::Feed); at most 8 sticks |
/// | `pointer;` | that the rules get the mouse and the fingers |
/// | `players 2;` | how many can play at once, up to 4 |
/// | `keyboard: Fire [Enter], Move [I, J, K, L];` | the keys of one more player at the keyboard |
/// | `command Order, World::on_command;` | the type that scenes send to the rules, and the function that takes it |
/// | `rumble Hit: 0.8, 0.2;` | `Rumble::Hit`, with its strength from 0 to 1 and its seconds |
///
/// ```
/// # use game::keys;
/// game::kernel::actions! {
///     Retreat: MenuBack, keys [Left, A], pad [DpadLeft], touch (Left(0), UiPointer);
/// }
///
/// # fn main() {
/// assert_eq!(Action::GAME, [Action::Retreat]);
/// # }
/// ```
#[macro_export]
#[allow(
    clippy::crate_in_macro_def,
    reason = "the keys are in the game's crate"
)]
macro_rules! actions {
    // `@sort` moves one line at a time into the bracket for its kind: actions, analog actions,
    // sticks, keyboards, rumbles, the command, and the rest.
    (@sort [$($actions:tt)*] $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
        $action:ident: $label:ident, keys $keys:tt, pad $pad:tt $(, touch $touch:tt)?; $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort [$($actions)* $action: $label, keys $keys, pad $pad $(, touch $touch)?;]
            $analog $sticks $keyboards $rumbles $command $more $($lines)*
        }
    };
    (@sort $actions:tt [$($analog:tt)*] $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
        analog $action:ident $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions [$($analog)* $action] $sticks $keyboards $rumbles $command $more
            $action $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt [$($sticks:tt)*] $keyboards:tt $rumbles:tt $command:tt $more:tt
        stick $stick:ident: $label:ident, from $feeds:tt; $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions $analog [$($sticks)* $stick $label $feeds]
            $keyboards $rumbles $command $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt [$($keyboards:tt)*] $rumbles:tt $command:tt $more:tt
        keyboard: $($name:ident $keys:tt),+ $(,)?; $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions $analog $sticks [$($keyboards)* [$($name $keys)+]]
            $rumbles $command $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt [$($rumbles:tt)*] $command:tt $more:tt
        rumble $rumble:ident: $strength:expr, $seconds:expr; $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions $analog $sticks $keyboards [$($rumbles)* $rumble $strength, $seconds;]
            $command $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt [] $more:tt
        command $command:ty, $handler:path; $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles [$command, $handler] $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt [$($more:tt)*]
        pointer; $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command
            [$($more)* pointer = true;] $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt [$($more:tt)*]
        players $players:expr; $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command
            [$($more)* players = $players;] $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
        #[doc = $comment:literal] $($lines:tt)*
    ) => {
        $crate::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command $more $($lines)*
        }
    };
    (@sort [$($action:ident: $label:ident, keys $keys:tt, pad $pad:tt $(, touch $touch:tt)?;)*]
        $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
    ) => {
        $crate::actions! { @actions [$($action)*]
            $($action: Some(crate::keys::Text::$label.words()), keys $keys, pad $pad $(, touch $touch)?;)*
            Pause: None, keys [Escape, P, Back], pad [Start], touch (Top, UiTouchPause);
            Confirm: None, keys [Enter, Space, KpEnter], pad [South];
            Back: None, keys [Escape, Backspace, Back], pad [East];
            MenuUp: None, keys [Up, W], pad [DpadUp, StickUp];
            MenuDown: None, keys [Down, S], pad [DpadDown, StickDown];
            MenuLeft: None, keys [Left, A], pad [DpadLeft, StickLeft];
            MenuRight: None, keys [Right, D], pad [DpadRight, StickRight];
        }
        $crate::actions! {
            @others [$($action)*] $analog $sticks $keyboards $rumbles $command $more
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
        $($lines:tt)*
    ) => {
        compile_error!(concat!(
            "actions! cannot read the first of these lines:\n",
            stringify!($($lines)*),
            "\nAn action is `Name: Label, keys [..], pad [..];`. docs/input.md has the other kinds."
        ));
        // The lines before it still count, so that fewer errors follow from this one.
        $crate::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command $more
        }
    };

    (@touch) => { None };
    (@touch $spot:expr, $icon:ident) => {{
        use $crate::kernel::Spot::*;
        Some(($spot, $crate::pack::SpriteId::of(crate::keys::Sprite::$icon)))
    }};
    (@actions [$($own:ident)*] $(
        $action:ident: $label:expr, keys [$($key:ident),* $(,)?], pad [$($button:ident),* $(,)?]
        $(, touch ($spot:expr, $icon:ident))?;
    )*) => {
        /// What the player can do.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[repr(u32)]
        pub enum Action {
            $(#[doc = concat!("The action ", stringify!($action), ".")] $action),*
        }

        const _: () = {
            use $crate::kernel::{Actions, Button, Control, Key};
            use $crate::rules::{ActionId, ActionSpec};

            // SAFETY: it is laid out as a `u32`.
            unsafe impl $crate::pack::KeyOf<ActionId> for Action {}

            impl Action {
                /// The game's actions, then the menu's.
                pub const ALL: &[Self] = &[$(Self::$action),*];
                /// The actions that the rules see and the player may rebind.
                pub const GAME: &[Self] = &[$(Self::$own),*];
                const SPECS: &[ActionSpec] = &[$(ActionSpec {
                    name: stringify!($action),
                    label: $label,
                    controls: &[$(Control::Key(Key::$key),)* $(Control::Pad(Button::$button),)*],
                    touch: $crate::actions!(@touch $($spot, $icon)?),
                }),*];

                /// Its name, label and default controls.
                pub fn spec(self) -> &'static ActionSpec {
                    &Self::SPECS[self as usize]
                }
            }

            impl PartialEq<Action> for ActionId {
                fn eq(&self, action: &Action) -> bool {
                    *self == Self::of(*action)
                }
            }

            impl std::ops::BitOr for Action {
                type Output = Actions;
                fn bitor(self, other: Self) -> Actions {
                    Actions::from(self) | other
                }
            }
        };
    };

    (@command) => { $crate::rules::NoCommand };
    (@command $command:ty, $handler:path) => { $command };
    (@commands) => { None };
    (@commands $command:ty, $handler:path) => {
        Some($crate::rules::Commands {
            check: $crate::rules::Commands::check::<$command>,
            apply: |world, command, events| {
                $crate::rules::Commands::apply::<
                    crate::contract::World,
                    $command,
                    crate::keys::GameEvent,
                >($handler, world, command, events);
            },
        })
    };

    // Rust allows no `repr` on an enum with no variants.
    (@key $name:ident $id:ident [$($variants:ident)*] $($first:ident $($others:ident)*)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        $(#[repr(u32)] #[doc = concat!("Such as `", stringify!($first), "`.")])?
        pub enum $name { $($variants),* }

        // SAFETY: it is laid out as a `u32`, or has no values.
        unsafe impl $crate::pack::KeyOf<$crate::rules::$id> for $name {}
    };

    (@others [$($action:ident)*] [$($analog:ident)*]
        [$($stick:ident $label:ident [$($feed:expr),* $(,)?])*]
        [$([$($name:ident [$($key:ident),* $(,)?])+])*]
        [$($rumble:ident $strength:expr, $seconds:expr;)*]
        [$($command:tt)*] [$($setting:ident = $value:expr;)*]
    ) => {
        // Inside a block, these names cannot clash with a game's own. `contract` gives them out.
        const _: () = {
            use $crate::rules::{ActionId, Declared, RumbleSpec, Scheme, StickSpec};

            $crate::actions! { @key Stick StickId [$($stick)*] $($stick)* }
            $crate::actions! { @key Rumble RumbleId [$($rumble)*] $($rumble)* }
            /// With it, a typo in a `keyboard` line does not compile.
            #[allow(dead_code)]
            enum ActionOrStick { $($action,)* $($stick,)* }

            const KEYBOARDS: &[$crate::rules::KeyboardSpec] = &[$(&[$({
                let keys: &[_] = &[$($crate::kernel::Key::$key),*];
                let is_an_action = (ActionOrStick::$name as usize) < Action::GAME.len();
                assert!(
                    is_an_action || keys.len() == 4,
                    "a stick takes four keys: up, left, down and right"
                );
                (stringify!($name), keys)
            }),+]),*];

            impl Declared for Action {
                type Stick = Stick;
                type Rumble = Rumble;
                type Command = $crate::actions!(@command $($command)*);

                const SCHEME: Scheme = Scheme {
                    $($setting: $value,)*
                    ..Scheme {
                        actions: Self::SPECS,
                        analog: &[$(ActionId::of(Self::$analog)),*],
                        sticks: &[$(StickSpec {
                            name: stringify!($stick),
                            label: crate::keys::Text::$label.words(),
                            feeds: {
                                #[allow(unused_imports)]
                                use $crate::kernel::{Feed::*, Key::*};
                                &[$($feed),*]
                            },
                        }),*],
                        keyboards: KEYBOARDS,
                        rumbles: &[$(RumbleSpec { strength: $strength, seconds: $seconds }),*],
                        commands: $crate::actions!(@commands $($command)*),
                        pointer: false,
                        pointers: 0,
                        players: 1,
                    }
                }
                .finish();
            }
        };
    };

    ($($lines:tt)*) => {
        $crate::actions! { @sort [] [] [] [] [] [] [] $($lines)* }
    };
}
