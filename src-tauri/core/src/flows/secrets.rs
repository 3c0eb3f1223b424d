//! Lists the passwords, keys and numbers that the person once pasted into a chat.

use std::cell::LazyCell;
use std::cmp::Reverse;

use super::views::SecretSighting;
use super::{Input, Result};
use crate::item::Item;
use crate::progress::Progress;
use crate::redact::{Redactor, pasted_secrets};
use crate::sources;

const MOST_SIGHTINGS: usize = 500;

/// Reads the inputs again, as their messages are not kept. Nothing is stored.
pub fn secrets_in(inputs: &[Input], progress: &Progress) -> Result<Vec<SecretSighting>> {
    let mut sightings: Vec<SecretSighting> = Vec::new();
    sources::read(inputs, progress, &mut |item| {
        let Item::Conversation(chat) = item else { return };
        for message in &chat.messages {
            if sightings.len() == MOST_SIGHTINGS {
                return;
            }
            let title = LazyCell::new(|| chat.title.as_deref().map(|title| screened_title(title, &message.text)));
            for secret in pasted_secrets(&message.text) {
                let sighting = SecretSighting {
                    kind: secret.kind,
                    masked: secret.masked,
                    date: message.date,
                    chat: title.clone(),
                };
                if sightings.len() < MOST_SIGHTINGS && !sightings.contains(&sighting) {
                    sightings.push(sighting);
                }
            }
        }
    })?;
    sightings.sort_by_key(|sighting| Reverse(sighting.date));
    Ok(sightings)
}

/// A chat is often named after its first message, secret and all.
fn screened_title(title: &str, message: &str) -> String {
    let mut redactor = Redactor::new();
    redactor.learn(&[message]);
    redactor.screen(title).text.as_str().to_owned()
}
