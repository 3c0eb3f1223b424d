//! Recognises one text file by its start, and hands it to its reader.

use std::io::{self, Read};

use super::harvest::Harvest;
use super::limits::whole_text;
use super::names::Name;
use super::vendors::{chatgpt, copilot, gemini_pages, meta, whatsapp};
use super::{SourceError, agents, decode, json, pasted};
use crate::formats;

/// `source` starts with `head`.
pub fn read(name: &Name, head: &[u8], source: &mut dyn Read, harvest: &mut Harvest) -> io::Result<()> {
    harvest.met(name.file());
    let is_known = match decode::encoding_of(head) {
        Some(encoding) => {
            let head = encoding.decode(head).0;
            if head.trim().is_empty() && name.is_direct {
                harvest.warn(SourceError::EmptyFile { name: name.shown() });
                return Ok(());
            }
            let (head, mut text) = (head.trim_start(), decode::decoded(source, encoding));
            if decode::has_bare_returns(head) {
                read_text(name, &head.replace('\r', "\n"), &mut decode::LineFeeds(text), harvest)?
            } else {
                read_text(name, head, &mut text, harvest)?
            }
        }
        None => false,
    };
    if !is_known && name.is_direct {
        harvest.warn(SourceError::Unrecognised { name: name.shown() });
    }
    Ok(())
}

fn read_text(name: &Name, head: &str, text: &mut dyn Read, harvest: &mut Harvest) -> io::Result<bool> {
    let is_page = head.starts_with('<') && !head.starts_with("<!--") || name.extension().starts_with("htm");
    if name.is_beside_gemini_log() && !is_page && !json::starts(head) {
        return Ok(false);
    }
    if formats::is_document(&name.path, head) && !name.is_beside_gemini_log() {
        harvest.document(name.path.clone(), whole_text(text)?)?;
    } else if agents::recognises(name, head) {
        agents::read(name, &whole_text(text)?, harvest);
    } else if json::starts(head) {
        return json::read(name, text, harvest);
    } else if is_page {
        return read_page(name, head, text, harvest);
    } else if let Some(layout) = copilot::Layout::of(head) {
        copilot::read(name, &layout, text, harvest)?;
    } else if whatsapp::recognises(head) {
        whatsapp::read(name, text, harvest)?;
    } else if meta::is_transcript(head) {
        meta::read_transcript(&name.shown(), &whole_text(text)?, harvest);
    } else if name.is_direct && ["", "txt", "text", "md", "markdown"].contains(&name.extension()) {
        pasted::notes("pasted", &whole_text(text)?).into_iter().for_each(|note| harvest.note(note));
    } else {
        return Ok(false);
    }
    Ok(true)
}

fn read_page(name: &Name, head: &str, text: &mut dyn Read, harvest: &mut Harvest) -> io::Result<bool> {
    if name.file().starts_with("gemini_gems") {
        gemini_pages::read_gems(text, harvest)?;
    } else if gemini_pages::is_activity(head) {
        gemini_pages::read_activity(name, text, harvest)?;
    } else if name.is_beside_gemini_log() {
        return Ok(false);
    } else if head.contains(chatgpt::PAGE_MARKER) {
        // The page repeats the JSON, and is worth reading only without it.
        if !harvest.has_chats_of("chatgpt") {
            return json::read(name, &mut chatgpt::after_page_marker(text)?, harvest);
        }
    } else if head.contains(meta::TITLE) || name.file().starts_with("your_ai_conversations") {
        meta::read_page(text, harvest)?;
    } else {
        return Ok(false);
    }
    Ok(true)
}
