//! Reads Yarn's conditions and sums. Errors here say what is wrong; the caller adds the file and line.

use crate::{Result, keys};
use heck::ToSnakeCase;

/// This also limits how deep one can be.
const MOST_TOKENS: usize = 200;
/// The name of each variant of the runtime's `Operator` with its spellings, the loosest first.
const OPERATORS: [&[(&str, &[&str])]; 6] = [
    &[("Or", &["or", "||"])],
    &[("And", &["and", "&&"])],
    &[("Equal", &["==", "is", "eq"]), ("Unequal", &["!=", "neq"])],
    &[
        ("Less", &["<", "lt"]),
        ("AtMost", &["<=", "lte"]),
        ("Greater", &[">", "gt"]),
        ("AtLeast", &[">=", "gte"]),
    ],
    &[("Add", &["+"]), ("Subtract", &["-"])],
    &[("Multiply", &["*"])],
];
const PAIRS: [&str; 8] = ["||", "&&", "==", "!=", "<=", ">=", "+=", "-="];

pub enum Expression {
    Flag(bool),
    Number(i64),
    Text(String),
    /// In snake case, and without its `$`.
    Variable(String),
    Not(Box<Expression>),
    Binary(Box<Expression>, &'static str, Box<Expression>),
}

impl Expression {
    pub fn variables(&self) -> Vec<&str> {
        match self {
            Self::Variable(name) => vec![name],
            Self::Not(inner) => inner.variables(),
            Self::Binary(left, _, right) => [left.variables(), right.variables()].concat(),
            _ => Vec::new(),
        }
    }
}

pub fn parse(text: &str) -> Result<Expression> {
    parse_whole(&tokens(text)?)
}

/// `$gold to 5`, `$gold = 5` or `$gold += 5`.
pub fn parse_assignment(text: &str) -> Result<(String, Expression)> {
    let tokens = tokens(text)?;
    let [variable, sign @ ("to" | "=" | "+=" | "-="), value @ ..] = tokens.as_slice() else {
        return Err("not an assignment; write one like $met = true".into());
    };
    let name = variable_name(variable)?;
    let value = parse_whole(value)?;
    let operator = match *sign {
        "+=" => "Add",
        "-=" => "Subtract",
        _ => return Ok((name, value)),
    };
    let before = Expression::Variable(name.clone());
    Ok((
        name,
        Expression::Binary(before.into(), operator, value.into()),
    ))
}

fn tokens(text: &str) -> Result<Vec<&str>> {
    let is_in_a_word = |c: char| c.is_alphanumeric() || "$_.".contains(c);
    let mut tokens = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '"' => {
                2 + rest[1..]
                    .find('"')
                    .ok_or("a quote has no partner; close it")?
            }
            _ if is_in_a_word(first) => rest.find(|c| !is_in_a_word(c)).unwrap_or(rest.len()),
            _ if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
            _ => first.len_utf8(),
        };
        tokens.push(&rest[..length]);
        rest = rest[length..].trim_start();
        if tokens.len() > MOST_TOKENS {
            return Err(format!(
                "has over {MOST_TOKENS} parts; ask the game with one variable"
            ));
        }
    }
    Ok(tokens)
}

fn parse_whole(mut tokens: &[&str]) -> Result<Expression> {
    let expression = parse_level(&mut tokens, 0)?;
    match tokens.first() {
        Some(&"=") => Err("= does not compare; write ==".into()),
        Some(token) => Err(unexpected(token)),
        None => Ok(expression),
    }
}

fn parse_level(tokens: &mut &[&str], level: usize) -> Result<Expression> {
    let Some(operators) = OPERATORS.get(level) else {
        return parse_operand(tokens);
    };
    let mut left = parse_level(tokens, level + 1)?;
    while let Some(token) = tokens.first()
        && let Some((name, _)) = operators.iter().find(|(_, own)| own.contains(token))
    {
        *tokens = &tokens[1..];
        left = Expression::Binary(left.into(), name, parse_level(tokens, level + 1)?.into());
    }
    Ok(left)
}

fn parse_operand(tokens: &mut &[&str]) -> Result<Expression> {
    let token = *tokens
        .split_off_first()
        .ok_or("a value is missing; add one")?;
    Ok(match token {
        "true" => Expression::Flag(true),
        "false" => Expression::Flag(false),
        "not" | "!" => Expression::Not(parse_operand(tokens)?.into()),
        "-" => match parse_operand(tokens)? {
            Expression::Number(number) => Expression::Number(-number),
            other => Expression::Binary(Expression::Number(0).into(), "Subtract", other.into()),
        },
        "(" => {
            let inside = parse_level(tokens, 0)?;
            if tokens.split_off_first() != Some(&")") {
                return Err("a ( has no partner; close it".into());
            }
            inside
        }
        _ if token.starts_with('"') => Expression::Text(token.trim_matches('"').into()),
        _ if token.starts_with('$') => Expression::Variable(variable_name(token)?),
        _ if tokens.first() == Some(&"(") => {
            return Err(format!(
                "functions such as {token}() are not supported; <<set>> a variable, or ask the game with one"
            ));
        }
        _ => Expression::Number(token.parse().map_err(|_| unexpected(token))?),
    })
}

fn variable_name(token: &str) -> Result<String> {
    let name = token.strip_prefix('$').map(str::to_snake_case);
    let name = name.filter(|name| keys::is_a_field_name(name));
    name.ok_or(format!(
        "{token} is not a usable variable; write one like $has_key"
    ))
}

fn unexpected(token: &str) -> String {
    format!(
        "{token} cannot stand here; use $variables, whole numbers, \"text\", true, false, \
         and, or, not, comparisons, +, - and *"
    )
}
