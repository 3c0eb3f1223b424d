//! The only module that knows the YAML library.

use serde::de::DeserializeOwned;

const MAX_BYTES: usize = 64 * 1024;

#[derive(Debug, PartialEq)]
pub struct Unreadable;

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Unreadable> {
    if text.len() > MAX_BYTES {
        return Err(Unreadable);
    }
    serde_yaml::from_str(text).map_err(|_| Unreadable)
}

/// A JSON string is a YAML string that no content can break out of.
pub fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}
