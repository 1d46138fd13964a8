//! What a conversation's variables hold, and how its conditions are worked out.

use crate::pack::{Argument, Expression, Operator};
use serde::{Deserialize, Serialize};

/// The value of a variable.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "each is what it is called")]
pub enum Value {
    Flag(bool),
    Number(i64),
    Text(String),
}

impl Value {
    /// `variable` gives a variable's value by its place.
    pub(super) fn of(expression: &Expression, variable: &dyn Fn(usize) -> Self) -> Self {
        match *expression {
            Expression::Flag(flag) => Self::Flag(flag),
            Expression::Number(number) => Self::Number(number),
            Expression::Text(text) => Self::Text(text.into()),
            Expression::Variable(place) => variable(place),
            Expression::Not(inner) => Self::Flag(!Self::of(inner, variable).is_true()),
            Expression::Binary(left, operator, right) => {
                Self::of(left, variable).join(operator, &Self::of(right, variable))
            }
        }
    }

    pub(super) fn is_true(&self) -> bool {
        *self == Self::Flag(true)
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    pub(super) fn argument(&self) -> Argument<'_> {
        match self {
            Self::Flag(_) => Argument::None,
            Self::Number(number) => Argument::Number(*number),
            Self::Text(text) => Argument::Text(text),
        }
    }

    fn join(&self, operator: Operator, other: &Self) -> Self {
        let [left, right] = [self, other].map(|side| side.argument().number());
        match operator {
            Operator::Or => Self::Flag(self.is_true() || other.is_true()),
            Operator::And => Self::Flag(self.is_true() && other.is_true()),
            Operator::Equal => Self::Flag(self == other),
            Operator::Unequal => Self::Flag(self != other),
            Operator::Less => Self::Flag(left < right),
            Operator::AtMost => Self::Flag(left <= right),
            Operator::Greater => Self::Flag(left > right),
            Operator::AtLeast => Self::Flag(left >= right),
            Operator::Add => Self::Number(left.saturating_add(right)),
            Operator::Subtract => Self::Number(left.saturating_sub(right)),
            Operator::Multiply => Self::Number(left.saturating_mul(right)),
        }
    }
}
