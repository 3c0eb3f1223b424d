//! The bundled export of a fictional person.

use super::Input;
use crate::claim::Language;

macro_rules! files {
    ($folder:literal: $($name:literal),+) => {
        [$(($name, include_bytes!(concat!("../../../../assets/sample/", $folder, "/", $name)).as_slice())),+]
    };
}

pub fn sample(language: Language) -> Vec<Input> {
    let files = match language {
        Language::English => files!("en": "memories.json", "conversations.json"),
        Language::Chinese => files!("zh-CN": "memories.json", "conversations.json"),
    };
    files.map(|(name, bytes)| Input::Bytes { name: name.to_owned(), bytes: bytes.into() }).into()
}
