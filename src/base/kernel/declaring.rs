//! The machinery behind `logic/actions.rs`.

/// Declares all that a player can do, a line each. It makes `enum Action`: the game's
/// actions, then the menu's, whose bindings are fixed so that no rebinding can lock a
/// player out. `docs/input.md` has a recipe for each kind of line.
///
/// | Line | Declares |
/// |---|---|
/// | `Fire: Label, keys [X, MouseLeft], pad [West];` | an action, with the [`Text`](crate::keys::Text) that labels it, its [keys](super::Key) and its [pad buttons](super::Button) |
/// | `… , touch (Right(0), Icon);` | its touch button's [`Spot`](super::Spot) and [`Sprite`](crate::keys::Sprite) |
/// | `analog Gas: …` | an action that also says how far its trigger is pulled |
/// | `stick Move: Label, from [Arrows, LeftStick];` | `Stick::Move`, and its [feeds](super::Feed); at most 8 sticks |
/// | `pointer;` | that the rules get the mouse and the fingers |
/// | `players 2;` | how many can play at once, up to 4 |
/// | `keyboard: Fire [Enter], Move [I, J, K, L];` | the keys of one more player at the keyboard |
/// | `command Order, World::on_command;` | the type that scenes send to the rules, and the function that takes it |
/// | `rumble Hit: 0.8, 0.2;` | `Rumble::Hit`, with its strength from 0 to 1 and its seconds |
///
/// ```
/// game::kernel::actions! {
///     Retreat: MenuBack, keys [Left, A], pad [DpadLeft], touch (Left(0), UiPointer);
/// }
///
/// assert_eq!(Action::GAME, [Action::Retreat]);
/// ```
#[doc(hidden)]
#[macro_export]
macro_rules! __actions {
    // `@sort` moves one line at a time into the bracket for its kind: actions, analog actions,
    // sticks, keyboards, rumbles, the command, and the rest.
    (@sort [$($actions:tt)*] $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
        $action:ident: $label:ident, keys $keys:tt, pad $pad:tt $(, touch $touch:tt)?; $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort [$($actions)* $action: $label, keys $keys, pad $pad $(, touch $touch)?;]
            $analog $sticks $keyboards $rumbles $command $more $($lines)*
        }
    };
    (@sort $actions:tt [$($analog:tt)*] $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
        analog $action:ident $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions [$($analog)* $action] $sticks $keyboards $rumbles $command $more
            $action $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt [$($sticks:tt)*] $keyboards:tt $rumbles:tt $command:tt $more:tt
        stick $stick:ident: $label:ident, from $feeds:tt; $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions $analog [$($sticks)* $stick $label $feeds]
            $keyboards $rumbles $command $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt [$($keyboards:tt)*] $rumbles:tt $command:tt $more:tt
        keyboard: $($name:ident $keys:tt),+ $(,)?; $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions $analog $sticks [$($keyboards)* [$($name $keys)+]]
            $rumbles $command $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt [$($rumbles:tt)*] $command:tt $more:tt
        rumble $rumble:ident: $strength:expr, $seconds:expr; $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions $analog $sticks $keyboards [$($rumbles)* $rumble $strength, $seconds;]
            $command $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt [] $more:tt
        command $command:ty, $handler:path; $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles [$command, $handler] $more $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt [$($more:tt)*]
        pointer; $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command
            [$($more)* const POINTER: bool = true;] $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt [$($more:tt)*]
        players $players:expr; $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command
            [$($more)* const PLAYERS: usize = $players;] $($lines)*
        }
    };
    (@sort $actions:tt $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
        #[doc = $comment:literal] $($lines:tt)*
    ) => {
        $crate::kernel::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command $more $($lines)*
        }
    };
    (@sort [$($action:ident: $label:ident, keys $keys:tt, pad $pad:tt $(, touch $touch:tt)?;)*]
        $analog:tt $sticks:tt $keyboards:tt $rumbles:tt $command:tt $more:tt
    ) => {
        $crate::kernel::actions! { @actions [$($action)*]
            $($action: Some($crate::keys::Text::$label), keys $keys, pad $pad $(, touch $touch)?;)*
            Pause: None, keys [Escape, P, Back], pad [Start], touch (Top, UiTouchPause);
            Confirm: None, keys [Enter, Space, KpEnter], pad [South];
            Back: None, keys [Escape, Backspace, Back], pad [East];
            MenuUp: None, keys [Up, W], pad [DpadUp, StickUp];
            MenuDown: None, keys [Down, S], pad [DpadDown, StickDown];
            MenuLeft: None, keys [Left, A], pad [DpadLeft, StickLeft];
            MenuRight: None, keys [Right, D], pad [DpadRight, StickRight];
        }
        $crate::kernel::actions! {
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
        $crate::kernel::actions! {
            @sort $actions $analog $sticks $keyboards $rumbles $command $more
        }
    };

    (@touch) => { None };
    (@touch $spot:expr, $icon:ident) => {{
        use $crate::kernel::Spot::*;
        Some(($spot, $crate::keys::Sprite::$icon))
    }};
    (@actions [$($own:ident)*] $(
        $action:ident: $label:expr, keys [$($key:ident),* $(,)?], pad [$($button:ident),* $(,)?]
        $(, touch ($spot:expr, $icon:ident))?;
    )*) => {
        /// What the player can do.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action {
            $(#[doc = concat!("The action ", stringify!($action), ".")] $action),*
        }

        const _: () = {
            use $crate::kernel::{ActionSpec, Actions, Button, Control, Key};
            use $crate::keys::{Sprite, Text};
            assert!(Action::ALL.len() <= 32, "a game has at most 25 actions of its own");

            static SPECS: &[ActionSpec<Text, Sprite>] = &[$(ActionSpec {
                name: stringify!($action),
                label: $label,
                controls: &[$(Control::Key(Key::$key),)* $(Control::Pad(Button::$button),)*],
                touch: $crate::kernel::actions!(@touch $($spot, $icon)?),
            }),*];

            impl Action {
                /// The game's actions, then the menu's.
                pub const ALL: &[Self] = &[$(Self::$action),*];
                /// The actions that the rules see and the player may rebind.
                pub const GAME: &[Self] = &[$(Self::$own),*];

                /// Its name, label and default controls.
                pub fn spec(self) -> &'static ActionSpec<Text<'static>, Sprite> {
                    &SPECS[self as usize]
                }

                /// The action with this name, written as `MenuUp` or as `menu_up`.
                pub fn named(name: &str) -> Option<Self> {
                    let name = name.replace('_', "");
                    let is_it = |action: &Self| action.spec().name.eq_ignore_ascii_case(&name);
                    Self::ALL.iter().copied().find(is_it)
                }
            }

            impl From<Action> for Actions {
                fn from(action: Action) -> Self {
                    Self(1 << action as u32)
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

    (@command) => { type Command = $crate::contract::NoCommand; };
    (@command $command:ty, $handler:path) => {
        type Command = $command;
        const ON_COMMAND: Option<$crate::contract::OnCommand<$command>> = Some($handler);
    };
    (@others [$($action:ident)*] [$($analog:ident)*]
        [$($stick:ident $label:ident [$($feed:expr),* $(,)?])*]
        [$([$($name:ident [$($key:ident),* $(,)?])+])*]
        [$($rumble:ident $strength:expr, $seconds:expr;)*]
        [$($command:tt)*] [$($more:tt)*]
    ) => {
        // Inside a block, these names cannot clash with a game's own. `contract` gives them out.
        const _: () = {
            use $crate::contract::{Declared, KeyboardSpec, RumbleSpec, StickSpec};

            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum Stick { $($stick),* }

            #[derive(Clone, Copy, Debug, PartialEq, Eq)]
            pub enum Rumble { $($rumble),* }

            /// With it, a typo in a `keyboard` line does not compile.
            #[allow(dead_code)]
            enum ActionOrStick { $($action,)* $($stick,)* }

            impl Declared for Action {
                type Stick = Stick;
                type Rumble = Rumble;
                const ANALOG: &[Self] = &[$(Self::$analog),*];
                const STICKS: &[StickSpec] = &[$(StickSpec {
                    name: stringify!($stick),
                    label: $crate::keys::Text::$label,
                    feeds: {
                        #[allow(unused_imports)]
                        use $crate::kernel::{Feed::*, Key::*};
                        &[$($feed),*]
                    },
                }),*];
                const KEYBOARDS: &[KeyboardSpec] = &[$(&[$({
                    let keys: &[_] = &[$($crate::kernel::Key::$key),*];
                    let is_an_action = (ActionOrStick::$name as usize) < Self::GAME.len();
                    assert!(
                        is_an_action || keys.len() == 4,
                        "a stick takes four keys: up, left, down and right"
                    );
                    (stringify!($name), keys)
                }),+]),*];
                const RUMBLES: &[RumbleSpec] =
                    &[$(RumbleSpec { strength: $strength, seconds: $seconds }),*];
                $crate::kernel::actions! { @command $($command)* }
                $($more)*
            }
        };
    };

    ($($lines:tt)*) => {
        $crate::kernel::actions! { @sort [] [] [] [] [] [] [] $($lines)* }
    };
}
