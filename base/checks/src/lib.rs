#![doc = include_str!("../README.md")]

pub mod budgets;
pub mod counting;
mod declared;
mod example_runs;
pub mod examples;
pub mod fit;
pub mod hand;
pub mod leaks;
pub mod patches;
mod player;
pub mod random_input;
pub mod readable;
pub mod restoring;
pub mod saves;
pub mod shape;
mod sources;
pub mod sweep;
pub mod window;

/// Declares a test for each check, in a test of the crate `game`.
#[macro_export]
macro_rules! all {
    (@tests $($module:ident {
        $($(#[$note:meta])* $name:ident $(<$kind:ty>)? ($($argument:expr),*);)*
    })*) => {$(
        mod $module {$(
            #[test]
            $(#[$note])*
            fn $name() {
                $crate::$module::$name $(::<$kind>)? ($($argument),*);
            }
        )*}
    )*};
    () => {
        #[global_allocator]
        static ALLOCATOR: $crate::counting::Counting = $crate::counting::Counting;

        $crate::all! { @tests
            budgets {
                #[ignore = "needs a display: cargo xtask check window"]
                frames_keep_to_their_budgets();
            }
            leaks {
                no_scene_leaks();
            }
            patches {
                old_runs_continue();
                stored_keys_keep_their_names(game::keys::STORED_KEYS);
            }
            random_input {
                random_input_raises_no_error();
                random_input_replays_alike();
            }
            readable {
                text_fits_in_every_language();
                the_themes_text_stands_out();
            }
            restoring {
                a_restored_world_goes_on_alike();
            }
            saves {
                old_saves_load<game::contract::Save>();
                old_settings_load<game::contract::GameSettings>();
                old_preferences_load();
            }
            window {
                #[ignore = "needs a display: cargo xtask check window"]
                the_game_starts_and_draws(
                    env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
                    concat!(env!("CARGO_TARGET_TMPDIR"), "/", env!("CARGO_PKG_NAME"))
                );
            }
        }
    };
}
