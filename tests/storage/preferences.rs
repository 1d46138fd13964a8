//! Settings outlive the game, and whatever happens to its save.

use crate::support::*;
use game::app::Harness;
use game::keys::Text;
use game::logic::state;
use game::services::preferences::{Preferences, Volumes};

fn chosen() -> Preferences {
    let volumes = Volumes {
        master: 10,
        music: 20,
        effects: 30,
        dialog: 40,
    };
    Preferences {
        volumes,
        muted: true,
        ..Preferences::default()
    }
}

#[test]
fn a_change_is_stored_unasked_and_loaded_at_boot() {
    alone(|folder| {
        let mut game = folder.launch();
        *game.cx.preferences.edit() = chosen();
        play_until(&mut game, |_| folder.stored() == Some(chosen()));
        drop(game);
        let game = folder.launch();
        assert!(game.cx.preferences.load() == &chosen() && game.cx.state.get(state::MUTED));
        assert_eq!(folder.stored_save(), None, "the save holds no settings");
    });
}

#[test]
fn they_survive_a_deleted_or_damaged_save() {
    alone(|folder| {
        folder.put_save(&progress_text());
        folder.launch().cx.preferences.save(chosen());
        folder.launch().cx.save.delete();
        assert_eq!(folder.launch().cx.preferences.load(), &chosen());
        folder.put_save("garbled");
        assert_eq!(folder.launch().cx.preferences.load(), &chosen());
    });
}

#[test]
fn damaged_ones_get_their_backup_or_are_reset_and_the_save_is_untouched() {
    alone(|folder| {
        folder.put_save(&progress_text());
        folder.launch().cx.preferences.save(chosen());
        folder.put("preferences.data", "");
        assert_eq!(folder.launch().cx.preferences.load(), &chosen());
        folder.put("preferences.data", "");
        folder.put("preferences.backup.data", "");
        let game = folder.launch();
        assert!(game.find(Text::StorageSettingsReset).is_some());
        assert_eq!(
            (game.cx.preferences.load(), game.cx.save.load()),
            (&Preferences::default(), &progress())
        );
    });
}

#[test]
fn the_state_store_mirrors_mute_both_ways() {
    let mut game = Harness::at("title");
    game.cx.state.set(state::MUTED, true);
    let mut game = game.relaunch();
    assert!(game.cx.preferences.load().muted && game.cx.state.get(state::MUTED));
    game.cx.preferences.edit().muted = false;
    assert!(!game.advance(0.0).cx.state.get(state::MUTED));
}
