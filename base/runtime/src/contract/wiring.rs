//! The machinery behind `src/wiring.rs`.

/// Tells the base what a game is, a line each and in any order. It makes the type `Game`, and
/// implements [`Rules`](crate::contract::Rules) for it.
///
/// | Line | Names |
/// |---|---|
/// | `World = logic::World;` | a type of `Rules`: `World`, `Start`, `Save` or `Settings` |
/// | `ROUTES = scenes::ROUTES;` | the value of a constant of `Rules` |
/// | `step = World::step;` | the function or closure that does what that function of `Rules` does |
/// | `Action = logic::Action;` | the enum that [`actions!`](crate::actions) has made |
/// | `state = logic::state;` | the module that has [`shared_state!`](crate::shared_state) in it |
///
/// Only `World`, `ROUTES`, `new_world` and `step` are needed. The types in `assets/events.toml`
/// are looked for in `logic`.
#[macro_export]
#[allow(clippy::crate_in_macro_def, reason = "`logic` is in the game's crate")]
macro_rules! wire {
    // `@sort` takes one line at a time. The first five brackets hold what a game may leave out,
    // and the last gathers the names and values of the other items of `Rules`.
    (@sort $_:tt $save:tt $settings:tt $action:tt $state:tt $items:tt
        Start = $own:ty; $($lines:tt)*
    ) => {
        $crate::wire! { @sort [$own] $save $settings $action $state $items $($lines)* }
    };
    (@sort $start:tt $_:tt $settings:tt $action:tt $state:tt $items:tt
        Save = $own:ty; $($lines:tt)*
    ) => {
        $crate::wire! { @sort $start [$own] $settings $action $state $items $($lines)* }
    };
    (@sort $start:tt $save:tt $_:tt $action:tt $state:tt $items:tt
        Settings = $own:ty; $($lines:tt)*
    ) => {
        $crate::wire! { @sort $start $save [$own] $action $state $items $($lines)* }
    };
    (@sort $start:tt $save:tt $settings:tt $_:tt $state:tt $items:tt
        Action = $own:path; $($lines:tt)*
    ) => {
        $crate::wire! { @sort $start $save $settings [pub use $own;] $state $items $($lines)* }
    };
    (@sort $start:tt $save:tt $settings:tt $action:tt $_:tt $items:tt
        state = $own:path; $($lines:tt)*
    ) => {
        $crate::wire! {
            @sort $start $save $settings $action [pub use $own as state;] $items $($lines)*
        }
    };
    (@sort $start:tt $save:tt $settings:tt $action:tt $state:tt [$($items:tt)*]
        World = $own:ty; $($lines:tt)*
    ) => {
        $crate::wire! {
            @sort $start $save $settings $action $state [$($items)* World $own] $($lines)*
        }
    };
    (@sort $start:tt $save:tt $settings:tt $action:tt $state:tt [$($items:tt)*]
        $name:ident = $own:expr; $($lines:tt)*
    ) => {
        $crate::wire! {
            @sort $start $save $settings $action $state [$($items)* $name $own] $($lines)*
        }
    };
    (@sort [$start:ty] [$save:ty] [$settings:ty] [$($action:tt)*] [$($state:tt)*]
        [$($name:ident $own:tt)*]
    ) => {
        $crate::wire! { @needs World "logic::World" $($name)* }
        $crate::wire! { @needs ROUTES "scenes::ROUTES" $($name)* }
        $crate::wire! { @needs new_world "World::new" $($name)* }
        $crate::wire! { @needs step "World::step" $($name)* }

        pub use crate::logic as payloads;
        $($action)*
        $($state)*

        /// Your game.
        pub struct Game;

        impl $crate::contract::Rules for Game {
            type Start = $start;
            type Save = $save;
            type Settings = $settings;
            $($crate::wire! { @item $name $own })*
        }
    };
    (@sort $start:tt $save:tt $settings:tt $action:tt $state:tt $items:tt $($lines:tt)*) => {
        compile_error!(concat!(
            "wire! cannot read the first of these lines:\n",
            stringify!($($lines)*),
            "\nA line is `name = value;`."
        ));
    };

    // `@needs` looks for a name among those of the lines, so that a missing one is asked for as a
    // line, before Rust asks for it as an item of the trait.
    (@needs World $_:literal World $($rest:ident)*) => {};
    (@needs ROUTES $_:literal ROUTES $($rest:ident)*) => {};
    (@needs new_world $_:literal new_world $($rest:ident)*) => {};
    (@needs step $_:literal step $($rest:ident)*) => {};
    (@needs $name:ident $example:literal $other:ident $($rest:ident)*) => {
        $crate::wire! { @needs $name $example $($rest)* }
    };
    (@needs $name:ident $example:literal) => {
        compile_error!(concat!("wire! needs a line like `", stringify!($name), " = ", $example, ";`"));
    };

    (@item World $own:ty) => { type World = $own; };
    (@item ROUTES $own:expr) => { const ROUTES: &[$crate::stage::Route] = $own; };
    (@item PLAY $own:expr) => { const PLAY: &str = $own; };
    (@item STEPS_PER_SECOND $own:expr) => { const STEPS_PER_SECOND: u32 = $own; };
    (@item THEME $own:expr) => { const THEME: $crate::shell::theme::Theme = $own; };
    (@item WORLD_MIGRATIONS $own:expr) => {
        const WORLD_MIGRATIONS: &[$crate::kernel::Migration] = $own;
    };
    (@item BOARDS $own:expr) => { const BOARDS: &[$crate::contract::Board<Self>] = $own; };
    (@item SCORE_SERVER $own:expr) => { const SCORE_SERVER: &str = $own; };
    (@item new_world $own:expr) => {
        $crate::wire! { @call $own, new_world(start: &Self::Start) -> Self::World }
    };
    (@item step $own:expr) => {
        $crate::wire! { @call $own, step(
            world: &mut Self::World,
            input: $crate::rules::StepInput,
            events: &mut Vec<Self::Event>,
        ) }
    };
    (@item rebuild $own:expr) => {
        $crate::wire! { @call $own, rebuild(world: &mut Self::World) }
    };
    (@item first_start $own:expr) => {
        $crate::wire! { @call $own, first_start(seed: u64) -> Self::Start }
    };
    (@item is_over $own:expr) => {
        $crate::wire! { @call $own, is_over(world: &Self::World) -> bool }
    };
    (@item score $own:expr) => {
        $crate::wire! { @call $own, score(world: &Self::World) -> u32 }
    };
    (@item bot $own:expr) => {
        $crate::wire! { @call $own, bot(world: &Self::World) -> $crate::rules::Held }
    };
    (@item bot_command $own:expr) => {
        $crate::wire! { @call $own, bot_command(world: &Self::World) -> Option<Self::Command> }
    };
    (@item summary $own:expr) => {
        $crate::wire! { @call $own, summary(
            save: &Self::Save,
            lang: Self::Lang,
        ) -> Option<Self::Text<'static>> }
    };
    (@item forget_run $own:expr) => {
        $crate::wire! { @call $own, forget_run(save: &mut Self::Save) }
    };
    (@item configure $own:expr) => {
        $crate::wire! { @call $own, configure(options: &mut $crate::app::Options) }
    };
    (@item settings_rows $own:expr) => {
        $crate::wire! { @call $own, settings_rows(
            menu: &mut $crate::shell::Menu,
            cx: &mut $crate::stage::Ctx,
        ) }
    };
    (@item draw_last $own:expr) => {
        $crate::wire! { @call $own, draw_last(
            cx: &$crate::stage::Ctx,
            canvas: &mut $crate::gfx::Canvas,
        ) }
    };
    (@item overlay $own:expr) => {
        $crate::wire! { @call $own, overlay(
            world: &Self::World,
            overlay: &mut $crate::overlay::Overlay,
        ) }
    };
    (@item hitboxes $own:expr) => {
        fn hitboxes(world: &Self::World) -> impl Iterator<Item = ::macroquad::math::Rect> {
            $own(world)
        }
    };
    (@item $name:ident $own:expr) => {
        compile_error!(concat!(
            "wire! has no line called `",
            stringify!($name),
            "`. \"One wiring file\" in docs/architecture.md lists them."
        ));
    };

    // The pointer's type tells a closure the types of its arguments.
    (@call $own:expr, $name:ident($($argument:ident: $kind:ty),* $(,)?) $(-> $result:ty)?) => {
        fn $name($($argument: $kind),*) $(-> $result)? {
            let own: fn($($kind),*) $(-> $result)? = $own;
            own($($argument),*)
        }
    };

    ($($lines:tt)*) => {
        $crate::wire! {
            @sort [()] [$crate::services::save::NoSave] [$crate::services::preferences::NoSettings]
            [$crate::actions! {}]
            [#[doc = "What scenes share."] pub mod state { $crate::shared_state! {} }]
            [] $($lines)*
        }
    };
}
