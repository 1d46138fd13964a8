//! `assets/conversations/tests.yarn`, played with no scene.

use game::prelude::rules::*;

#[derive(Default)]
struct Traveller {
    talk: Talk,
    name: &'static str,
    gold: i64,
    rung: Vec<(story::Ring, i64)>,
}

impl Story for Traveller {
    fn talk(&mut self) -> &mut Talk {
        &mut self.talk
    }

    fn name(&self) -> String {
        self.name.into()
    }

    fn gold(&self) -> i64 {
        self.gold
    }

    fn pay(&mut self, price: i64, _: &mut Vec<GameEvent>) {
        self.gold -= price;
    }

    fn stage(&mut self, _: story::Stage, _: &mut Vec<GameEvent>) {}

    fn sized(&mut self, _: story::Sized, _: &mut Vec<GameEvent>) {}

    fn ring(&mut self, what: story::Ring, times: i64, _: &mut Vec<GameEvent>) {
        self.rung.push((what, times));
    }
}

impl Traveller {
    fn at(conversation: Conversation, gold: i64) -> Self {
        let mut traveller = Self {
            gold,
            ..Self::default()
        };
        traveller.converse(conversation, &mut Vec::new());
        traveller
    }

    /// Gives the end of the key of the line that it leads to.
    fn says(&mut self, reply: Reply) -> &'static str {
        self.reply(reply, &mut Vec::new());
        self.line()
    }

    fn line(&self) -> &'static str {
        self.talk
            .line()
            .map_or("", |key| key.rsplit('.').next().unwrap())
    }

    /// As if it had been stored by a build whose file differed.
    fn patched(&self, changes: &[(&str, &str)]) -> Self {
        let mut stored = serde_json::to_string(&self.talk).unwrap();
        for (now, before) in changes {
            assert!(stored.contains(now), "{now} is not in {stored}");
            stored = stored.replace(now, before);
        }
        let talk = serde_json::from_str(&stored).unwrap();
        Self {
            talk,
            gold: self.gold,
            ..Self::default()
        }
    }
}

#[test]
fn a_choice_runs_what_is_under_it_and_then_what_follows_them_all() {
    let mut ann = Traveller::at(Conversation::Toll, 7);
    assert_eq!((ann.line(), ann.rung.len()), ("halt_name", 0));
    assert_eq!(ann.says(Reply::Next), "the_toll_is_5");
    assert_eq!(ann.rung, [(story::Ring::Bell, 2)]);
    assert_eq!(
        Vec::from_iter(ann.talk.replies()),
        [Reply::Choose(0), Reply::Choose(2)]
    );
    assert_eq!(
        (ann.says(Reply::Choose(0)), ann.gold),
        ("that_leaves_you_gold", 2)
    );
    assert_eq!(ann.says(Reply::Next), "on_your_way");
    assert_eq!((ann.says(Reply::Next), ann.talk.is_open()), ("", false));
}

#[test]
fn a_reply_that_is_not_on_offer_does_nothing_even_if_it_once_was() {
    let mut ann = Traveller::at(Conversation::Toll, 7);
    assert_eq!(ann.says(Reply::Choose(0)), "halt_name");
    ann.says(Reply::Next);
    ann.gold = 4;
    for reply in [
        Reply::Next,
        Reply::Skip,
        Reply::Choose(0),
        Reply::Choose(1),
        Reply::Choose(u32::MAX),
    ] {
        assert_eq!((ann.says(reply), ann.gold), ("the_toll_is_5", 4));
    }
    assert_eq!(Vec::from_iter(ann.talk.replies()), [Reply::Choose(2)]);
    assert_eq!(Traveller::default().says(Reply::Next), "");
}

#[test]
fn the_story_keeps_its_own_variables_from_one_conversation_to_the_next() {
    let mut ann = Traveller::at(Conversation::Toll, 0);
    ann.name = "Queen";
    assert_eq!(
        [ann.says(Reply::Next), ann.says(Reply::Next)],
        ["your_majesty", ""]
    );
    for _ in 0..2 {
        ann.converse(Conversation::Toll, &mut Vec::new());
    }
    assert_eq!(ann.patched(&[]).says(Reply::Next), "you_again");
}

#[test]
fn a_skip_stops_at_choices_and_carries_out_every_command() {
    let mut ann = Traveller::at(Conversation::Toll, 7);
    assert_eq!(
        (ann.says(Reply::Skip), ann.rung.len()),
        ("the_toll_is_5", 1)
    );
    ann.says(Reply::Choose(0));
    assert_eq!(ann.says(Reply::Skip), "");
}

#[test]
fn choices_that_are_all_barred_are_passed_over() {
    assert_eq!(Traveller::at(Conversation::Aside, 0).line(), "sulk");
    assert_eq!(
        Traveller::at(Conversation::Aside, 9).line(),
        "the_road_is_long"
    );
}

#[test]
fn a_circle_hangs_nothing_and_its_log_stays_short() {
    assert!(!Traveller::at(Conversation::Silence, 0).talk.is_open());
    let mut ann = Traveller::at(Conversation::Echo, 0);
    assert_eq!(ann.says(Reply::Skip), "hello");
    assert!(serde_json::to_string(&ann.talk).unwrap().len() < 5000);
}

#[test]
fn a_stored_talk_comes_back_to_its_line_after_a_patch() {
    let mut ann = Traveller::at(Conversation::Toll, 7);
    ann.says(Reply::Next);
    let reworded = ("the_toll_is_5", "pay_up");
    let both_reworded = [("halt_name", "stop"), reworded];
    for changes in [&[][..], &[reworded], &both_reworded] {
        let mut back = ann.patched(changes);
        assert_eq!(back.line(), "the_toll_is_5", "{changes:?}");
        assert_eq!(
            (back.says(Reply::Choose(0)), back.rung.len()),
            ("that_leaves_you_gold", 0)
        );
    }
    assert!(!ann.patched(&[("talk.toll.", "talk.gone.")]).talk.is_open());
}

#[test]
fn a_node_that_has_been_renamed_keeps_its_key_and_its_open_line() {
    let stored: Conversation = serde_json::from_str("\"OldBridge\"").unwrap();
    assert_eq!(stored, Conversation::Toll);
    let mut ann = Traveller::at(stored, 7);
    ann.says(Reply::Next);
    let back = ann.patched(&[("talk.toll.", "talk.old_bridge.")]);
    assert_eq!(back.line(), "the_toll_is_5");
}

#[test]
fn a_reworded_line_is_found_in_its_branch_though_the_condition_has_changed_since() {
    let mut ann = Traveller::at(Conversation::Toll, 0);
    ann.name = "Queen";
    ann.says(Reply::Next);
    let mut back = ann.patched(&[("your_majesty", "your_grace")]);
    back.name = "Ann";
    assert_eq!(back.line(), "your_majesty");
}

/// With a line that the file no longer has, at the end of what `trail` says.
fn at_a_cut_line(ann: &Traveller, trail: &str) -> Traveller {
    let mut stored = serde_json::to_value(&ann.talk).unwrap();
    let log = stored["log"].as_array_mut().unwrap();
    *log.last_mut().unwrap() = serde_json::json!({ "key": "talk.toll.cut", "trail": trail });
    Traveller {
        talk: serde_json::from_value(stored).unwrap(),
        gold: ann.gold,
        ..Traveller::default()
    }
}

#[test]
fn a_cut_line_loses_no_command_and_repeats_none() {
    let mut ann = Traveller::at(Conversation::Toll, 7);
    ann.says(Reply::Next);
    let mut before_the_bell = at_a_cut_line(&ann, "nn");
    assert!(before_the_bell.talk.replies().eq([Reply::Next]));
    assert_eq!(
        (
            before_the_bell.says(Reply::Next),
            before_the_bell.rung.len()
        ),
        ("the_toll_is_5", 1)
    );

    ann.says(Reply::Choose(0));
    ann.gold = 5;
    let mut between_the_payments = at_a_cut_line(&ann, "!");
    between_the_payments.says(Reply::Next);
    assert_eq!(between_the_payments.gold, 2);
}

#[test]
fn a_cut_line_does_not_lead_into_another_choice() {
    let mut ann = Traveller::at(Conversation::Toll, 50);
    ann.says(Reply::Next);
    ann.says(Reply::Choose(1));
    assert_eq!(at_a_cut_line(&ann, "").line(), "on_your_way");
}
