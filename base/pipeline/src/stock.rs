//! The base's own text. A game's string with the same key takes the place of a stock one.

use super::Result;
use super::keys::identifier;
use super::languages::{Entry, Language};
use std::collections::BTreeMap;

/// Gives each of the game's languages the stock strings that it has not replaced.
/// Both lists start with English.
pub fn add_strings(languages: &mut [Language], stock: &mut [Language]) -> Result<()> {
    respell(stock, &languages[0])?;
    for language in languages {
        let Some(lender) = lender(language, stock) else {
            continue;
        };
        for (key, entry) in &lender.entries {
            let is_replaced = match language.entries.get(key) {
                // A blank in a translation is a string not done yet. In English it is meant.
                Some(own) => language.is_english() || !own.is_blank(),
                None => false,
            };
            if !is_replaced && let Some(entry) = with_forms_for(language, entry, lender) {
                language.entries.insert(key.clone(), entry);
            }
        }
    }
    Ok(())
}

/// `menu_back` and `menu.back` are both `Text::MenuBack`, so either replaces the stock string.
/// This renames the stock strings to the game's spelling.
fn respell(stock: &mut [Language], english: &Language) -> Result<()> {
    let mut spellings = BTreeMap::new();
    for name in english.entries.keys() {
        spellings.insert(identifier(name, &english.origin(name))?, name);
    }
    for language in stock {
        for (name, entry) in std::mem::take(&mut language.entries) {
            let key = identifier(&name, &language.origin(&name))?;
            let name = spellings.get(&key).copied().unwrap_or(&name);
            language.entries.insert(name.clone(), entry);
        }
    }
    Ok(())
}

/// The stock language with the same code, or else the one without its region: `es` for `es-MX`.
fn lender<'a>(language: &Language, stock: &'a [Language]) -> Option<&'a Language> {
    let with_code = |code: &str| stock.iter().find(|stock| stock.code == code);
    match language.code.split_once('-') {
        // `en-GB` falls back to the game's English, and so gets its replacements too.
        None | Some(("en", _)) => with_code(&language.code),
        Some((general, _)) => with_code(&language.code).or_else(|| with_code(general)),
    }
}

/// Puts a plural's forms in the borrower's order, which differs between `pt` and `pt-PT`.
fn with_forms_for(borrower: &Language, entry: &Entry, lender: &Language) -> Option<Entry> {
    if !entry.plural {
        return Some(entry.clone());
    }
    let mut forms = Vec::new();
    for category in &borrower.plurals.needed {
        let index = lender
            .plurals
            .needed
            .iter()
            .position(|own| own == category)?;
        forms.push(entry.forms[index].clone());
    }
    Some(Entry {
        plural: true,
        forms,
    })
}
