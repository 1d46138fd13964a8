//! The `Text` and `Lang` keys. English defines the keys and their arguments, and every other
//! language is held to them.

use super::Result;
use super::keys::{self, Keys, lines};
use super::languages::Language;
use super::message::{self, Argument};

struct Key<'a> {
    /// As in the file: `menu.back`.
    name: &'a str,
    variant: String,
    arguments: Vec<Argument<'a>>,
    /// The base uses it, so its arguments are fixed and any language may lack it.
    is_stock: bool,
}

/// `languages` starts with English, and `stock` is the English of the stock screens.
pub fn compile(
    languages: &[Language],
    stock: &Language,
    warnings: &mut Vec<String>,
) -> Result<String> {
    let english = &languages[0];
    let mut taken = Keys::new("Text");
    taken.add("Number", "a built-in key", ())?;
    taken.add("Verbatim", "a built-in key", ())?;
    let mut keys = Vec::new();
    for (name, entry) in &english.entries {
        let origin = english.origin(name);
        let stock_entry = stock.entries.get(name);
        let arguments = message::arguments(stock_entry.unwrap_or(entry))
            .map_err(|error| format!("{origin}: {error}"))?;
        keys.push(Key {
            name,
            variant: taken.add(name, &origin, ())?,
            arguments,
            is_stock: stock_entry.is_some(),
        });
    }

    let (mut variants, mut tables) = (Vec::new(), String::new());
    for language in languages {
        variants.push(keys::identifier(
            &language.code.to_lowercase(),
            &language.path,
        )?);
        let Language {
            code,
            name,
            plurals,
            ..
        } = language;
        let texts = lines(translate(language, english, &keys, warnings)?, |text| {
            format!("{text:?},")
        });
        let plurals = &plurals.table;
        tables += &format!(
            "LangData {{ code: {code:?}, name: {name:?}, plurals: &{plurals:?}, texts: &[\n{texts}] }},\n"
        );
    }
    let variants: Vec<_> = variants
        .iter()
        .zip(languages)
        .map(|(v, l)| (&**v, &*l.path))
        .collect();
    let lang = keys::declare("Lang", "A language in `assets/lang`.", &variants);
    Ok(declare_text(&keys, english)
        + &lang
        + &format!("static LANGS: &[LangData] = &[\n{tables}];\n"))
}

/// A language's string for each key, or `None` where a draft has none yet.
fn translate(
    language: &Language,
    english: &Language,
    keys: &[Key],
    warnings: &mut Vec<String>,
) -> Result<Vec<Option<String>>> {
    if let Some(extra) = language
        .entries
        .keys()
        .find(|key| !english.entries.contains_key(*key))
    {
        let origin = language.origin(extra);
        return Err(format!(
            "{origin}: not a key in {}; add it there, or remove it",
            english.path
        ));
    }
    let (mut texts, mut missing) = (Vec::new(), Vec::new());
    for key in keys {
        let blame = |problem: &str| {
            let origin = language.origin(key.name);
            if key.is_stock {
                format!("{origin}: {problem}, as this replaces a string in assets/base/lang")
            } else {
                format!("{origin}: {problem}")
            }
        };
        let needed = &language.plurals.needed;
        let original = &english.entries[key.name];
        // Translators' tools leave a blank for what is not done yet.
        texts.push(
            match language
                .entries
                .get(key.name)
                .filter(|entry| !entry.is_blank() || original.is_blank())
            {
                Some(entry) if original.plural && !entry.plural && needed.len() > 1 => {
                    return Err(blame(&format!(
                        "is a plural; give text for {}",
                        needed.join(", ")
                    )));
                }
                Some(entry) => Some(
                    message::encode(entry, &key.arguments, &language.plurals)
                        .map_err(|e| blame(&e))?,
                ),
                None if key.is_stock => None,
                None if language.draft => {
                    missing.push(key.name);
                    None
                }
                None => {
                    return Err(blame(
                        "missing or blank; translate it, or set draft = true under [language]",
                    ));
                }
            },
        );
    }
    if let Some(first) = missing.first() {
        let (path, count) = (&language.path, missing.len());
        warnings.push(format!(
            "{path}: a draft, with {count} left in English, starting at {first}"
        ));
    }
    Ok(texts)
}

fn declare_text(keys: &[Key], english: &Language) -> String {
    let variants = lines(keys, |key| {
        let doc = english.entries[key.name].forms.join(" / ");
        let fields = fields(key, |a| format!("r#{}: {}", a.name, a.format.rust_type));
        format!(
            "#[doc = {:?}] {}{fields},",
            format!("`` {doc:?} ``"),
            key.variant
        )
    });
    let arms = lines(keys.iter().enumerate(), |(id, key)| {
        let values: Vec<_> = key.arguments.iter().map(value).collect();
        let (pattern, values) = (fields(key, |a| format!("r#{}", a.name)), values.join(", "));
        format!(
            "Self::{}{pattern} => (Some({id}), &[{values}]),",
            key.variant
        )
    });
    format!(
        "/// Something to say, in whichever language is chosen when it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Text<'a> {{
    /// Just a number.
    Number(u32),
    /// Text that is the same in every language, such as a name.
    Verbatim(&'a str),
{variants}}}
impl Text<'_> {{
/// Calls `then` with this key's place in `LangData::texts`, if it has one, and its arguments.
fn unpack<R>(self, then: impl FnOnce(Option<usize>, &[Argument]) -> R) -> R {{
let parts: (_, &[Argument]) = match self {{
    Self::Number(number) => (None, &[Argument::Number(number.into())]),
    Self::Verbatim(text) => (None, &[Argument::Text(text)]),
{arms}}};
then(parts.0, parts.1)
}}
}}
"
    )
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
        _ => format!("Argument::Number(r#{}.into())", argument.name),
    }
}
