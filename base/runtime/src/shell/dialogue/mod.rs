//! The stock dialogue box. It shows the world's `Talk`, and sends the player's replies as commands.

mod draw;
mod frame;
mod log;
mod page;
mod steer;

use super::Menu;
use super::pieces::{Announcer, Caution, Steering, add_line};
use crate::pack::{KeyOf, LineData, SfxId, SpriteId, pack, stock};
use crate::services::sound::Voicing;
use crate::stage::Ctx;
use crate::story::{Reply, Said, Talk};
use crate::typed::{Has, Program, Types};
use frame::{Button, Frame};
use log::Log;
use macroquad::math::Rect;
use page::Page;

const LETTERS_A_SECOND: f32 = 45.0;
/// Each speaker has one of these, by their name.
const PITCHES: [f32; 5] = [0.7, 0.85, 1.0, 1.2, 1.4];
const TYPING_VOLUME: f32 = 0.4;
/// More than this many allocate, the first time that they are offered.
const MOST_CHOICES: usize = 8;

/// Types out each line of a conversation, turns its pages, offers its choices and keeps its log.
///
/// `docs/dialogue.md` has a whole scene.
pub struct DialogueBox {
    /// In game pixels. Without one it is at the bottom of the screen.
    area: Option<Rect>,
    sound: SfxId,
    letters_a_second: f32,
    frame: Frame,
    /// The talk's count at the line on show. `None` while no conversation is open.
    line: Option<u32>,
    speaker: String,
    portrait: Option<SpriteId>,
    page: Page,
    has_choices: bool,
    choices: Menu,
    /// With none, Confirm goes to the words or to the choices.
    focused_button: Option<Button>,
    log: Log,
    steering: Steering,
    announcer: Announcer,
    /// The line that the test of whether text fits is looking at, with values made up for it.
    toured: Option<(usize, Said)>,
}

impl Default for DialogueBox {
    fn default() -> Self {
        Self {
            area: None,
            sound: stock().move_sound,
            letters_a_second: LETTERS_A_SECOND,
            frame: Frame::default(),
            line: None,
            speaker: String::with_capacity(128),
            portrait: None,
            page: Page::default(),
            has_choices: false,
            choices: Menu::for_answers(MOST_CHOICES),
            focused_button: None,
            log: Log::default(),
            steering: Steering::default(),
            announcer: Announcer::default(),
            toured: None,
        }
    }
}

impl DialogueBox {
    /// A box that fills `area`. The speaker's name, the buttons and the choices go above it.
    pub fn within(area: Rect) -> Self {
        Self {
            area: Some(area),
            ..Self::default()
        }
    }

    /// What plays as it types, at a pitch for each speaker.
    #[must_use]
    pub fn sound(self, sfx: impl KeyOf<SfxId>) -> Self {
        Self {
            sound: SfxId::of(sfx),
            ..self
        }
    }

    /// How fast it types. The stock speed is 45, and `f32::INFINITY` shows each page at once.
    #[must_use]
    pub fn letters_a_second(self, letters_a_second: f32) -> Self {
        Self {
            letters_a_second,
            ..self
        }
    }

    /// Call it once a frame. `talk` finds the talk in the world, and `command` makes a reply into one
    /// of your commands. It does nothing while no conversation is open.
    pub fn show<G: Types>(
        &mut self,
        cx: &mut Ctx,
        talk: fn(&G::World) -> &Talk,
        command: fn(Reply) -> G::Command,
    ) where
        Program: Has<G>,
    {
        let talk: FindTalk = &|cx| talk(cx.run.world());
        if let Some(reply) = self.work(cx, talk) {
            cx.command(command(reply));
            // The press must not also work whatever takes the box's place.
            cx.input.spend_ui();
            self.follow(cx, talk);
        }
    }

    fn work(&mut self, cx: &mut Ctx, talk: FindTalk) -> Option<Reply> {
        self.follow_tour(cx);
        self.follow(cx, talk);
        if self.line.is_none() {
            // A patch has cut the line that a stored run was at.
            return talk(cx).is_open().then_some(Reply::Next);
        }
        if !self.log.is_open {
            cx.input.offer_pause();
        }
        let gesture = self.steering.read(cx);
        if self.steering.has_opened {
            self.announcer.start_over();
        }
        let (reply, for_the_choices) = self.steer(cx, gesture, talk);
        if !self.log.is_open
            && self
                .page
                .type_on(cx.clock.dt() as f32 * self.letters_a_second)
        {
            let pitch =
                PITCHES[self.speaker.bytes().map(usize::from).sum::<usize>() % PITCHES.len()];
            let voicing = Voicing::new().volume(TYPING_VOLUME).pitch(pitch);
            cx.sound.play_with(self.sound, voicing);
        }
        if !self.is_offering() {
            self.steering.relax();
            self.announce();
            return reply;
        }
        if self.choices.row_count() == 0 {
            self.steering.begin(cx, Caution::Choice);
        }
        reply.or(self.offer_choices(cx, for_the_choices, talk))
    }

    fn is_offering(&self) -> bool {
        self.has_choices && self.page.is_all_read()
    }

    fn current<'a>(&'a self, talk: &'a Talk) -> Option<(&'a Said, &'static LineData)> {
        match &self.toured {
            Some((place, said)) => Some((said, &pack().story.lines[*place])),
            None => talk.current(),
        }
    }

    /// The line whose words are shown. Choices that stand alone keep those that came before them.
    fn spoken<'a>(&'a self, talk: &'a Talk) -> Option<(&'a Said, &'static LineData)> {
        let log = talk.log().iter().rev();
        let earlier = log.filter_map(|said| Some((said, said.line()?)));
        let mut latest_first = self.current(talk).into_iter().chain(earlier);
        latest_first.find(|(_, line)| line.phrase.is_some())
    }

    /// Brings the box up to date with the talk, the language and the screen.
    fn follow(&mut self, cx: &Ctx, talk: FindTalk) {
        let talk = talk(cx);
        let Some((said, line)) = self.current(talk) else {
            self.line = None;
            self.log.is_open = false;
            return;
        };
        self.has_choices = said.has_choices(line);
        let has_been_read = line.phrase.is_none();
        self.take_words(cx, talk);
        self.frame = Frame::new(cx, self.area, self.portrait, &self.speaker);
        self.page.fit(self.frame.words);
        if self.line.replace(talk.count()) != Some(talk.count()) {
            self.page.start();
            self.choices.forget_rows();
            self.focused_button = None;
            if has_been_read || self.toured.is_some() {
                self.page.skip_to_the_end();
            }
        }
    }

    fn take_words(&mut self, cx: &Ctx, talk: &Talk) {
        let mut speaker = std::mem::take(&mut self.speaker);
        let mut words = std::mem::take(&mut self.page.marked);
        let mut portrait = None;
        speaker.clear();
        words.clear();
        if let Some((said, line)) = self.spoken(talk) {
            portrait = line.portrait;
            if let Some(name) = &line.speaker {
                cx.i18n.rewrite(&mut speaker, &said.words(name));
            }
            if let Some(phrase) = &line.phrase {
                cx.i18n.rewrite(&mut words, &said.words(phrase));
            }
        }
        self.speaker = speaker;
        self.page.marked = words;
        self.portrait = portrait;
    }

    fn follow_tour(&mut self, cx: &mut Ctx) {
        let next = self.toured.as_ref().map_or(0, |(place, _)| place + 1);
        if cx.input.tour.is_asked_for() {
            self.line = None;
            let line = pack().story.lines.get(next);
            self.toured = line.map(|line| (next, Said::sample(line)));
            if line.is_some() {
                cx.input.tour.move_on();
            }
        }
    }

    fn announce(&mut self) {
        self.announcer.tell(&|_| {}, &|told| {
            add_line(&self.speaker, told);
            add_line(&self.page.marked, told);
            if let Some(button) = self.focused_button {
                told.clear();
                add_line(button.label().plain(self.frame.lang), told);
            }
        });
    }
}

type FindTalk<'a> = &'a dyn Fn(&Ctx) -> &Talk;
