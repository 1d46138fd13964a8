//! The loop that runs a session in a window.

use super::flags::Flags;
use super::painter::Painter;
use super::session::Session;
use super::shortcuts::Shortcuts;
use super::window_size::Follower;
use super::{Options, boot};
use crate::platform::{self, Event, FrameTicker, Window};
use crate::rules::scheme;
use crate::services::{recording::Recording, sound::Sound};
use crate::stage::Cursor;

pub(super) async fn run(
    mut options: Options,
    flags: Flags,
    replay: Option<Recording>,
    mut follow_size: Option<Follower>,
) -> Result<(), String> {
    let mut window = Window::attach();
    options
        .ticker
        .get_or_insert_with(|| Box::new(FrameTicker::default()));
    let audio = options.audio.take();
    let mut game = boot::launch(options, &flags);
    // Only now is the panic hook set, which a missing sound device reports through.
    // A driven replay runs far faster than it was played, and all its sounds would come at once.
    if !(flags.drive && replay.is_some()) {
        game.cx.sound = Sound::new(audio.unwrap_or_else(platform::speaker));
    }
    game.cx.can_quit = platform::CAN_QUIT;
    if platform::is_handheld() {
        game.cx.input.expect_touch();
    }
    let mut painter = Painter::load()
        .inspect_err(|why| game.cx.telemetry.capture_error(why, "loading the shaders"))?;
    #[cfg(debug_assertions)]
    let mut tools = super::debug::Tools::new(&game, &flags);
    let mut session = Session::start(game, flags, replay)?;
    #[cfg(debug_assertions)]
    tools.take_over(&mut session.game);
    let must_draw = session.driver.is_some() || session.flags.screenshot.is_some();
    let mut shortcuts = Shortcuts::default();
    let mut fullscreen = false;

    loop {
        let game = &mut session.game;
        window.poll(&mut |event| {
            if shortcuts.take(&event, &mut game.cx) {
                return;
            }
            #[cfg(debug_assertions)]
            if tools.take(&event, game) {
                return;
            }
            if let Event::Fullscreen(now) = event {
                fullscreen = now;
            }
            game.handle(event);
        });
        game.cx.system_reduces_motion = platform::prefers_reduced_motion();
        game.cx.is_loading_pictures = platform::is_loading_pictures();
        #[cfg(debug_assertions)]
        tools.begin_frame(game, &mut painter);
        game.update();
        let screenshot = session
            .driver
            .as_mut()
            .and_then(|driver| driver.serve(game, false));

        let is_seen = must_draw || !window.state().minimised;
        if is_seen {
            #[cfg_attr(not(debug_assertions), allow(unused_variables))]
            if let Some(canvas) = painter.draw(game) {
                #[cfg(debug_assertions)]
                tools.draw(game, canvas);
            }
            painter.present(game, window.is_turned());
        }
        window.allow_input_method(game.cx.input.wants_text());
        window.show_cursor(game.stack().cursor() == Cursor::System);
        if !scheme().rumbles.is_empty() {
            for shake in game.cx.input.take_shakes() {
                window.shake(shake);
            }
        }
        if let (Some(path), Some(driver)) = (screenshot, &session.driver) {
            driver.answer(game, painter.write_screenshot(&path));
        }

        game.persist();
        if let Some(follow_size) = &mut follow_size {
            follow_size(&window, &game.cx);
        }
        if fullscreen != game.cx.preferences.load().fullscreen {
            fullscreen = !fullscreen;
            platform::set_fullscreen(fullscreen);
        }
        #[cfg(debug_assertions)]
        tools.end_frame(game, &mut window)?;
        if session.is_over() || window.close_requested() {
            let screenshot = session
                .flags
                .screenshot
                .as_deref()
                .map_or(Ok(()), platform::write_screenshot);
            return session.finish().and(screenshot);
        }
        window.next_paced_frame(is_seen).await;
    }
}
