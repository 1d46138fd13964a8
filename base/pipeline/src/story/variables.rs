//! Works out each variable's type from how it is used, and whether the story or the game keeps it.

use super::expression::Expression;
use super::statements::{Kind, Statement};
use crate::Result;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Flag,
    Number,
    Text,
}

#[derive(Default)]
pub struct Variable {
    /// Where it first stands.
    pub origin: String,
    /// `None` until a use tells. One that is only shown, or compared with its like, is text.
    kind: Option<Type>,
    /// It is declared or set, so the story keeps it.
    pub is_kept: bool,
    /// The code of the value that it is declared with.
    initial: Option<String>,
    is_read: bool,
}

#[derive(Default)]
pub struct Variables(BTreeMap<String, Variable>);

impl Type {
    fn described(self) -> &'static str {
        match self {
            Self::Flag => "true or false",
            Self::Number => "a number",
            Self::Text => "text",
        }
    }
}

impl Variable {
    pub fn kind(&self) -> Type {
        self.kind.unwrap_or(Type::Text)
    }
}

impl Variables {
    pub fn of(statements: &[&Statement], warnings: &mut Vec<String>) -> Result<Self> {
        let mut variables = Self::default();
        for statement in statements {
            if let Kind::Declare(name, value) = &statement.kind {
                let declared = variables.declare(name, value, &statement.origin);
                declared.map_err(|problem| format!("{}: {problem}", statement.origin))?;
            }
        }
        // One variable's type may follow from another's, which is learned further on.
        let mut typed = None;
        while typed != Some(variables.typed_count()) {
            typed = Some(variables.typed_count());
            for statement in statements {
                variables.learn_from(statement)?;
            }
        }
        for (name, variable) in variables.iter().filter(|(_, own)| !own.is_read) {
            warnings.push(format!(
                "{}: ${name} is never read; check its spelling, or remove it",
                variable.origin
            ));
        }
        Ok(variables)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &Variable)> {
        self.0.iter()
    }

    /// Its place in the pack's table.
    pub fn place(&self, name: &str) -> usize {
        self.0.keys().take_while(|own| *own != name).count()
    }

    /// As a language file would have it.
    pub fn placeholder(&self, name: &str) -> String {
        match self.0[name].kind() {
            Type::Number => format!("{{{name}:signed}}"),
            _ => format!("{{{name}:text}}"),
        }
    }

    /// The code of the pack's table.
    pub fn table(&self) -> String {
        crate::keys::lines(self.iter(), |(name, variable)| {
            let zero = match variable.kind() {
                Type::Flag => "Expression::Flag(false)",
                Type::Number => "Expression::Number(0)",
                Type::Text => "Expression::Text(\"\")",
            };
            format!(
                "Variable {{ name: {name:?}, is_declared: {}, initial: {} }},",
                variable.is_kept,
                variable.initial.as_deref().unwrap_or(zero)
            )
        })
    }

    pub fn code(&self, expression: &Expression) -> String {
        let variant = match expression {
            Expression::Flag(flag) => format!("Flag({flag})"),
            Expression::Number(number) => format!("Number({number})"),
            Expression::Text(text) => format!("Text({text:?})"),
            Expression::Variable(name) => format!("Variable({})", self.place(name)),
            Expression::Not(inner) => format!("Not(&{})", self.code(inner)),
            Expression::Binary(left, operator, right) => {
                let [left, right] = [left, right].map(|side| self.code(side));
                format!("Binary(&{left}, Operator::{operator}, &{right})")
            }
        };
        format!("Expression::{variant}")
    }

    fn typed_count(&self) -> usize {
        self.0.values().filter(|own| own.kind.is_some()).count()
    }

    fn named(&mut self, name: &str, origin: &str) -> &mut Variable {
        self.0.entry(name.into()).or_insert_with(|| Variable {
            origin: origin.into(),
            ..Variable::default()
        })
    }

    fn declare(&mut self, name: &str, value: &Expression, origin: &str) -> Result<()> {
        if let Some(first) = self.0.get(name) {
            return Err(format!(
                "${name} is declared at {} too; remove one",
                first.origin
            ));
        }
        if !value.variables().is_empty() {
            return Err("a first value cannot depend on a variable; use <<set>>".into());
        }
        let initial = self.code(value);
        self.named(name, origin).initial = Some(initial);
        self.assign(name, value, origin)
    }

    fn learn_from(&mut self, statement: &Statement) -> Result<()> {
        let blame = |origin: &str, problem: String| format!("{origin}: {problem}");
        let mut conditions = Vec::new();
        match &statement.kind {
            Kind::If(branches) => {
                conditions.extend(branches.iter().map(|own| (&own.condition, &own.origin)));
            }
            Kind::Set(name, value) => {
                let assigned = self.assign(name, value, &statement.origin);
                assigned.map_err(|problem| blame(&statement.origin, problem))?;
            }
            _ => {}
        }
        for line in statement.lines() {
            conditions.extend(line.condition.iter().map(|own| (own, &line.origin)));
            for name in line.shown_variables() {
                let variable = self.named(name, &line.origin);
                variable.is_read = true;
                if variable.kind == Some(Type::Flag) {
                    let problem =
                        format!("${name} is true or false, which has no words; use <<if>>");
                    return Err(blame(&line.origin, problem));
                }
            }
        }
        for (condition, origin) in conditions {
            let checked = self.infer(condition, Some(Type::Flag), origin);
            checked.map_err(|problem| blame(origin, problem))?;
        }
        Ok(())
    }

    fn assign(&mut self, name: &str, value: &Expression, origin: &str) -> Result<()> {
        let known = self.named(name, origin).kind;
        let kind = self.infer(value, known, origin)?;
        let variable = self.named(name, origin);
        variable.kind = kind;
        variable.is_kept = true;
        Ok(())
    }

    /// The type of `expression`, if it is known yet. It must be the `wanted` one.
    fn infer(
        &mut self,
        expression: &Expression,
        wanted: Option<Type>,
        origin: &str,
    ) -> Result<Option<Type>> {
        let found = match expression {
            Expression::Flag(_) => Type::Flag,
            Expression::Number(_) => Type::Number,
            Expression::Text(_) => Type::Text,
            Expression::Variable(name) => {
                let variable = self.named(name, origin);
                variable.is_read = true;
                variable.kind = variable.kind.or(wanted);
                match variable.kind {
                    Some(kind) => kind,
                    None => return Ok(None),
                }
            }
            Expression::Not(inner) => {
                self.infer(inner, Some(Type::Flag), origin)?;
                Type::Flag
            }
            Expression::Binary(left, operator, right) => {
                let (sides, result) = match *operator {
                    "Or" | "And" => (Some(Type::Flag), Type::Flag),
                    "Equal" | "Unequal" => (None, Type::Flag),
                    "Add" | "Subtract" | "Multiply" => (Some(Type::Number), Type::Number),
                    _ => (Some(Type::Number), Type::Flag),
                };
                let left_kind = self.infer(left, sides, origin)?;
                let right_kind = self.infer(right, left_kind, origin)?;
                if left_kind.is_none() {
                    self.infer(left, right_kind, origin)?;
                }
                result
            }
        };
        match wanted {
            Some(wanted) if wanted != found => Err(mismatch(expression, found, wanted)),
            _ => Ok(Some(found)),
        }
    }
}

fn mismatch(expression: &Expression, found: Type, wanted: Type) -> String {
    let what = match expression {
        Expression::Variable(name) => format!("${name}"),
        _ => "a value".into(),
    };
    format!(
        "{what} is {}, where {} is needed; use each variable in one way",
        found.described(),
        wanted.described()
    )
}
