//! The conversations in `assets/conversations`, as one list of steps.

use super::SpriteId;

/// All of a game's conversations.
pub struct StoryData {
    /// Each conversation's steps, one conversation after another.
    pub steps: &'static [Step],
    /// In the order of the keys.
    pub conversations: &'static [ConversationData],
    /// Each place where the story waits for the player, sorted by its key.
    pub lines: &'static [LineData],
    /// What the conditions and the lines read.
    pub variables: &'static [Variable],
}

/// One node of a Yarn file.
pub struct ConversationData {
    /// How the keys of its lines begin, and how they did under its former titles.
    pub prefixes: &'static [&'static str],
    /// A place in [`StoryData::steps`].
    pub first_step: usize,
    /// Places in [`StoryData::lines`], in the order of the file.
    pub lines: &'static [usize],
}

/// One thing to do. Its numbers are places in the tables of [`StoryData`].
pub enum Step {
    /// Waits at a line.
    Say(usize),
    /// Goes to a step.
    Jump(usize),
    /// Goes to a step if the condition is false.
    JumpUnless(Expression, usize),
    /// Changes a declared variable.
    Set(usize, Expression),
    /// Calls a method of the game's `Story`, by the number of the call.
    Call(usize),
    /// Ends the conversation.
    Stop,
}

/// What a speaker says, and the choices that follow it.
pub struct LineData {
    /// Its key in the language files, which a stored run knows it by.
    pub key: &'static str,
    /// The step that follows, if no choice is made.
    pub next: usize,
    /// The speaker's name.
    pub speaker: Option<Phrase>,
    /// The speaker's picture.
    pub portrait: Option<SpriteId>,
    /// `None` for choices that no line comes straight before.
    pub phrase: Option<Phrase>,
    /// In the order of the file.
    pub choices: &'static [ChoiceData],
}

/// One of the answers to a line.
pub struct ChoiceData {
    /// Its key in the language files.
    pub key: &'static str,
    /// What it says.
    pub phrase: Phrase,
    /// Whether it can be chosen.
    pub condition: Expression,
    /// While it cannot be chosen it is dimmed, and not left out.
    pub is_always_shown: bool,
    /// The step that it leads to.
    pub next: usize,
}

/// A string, and what fills it in.
pub struct Phrase {
    /// A place among a language's strings.
    pub text: usize,
    /// A variable for each placeholder.
    pub variables: &'static [usize],
}

/// A name that begins with `$`.
pub struct Variable {
    /// Without the `$`.
    pub name: &'static str,
    /// The story keeps it. Otherwise the game's `Story` is asked for it.
    pub is_declared: bool,
    /// Its first value, which also says its type.
    pub initial: Expression,
}

/// A condition or a sum. The build has checked its types.
#[allow(missing_docs, reason = "each is what it is called")]
pub enum Expression {
    Flag(bool),
    Number(i64),
    Text(&'static str),
    Variable(usize),
    Not(&'static Expression),
    Binary(&'static Expression, Operator, &'static Expression),
}

/// What joins two expressions.
#[derive(Clone, Copy)]
#[allow(missing_docs, reason = "each is what it is called")]
pub enum Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
}
