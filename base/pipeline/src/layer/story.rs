// The trait that the game's conversations ask for, with a method for each thing that they name.

pub use ::base_runtime::story::{Reply, Talk};
pub use generated::Story;
#[allow(unused_imports, reason = "a game may have none")]
pub use generated::words::*;

macro_rules! story {
    ($($methods:tt)*) => {
        /// What the files in `assets/conversations` ask of the rules: a method for each `$variable`
        /// that they do not set, and for each `<<command>>` of your own.
        pub trait Story: Sized {
            /// Where the conversation is kept.
            fn talk(&mut self) -> &mut Talk;

            $($methods)*

            /// Begins a conversation, in place of any that is open.
            fn converse(&mut self, conversation: Conversation, events: &mut Vec<GameEvent>) {
                Stage::lend(self, events, |talk, stage| {
                    talk.begin(ConversationId::of(conversation), stage);
                });
            }

            /// Takes what the player has answered. One that is not on offer does nothing.
            fn reply(&mut self, reply: Reply, events: &mut Vec<GameEvent>) {
                Stage::lend(self, events, |talk, stage| talk.answer(reply, stage));
            }
        }
    };
}

#[allow(
    unused_variables,
    clippy::match_single_binding,
    clippy::single_match,
    clippy::ptr_arg
)]
mod generated {
    use super::stage::Stage;
    use crate::keys::{Conversation, GameEvent};
    use ::base_runtime::pack::ConversationId;
    use ::base_runtime::story::{Reply, Talk, Value};

    include!(concat!(env!("OUT_DIR"), "/story.rs"));
}

/// It is apart, so that none of its names can hide one of a writer's.
mod stage {
    use super::generated::{Story, call, value_of};
    use crate::keys::GameEvent;
    use ::base_runtime::story::{Host, Talk, Value};

    pub struct Stage<'a, S> {
        story: &'a mut S,
        events: &'a mut Vec<GameEvent>,
    }

    impl<'a, S: Story> Stage<'a, S> {
        /// The talk is taken out of the story while the two work on each other.
        pub fn lend(
            story: &'a mut S,
            events: &'a mut Vec<GameEvent>,
            work: impl FnOnce(&mut Talk, &mut Self),
        ) {
            let mut talk = std::mem::take(story.talk());
            let mut stage = Self { story, events };
            work(&mut talk, &mut stage);
            *stage.story.talk() = talk;
        }
    }

    impl<S: Story> Host for Stage<'_, S> {
        fn value(&self, variable: usize) -> Value {
            value_of(self.story, variable)
        }

        fn call(&mut self, number: usize) {
            call(self.story, number, self.events);
        }
    }
}
