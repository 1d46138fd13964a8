//! The `Text` and `Lang` keys. English defines the keys and their arguments, and every other
//! language is held to them.

use super::keys::{self, Keys, lines};
use super::languages::{self, Entry, Language, Languages};
use super::listing::Listing;
use super::markup::Markup;
use super::message::{self, Argument, Message};
use super::report::Report;
use super::values::Values;
use super::{Result, files};
use std::collections::BTreeMap;
use std::path::Path;

struct Key<'a> {
    /// As in the file: `menu.back`.
    name: &'a str,
    /// A line of a conversation has none.
    variant: Option<String>,
    arguments: Vec<Argument<'a>>,
    /// The base uses it, so its arguments are fixed and any language may lack it.
    is_stock: bool,
}

pub struct Compiled {
    pub code: String,
    pub markup: Markup,
    /// Each key's place in a language's table.
    pub places: BTreeMap<String, usize>,
    /// Each variant of `Text`, with that place if it has no placeholders.
    pub variants: BTreeMap<String, Option<usize>>,
}

/// `None` if English or a whole file is at fault, which the report then has.
pub fn compile(
    languages: &Languages,
    values: &mut Values,
    report: &mut Report,
) -> Option<Compiled> {
    if !languages.is_complete {
        return None;
    }
    let compiled = write(&languages.own, &languages.stock[0], values, report);
    report.require(compiled)
}

/// Writes the runtime's own `Text`, of the stock strings alone.
pub fn write_stock(stock: &str, file: &Path) -> Report {
    let mut report = Report::default();
    let root = Path::new(".");
    let mut listing = Listing::of(root, stock, &mut report);
    let english = &languages::read_stock(root, &mut listing, &mut report)[0];
    let keys = keys_of(english, english);
    let written = keys.and_then(|keys| files::write(file, declare_text(&keys, english)));
    report.require(written);
    report.finish()
}

/// The stock ones come first, so that they have the same places in every game and in the runtime.
fn keys_of<'a>(english: &'a Language, stock: &'a Language) -> Result<Vec<Key<'a>>> {
    let mut taken = Keys::among("Text", english.entries.keys().map(String::as_str));
    taken.add("Number", "a built-in key", ())?;
    taken.add("Verbatim", "a built-in key", ())?;
    let mut keys = Vec::new();
    for (name, entry) in &english.entries {
        let origin = english.origin(name);
        let stock_entry = stock.entries.get(name);
        let arguments = message::arguments(stock_entry.unwrap_or(entry))
            .map_err(|error| format!("{origin}: {error}"))?;
        let mut variant = None;
        if !english.spoken.contains(name) {
            variant = Some(taken.add(name, &origin, ())?);
        }
        keys.push(Key {
            name,
            variant,
            arguments,
            is_stock: stock_entry.is_some(),
        });
    }
    keys.sort_by_cached_key(|key| (!key.is_stock, key.variant.is_none(), key.variant.clone()));
    Ok(keys)
}

fn write(
    languages: &[Language],
    stock: &Language,
    values: &mut Values,
    report: &mut Report,
) -> Result<Compiled> {
    let english = &languages[0];
    let keys = keys_of(english, stock)?;
    let mut tables = String::new();
    let mut markup = Markup::default();
    for language in languages {
        let texts = translate(language, english, &keys, &mut markup, &mut report.warnings);
        let texts = report.require(texts).unwrap_or_default();
        let (texts, ends) = joined(texts);
        let Language { code, name, .. } = language;
        let plurals = &language.plurals.table;
        let is_right_to_left = language.is_right_to_left();
        tables += &format!(
            "LangData {{ code: {code:?}, name: {name:?}, is_right_to_left: {is_right_to_left}, plurals: &{plurals:?}, \
             ends: &{ends:?},\ntexts: {texts:?} }},\n"
        );
    }
    let text = declare_text(&keys, english);
    let lang = declare_lang(languages)?;
    let has_right_to_left = languages.iter().any(Language::is_right_to_left);
    values.add_list("LANGS", "LangData", &tables);
    values.add("HAS_RIGHT_TO_LEFT", "bool", has_right_to_left);
    let mut variants = BTreeMap::new();
    for (place, key) in keys.iter().enumerate() {
        if let Some(variant) = &key.variant {
            variants.insert(variant.clone(), key.arguments.is_empty().then_some(place));
        }
    }
    Ok(Compiled {
        code: text + &lang,
        variants,
        markup,
        places: keys.iter().map(|key| key.name.into()).zip(0..).collect(),
    })
}

/// As one string, with the place where each ends: a table of strings would be a larger download.
fn joined(texts: Vec<Option<String>>) -> (String, Vec<usize>) {
    let mut all = String::new();
    let mut ends = vec![0];
    for text in texts {
        all += text.as_deref().unwrap_or(message::UNTRANSLATED);
        ends.push(all.len());
    }
    (all, ends)
}

/// A language's string for each key, or `None` where English stands in.
fn translate(
    language: &Language,
    english: &Language,
    keys: &[Key],
    markup: &mut Markup,
    warnings: &mut Vec<String>,
) -> Result<Vec<Option<String>>> {
    let is_unknown = |key: &&String| !english.entries.contains_key(*key);
    if let Some(extra) = language.entries.keys().find(is_unknown) {
        let origin = language.origin(extra);
        return Err(format!(
            "{origin}: not a key in {}; add it there, or remove it",
            english.path
        ));
    }
    let mut texts = Vec::new();
    let mut missing = Vec::new();
    for key in keys {
        let original = &english.entries[key.name];
        // Translators' tools leave a blank for what is not done yet.
        let is_done = |entry: &&Entry| !entry.is_blank() || original.is_blank();
        match language.entries.get(key.name).filter(is_done) {
            Some(entry) => texts.push(Some(encode(key, entry, original, language, markup)?)),
            None if key.is_stock => texts.push(None),
            None if language.draft => {
                missing.push(key.name);
                texts.push(None);
            }
            None => {
                let origin = language.origin(key.name);
                return Err(format!(
                    "{origin}: missing or blank; translate it, or set language.draft = true"
                ));
            }
        }
    }
    if let Some(first) = missing.first() {
        warnings.push(format!(
            "{}: a draft, with {} left in English, starting at {first}",
            language.path,
            missing.len()
        ));
    }
    Ok(texts)
}

/// Checks a language's `entry` against the English `original`, and encodes it.
fn encode(
    key: &Key,
    entry: &Entry,
    original: &Entry,
    language: &Language,
    markup: &mut Markup,
) -> Result<String> {
    let origin = language.origin(key.name);
    let needed = &language.plurals.needed;
    if original.plural && !entry.plural && needed.len() > 1 {
        return Err(format!(
            "{origin}: is a plural; give text for {}",
            needed.join(", ")
        ));
    }
    if key.is_stock {
        check_replacement(key, entry).map_err(|problem| format!("{origin}: {problem}"))?;
    }
    let mut message = Message {
        origin: &origin,
        arguments: &key.arguments,
        markup,
    };
    message::encode(entry, &mut message, &language.plurals)
        .map_err(|problem| format!("{origin}: {problem}"))
}

/// The base passes a stock string its arguments, so a replacement cannot have others.
fn check_replacement(key: &Key, entry: &Entry) -> Result<()> {
    let is_passed = |own: &Argument| key.arguments.iter().any(|stock| stock.name == own.name);
    if message::arguments(entry)?.iter().all(is_passed) {
        return Ok(());
    }
    let names = key
        .arguments
        .iter()
        .map(|stock| format!("{{{}}}", stock.name));
    let names: Vec<_> = names.collect();
    let wanted = if names.is_empty() {
        "no placeholders".into()
    } else {
        format!("only {}", names.join(" and "))
    };
    Err(format!(
        "replaces a string in base/assets/lang, but has other placeholders; \
         use {wanted}, or rename your key if it means something else"
    ))
}

fn declare_lang(languages: &[Language]) -> Result<String> {
    let mut variants = Vec::new();
    for language in languages {
        let variant = keys::identifier(&language.code.to_lowercase(), &language.path)?;
        variants.push((variant, &language.path));
    }
    Ok(keys::declare(
        "Lang",
        "A language in `assets/lang`.",
        &variants,
    ))
}

fn declare_text(keys: &[Key], english: &Language) -> String {
    let named = keys
        .iter()
        .map_while(|key| Some((key, key.variant.as_ref()?)));
    let variants = lines(named.clone(), |(key, variant)| {
        let doc = english.entries[key.name].forms.join(" / ");
        let doc = format!("`` {doc:?} ``");
        let fields = fields(key, |Argument { name, format, .. }| {
            let kind = format.rust_type;
            format!("#[doc = \"Fills in `{{{name}}}`.\"] r#{name}: {kind}")
        });
        format!("#[doc = {doc:?}] {variant}{fields},")
    });
    // Apart from the arguments, the places compile to far less. No placeholder can be called `_key`.
    let places = lines(named.clone().enumerate(), |(id, (_, variant))| {
        format!("Self::{variant} {{ .. }} => {id},")
    });
    let with_arguments = named.clone().filter(|(key, _)| !key.arguments.is_empty());
    let arms = lines(with_arguments, |(key, variant)| {
        let values: Vec<_> = key.arguments.iter().map(value).collect();
        let values = values.join(", ");
        let pattern = fields(key, |argument| format!("r#{}", argument.name));
        format!("Self::{variant}{pattern} => Words::new(_key, &[{values}]),")
    });
    let arms_back = lines(named.enumerate(), |(id, (key, variant))| {
        let fields = fields(key, |argument| field_from_words(key, argument));
        format!("(Some({id}), _) => Self::{variant}{fields},")
    });
    format!(
        "/// Something to say, in whichever language is chosen when it is drawn.
/// Each English string in `assets/lang` is a variant, with a field for each placeholder.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Text<'a> {{
    /// Just a number.
    Number(u32),
    /// Text that is the same in every language, such as a name.
    Verbatim(&'a str),
{variants}}}
impl<'a> Text<'a> {{
/// As the base holds it.
#[allow(unreachable_patterns, reason = \"a game may have no strings\")]
pub const fn words(self) -> Words<'a> {{
let _key = Some(match self {{
{places}    _ => 0,
}});
match self {{
    Self::Number(number) => Words::new(None, &[Argument::Number(number as i64)]),
    Self::Verbatim(text) => Words::new(None, &[Argument::Text(text)]),
{arms}    _ => Words::new(_key, &[]),
}} }}
}}
impl<'a> From<Text<'a>> for Words<'a> {{
fn from(text: Text<'a>) -> Self {{ text.words() }}
}}
impl<'a> From<Words<'a>> for Text<'a> {{
#[inline]
fn from(words: Words<'a>) -> Self {{ match (words.key, words.arguments[0]) {{
{arms_back}    (_, Argument::Number(number)) => Self::Number(number as u32),
    (_, text) => Self::Verbatim(text.text()),
}} }}
}}
"
    )
}

fn field_from_words(key: &Key, argument: &Argument) -> String {
    let Argument { name, format, .. } = argument;
    let place = key.arguments.iter().take_while(|own| own.name != *name);
    let given = format!("words.arguments[{}]", place.count());
    match format.rust_type {
        "&'a str" => format!("r#{name}: {given}.text()"),
        number => format!("r#{name}: {given}.number() as {number}"),
    }
}

/// ` { a, b }`, or nothing for a key without arguments.
fn fields(key: &Key, field: impl Fn(&Argument) -> String) -> String {
    let fields: Vec<_> = key.arguments.iter().map(field).collect();
    if fields.is_empty() {
        String::new()
    } else {
        format!(" {{ {} }}", fields.join(", "))
    }
}

fn value(argument: &Argument) -> String {
    match argument.format.rust_type {
        "&'a str" => format!("Argument::Text(r#{})", argument.name),
        _ => format!("Argument::Number(r#{} as i64)", argument.name),
    }
}
