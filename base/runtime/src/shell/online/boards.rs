//! The top of each board, and the player's own place on it.

use super::joining::Form;
use super::playing;
use crate::gfx::Canvas;
use crate::rules::{AnyBoard, board_for, boards};
use crate::services::events::HookId;
use crate::services::scores::api::{self, Entry};
use crate::shell::Menu;
use crate::stage::{Ctx, Scene, Scope};
use crate::stock_text::Text;

#[derive(Default)]
pub struct OnlineScores {
    menu: Menu,
    /// While there is one, it shows in place of the boards.
    form: Option<Form>,
    /// The place of each board, and of the one that is shown.
    places: Vec<usize>,
    place: usize,
    top: Top,
    own: Option<Entry>,
    requests: Vec<HookId>,
    /// `Scores::arrivals` when the board was asked for, or `None` if it is yet to be.
    asked_at: Option<u32>,
    /// The entry whose replay is on its way.
    fetching: Option<u64>,
}

#[derive(Default)]
enum Top {
    #[default]
    Loading,
    Unreachable,
    Entries(Vec<Entry>),
}

enum Wish {
    OtherBoard,
    Retry,
    Replay(Entry),
    Rename,
}

impl Scene for OnlineScores {
    fn create(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        cx.online.scores.are_on_screen = true;
        scope.cleanup(|_, cx| cx.online.scores.are_on_screen = false);
        let last_run = cx.run.recording().any_start();
        let last_board = board_for(&*last_run, cx.today());
        let is_the_last = |board: &dyn AnyBoard| {
            let last = last_board.as_ref();
            last.is_some_and(|(last, _)| last.name() == board.name())
        };
        *self = Self {
            form: (!cx.online.scores.has_consent()).then(|| Form::new(cx)),
            places: (0..boards().count()).collect(),
            place: boards().position(is_the_last).unwrap_or(0),
            ..Self::default()
        };
        // Its height changes with the board, and the row that chooses one must stay under the pointer.
        self.menu.ground(false);
    }

    fn frame(&mut self, cx: &mut Ctx, scope: &mut Scope<Self>) {
        if let Some(form) = &mut self.form {
            if form.show(cx) {
                return;
            }
            self.form = None;
            self.asked_at = None;
            cx.input.spend_ui();
            cx.input.screen_opened();
        }
        let board = boards().nth(self.place);
        let Some(board) = board.filter(|_| cx.online.scores.has_consent()) else {
            return cx.scenes.pop();
        };
        if self.asked_at != Some(cx.online.scores.arrivals) {
            self.ask_for(board, cx, scope);
        }
        match self.show(board, cx) {
            Some(Wish::OtherBoard | Wish::Retry) => {
                self.top = Top::Loading;
                self.own = None;
                self.asked_at = None;
            }
            Some(Wish::Replay(entry)) if self.fetching.is_none() => {
                self.fetch(entry, board, cx, scope);
            }
            Some(Wish::Rename) => {
                self.give_up_requests(cx);
                cx.input.spend_ui();
                cx.input.screen_opened();
                self.form.insert(Form::new(cx)).show(cx);
            }
            _ => {}
        }
    }

    fn draw_ui(&self, _: &Ctx, canvas: &mut Canvas) {
        match &self.form {
            Some(form) => form.draw(canvas),
            None => self.menu.draw(canvas),
        }
    }
}

impl OnlineScores {
    fn show(&mut self, board: &dyn AnyBoard, cx: &mut Ctx) -> Option<Wish> {
        let mut wish = None;
        let title_of = |place| boards().nth(place).unwrap_or(board).title();
        let has_a_choice = self.places.len() > 1;
        let title = (!has_a_choice).then(|| board.title());
        self.menu.show_words(cx, title, |menu, cx| {
            if has_a_choice
                && menu.choice(Text::OnlineBoard, &mut self.place, &self.places, title_of)
            {
                wish = Some(Wish::OtherBoard);
            }
            // The rows that come and go are last, so that none moves under the focus.
            if let Some(start) = board.start_on(cx.today())
                && menu.button(Text::OnlinePlayToday)
            {
                playing::start_from(cx, &*start, None);
            }
            let name = &cx.online.scores.standing.load().name;
            let name = Some(Text::Verbatim(name).words());
            if menu.entry_words(None, Text::OnlineRename.words(), name) {
                wish = Some(Wish::Rename);
            }
            match &self.top {
                Top::Loading => menu.label(Text::OnlineLoading),
                Top::Unreachable => {
                    menu.label(Text::OnlineUnreachable);
                    if menu.button(Text::OnlineRetry) {
                        wish = Some(Wish::Retry);
                    }
                }
                Top::Entries(top) if top.is_empty() => menu.label(Text::OnlineEmpty),
                Top::Entries(top) => {
                    let own = self.own.as_ref();
                    if let Some(entry) = list(menu, board, top, own, self.fetching) {
                        wish = Some(Wish::Replay(entry));
                    }
                }
            }
            if cx.online.scores.has_waiting() {
                menu.label(Text::OnlineWaiting);
            }
            menu.pin();
            if let Some(own) = &self.own {
                menu.figure(
                    Text::OnlineYourPlace { place: own.rank },
                    board.show(own.score),
                );
                menu.highlight();
            }
            if menu.back(Text::MenuBack) {
                cx.scenes.pop();
            }
        });
        wish
    }

    fn ask_for(&mut self, board: &'static dyn AnyBoard, cx: &mut Ctx, scope: &mut Scope<Self>) {
        self.give_up_requests(cx);
        let today = cx.today().to_string();
        let scores = &mut cx.online.scores;
        self.asked_at = Some(scores.arrivals);
        scores.try_again_now();
        let server = scores.server.clone();
        let day = if board.is_daily() { &today } else { "" };
        let standing = scores.standing.load();
        let best = standing.best(&standing.name, board.name(), day).cloned();

        let request = api::ask_for_top(&server, board.name(), &today);
        let top = scope.request(cx, request, |screen, _, answer| {
            screen.top = api::top_in(answer).map_or(Top::Unreachable, Top::Entries);
        });
        self.requests.push(top);

        let Some(best) = best else {
            self.own = None;
            return;
        };
        let request = api::ask_for_entry(&server, best.id);
        let own = scope.request(cx, request, move |screen, _, answer| {
            let entry = api::entry_in(answer).flatten();
            screen.own = entry.filter(|entry| best.is(entry, board.name()));
        });
        self.requests.push(own);
    }

    fn fetch(&mut self, entry: Entry, board: &dyn AnyBoard, cx: &mut Ctx, scope: &mut Scope<Self>) {
        self.fetching = Some(entry.id);
        let is_raced = board.is_raced();
        let request = api::ask_for_replay(&cx.online.scores.server, entry.id);
        let replay = scope.request(cx, request, move |screen, cx, answer| {
            screen.fetching = None;
            match answer {
                Ok(response) if response.is_ok() => {
                    playing::open(cx, entry.name, &response.text(), is_raced);
                }
                _ => cx.toasts.show(Text::OnlineUnreachable),
            }
        });
        self.requests.push(replay);
    }

    fn give_up_requests(&mut self, cx: &mut Ctx) {
        self.fetching = None;
        for request in self.requests.drain(..) {
            cx.events.off(request);
        }
    }
}

/// Gives the entry that is chosen.
fn list(
    menu: &mut Menu,
    board: &dyn AnyBoard,
    top: &[Entry],
    own: Option<&Entry>,
    fetching: Option<u64>,
) -> Option<Entry> {
    let mut chosen = None;
    let own_below = own.filter(|own| top.iter().all(|entry| entry.id != own.id));
    for entry in top.iter().chain(own_below) {
        let mut value = board.show(entry.score);
        if fetching == Some(entry.id) {
            value = Text::OnlineLoading.words();
        }
        if menu.entry_words(None, Text::Verbatim(&entry.name).words(), Some(value)) {
            chosen = Some(entry.clone());
        }
        menu.number(entry.rank);
        if own.is_some_and(|own| own.id == entry.id) {
            menu.highlight();
        }
    }
    chosen
}
