//! The ids by which other tools know our claims. They are stable, and show nothing of a claim's words.

use sha2::{Digest, Sha256};

use super::StoredClaim;

const PREFIX: &str = "hf-";
const LETTERS: usize = 10;

/// Letters only, so that redaction takes it for neither a key nor a number.
pub fn opaque_id(salt: &[u8], subject: &str) -> String {
    let digest = Sha256::new().chain_update(salt).chain_update(b"id\0").chain_update(subject).finalize();
    PREFIX.chars().chain(digest.iter().take(LETTERS).map(|byte| char::from(b'a' + byte % 26))).collect()
}

/// The id that a claim came with from another Handoff, or else its own.
pub(super) fn of_claim(salt: &[u8], id: u32, claim: &StoredClaim) -> String {
    claim.external_id.clone().filter(|id| is_opaque(id)).unwrap_or_else(|| opaque_id(salt, &id.to_string()))
}

pub fn is_opaque(id: &str) -> bool {
    id.strip_prefix(PREFIX).is_some_and(|rest| rest.len() == LETTERS && rest.bytes().all(|c| c.is_ascii_lowercase()))
}
