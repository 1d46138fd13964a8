//! CLDR's plural rules, worked out here so that the game carries only a table.
//!
//! The table covers 0 to 199, and larger numbers count as 100 plus their last two digits.
//! That misses only the forms that Breton and Cornish keep for round thousands and millions.

use intl_pluralrules::{PluralCategory, PluralRuleType::CARDINAL, PluralRules};

pub struct Plurals {
    /// The categories that whole numbers fall into.
    pub needed: Vec<&'static str>,
    /// For each number, its category's place in `needed`.
    pub table: Vec<u8>,
}

impl Plurals {
    /// The rules for a code such as `pt-PT`, or else for its language alone.
    pub fn of(code: &str) -> Option<Self> {
        let locales = PluralRules::get_locales(CARDINAL);
        let find = |code: &str| {
            locales
                .iter()
                .find(|l| l.to_string().eq_ignore_ascii_case(code))
        };
        let locale = find(code).or_else(|| find(code.split('-').next()?))?;
        let rules = PluralRules::create(locale.clone(), CARDINAL).ok()?;

        let mut needed = Vec::new();
        let mut table = Vec::new();
        for number in 0..200_u32 {
            let category = match rules.select(number).ok()? {
                PluralCategory::ZERO => "zero",
                PluralCategory::ONE => "one",
                PluralCategory::TWO => "two",
                PluralCategory::FEW => "few",
                PluralCategory::MANY => "many",
                PluralCategory::OTHER => "other",
            };
            if !needed.contains(&category) {
                needed.push(category);
            }
            table.push(needed.iter().position(|&known| known == category)? as u8);
        }
        Some(Self { needed, table })
    }

    /// Whether only one number takes the category at `index`, as only 1 takes English's "one".
    pub fn is_for_one_number(&self, index: usize) -> bool {
        let numbers = self.table.iter().filter(|&&own| usize::from(own) == index);
        numbers.count() == 1
    }
}
