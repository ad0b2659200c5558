//! JSON values as slices of their text, so that every fault has a place.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::format::read::fault::{Fault, Parsed, end_of};
use crate::format::read::symbols;

/// The text of a value that is known to be well formed.
#[derive(Clone, Copy)]
pub(super) struct Json<'a>(&'a str);

impl<'a> Json<'a> {
    /// The value at the start of `text`. Text may follow it, as in pasted code, but no more JSON.
    pub(super) fn parse(text: &'a str) -> Parsed<'a, Json<'a>> {
        let mut values = serde_json::Deserializer::from_str(text).into_iter::<&RawValue>();
        match values.next() {
            Some(Ok(value)) => match text[values.byte_offset()..].find(['[', ']', '{', '}']) {
                Some(at) => {
                    let at = &text[values.byte_offset() + at..];
                    Err(Fault::new(at, "more JSON follows the value on the same line"))
                }
                None => Ok(Json(value.get())),
            },
            Some(Err(error)) => Err(syntax_fault(text, &error)),
            None => Err(Fault::new(text, "expected JSON")),
        }
    }

    pub(super) fn text(self) -> &'a str {
        self.0
    }

    pub(super) fn fault(self, cause: impl Into<String>) -> Fault<'a> {
        Fault::new(self.0, cause.into())
    }

    pub(super) fn list(self) -> Option<Vec<Json<'a>>> {
        let items: Vec<&RawValue> =
            self.0.starts_with('[').then(|| serde_json::from_str(self.0).ok())??;
        Some(items.into_iter().map(|item| Json(item.get())).collect())
    }

    /// The keys and the values of an object, without those that are null.
    pub(super) fn fields(self) -> Option<Vec<(&'a str, Json<'a>)>> {
        let mut parser =
            self.0.starts_with('{').then(|| serde_json::Deserializer::from_str(self.0))?;
        parser.deserialize_map(Fields).ok()
    }

    /// The value of the first of `keys` that the object has, in any case.
    pub(super) fn field(self, keys: &[&str]) -> Option<Json<'a>> {
        find(&self.fields()?, keys)
    }

    pub(super) fn string(self) -> Option<String> {
        self.0.starts_with('"').then(|| serde_json::from_str(self.0).ok())?
    }

    /// A scalar without its quotes.
    pub(super) fn bare(self) -> &'a str {
        self.0.strip_prefix('"').and_then(|text| text.strip_suffix('"')).unwrap_or(self.0)
    }

    pub(super) fn is_scalar(self) -> bool {
        !self.0.starts_with(['[', '{'])
    }

    pub(super) fn number(self) -> Option<i64> {
        symbols::number(self.bare())
    }
}

pub(super) fn find<'a>(fields: &[(&str, Json<'a>)], keys: &[&str]) -> Option<Json<'a>> {
    let value_of = |key: &&str| fields.iter().find(|(name, _)| name.eq_ignore_ascii_case(key));
    keys.iter().find_map(value_of).map(|&(_, value)| value)
}

fn syntax_fault<'a>(text: &'a str, error: &serde_json::Error) -> Fault<'a> {
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or(end_of(text));
    let column = (0..error.column().max(1)).rfind(|&at| line.is_char_boundary(at)).unwrap_or(0);
    let message = error.to_string();
    let (message, _place) = message.rsplit_once(" at line ").unwrap_or((&message, ""));
    Fault::new(&line[column..], format!("the JSON is damaged: {message}"))
}

/// Keeps the fields in order and with their repeats, as a map would not.
struct Fields;

impl<'a> Visitor<'a> for Fields {
    type Value = Vec<(&'a str, Json<'a>)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<Self::Value, M::Error> {
        let mut fields = Vec::new();
        while let Some((key, value)) = map.next_entry::<&RawValue, &RawValue>()? {
            if value.get() != "null" {
                fields.push((Json(key.get()).bare().trim(), Json(value.get())));
            }
        }
        Ok(fields)
    }
}
