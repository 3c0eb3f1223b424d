//! A web page as a stream of tags and text.

use std::io::{self, Read};

use html5gum::emitters::callback::{CallbackEmitter, CallbackEvent};
use html5gum::{IoReader, Span, Tokenizer};

use super::limits::{Leash, Slack};

pub enum Event<'a> {
    Open(&'a [u8]),
    /// Of the tag just opened: its name, then its value.
    Attribute(&'a [u8], &'a [u8]),
    Close(&'a [u8]),
    Text(&'a str),
}

/// `visit` answers true when it has let go of what it had gathered, which starts the count towards a record's limit afresh.
pub fn walk(source: &mut dyn Read, mut visit: impl FnMut(Event) -> bool) -> io::Result<()> {
    let (slack, mut attribute) = (Slack::new(), Vec::new());
    let mut emitter = CallbackEmitter::new(|event: CallbackEvent<'_>, _: Span<()>| {
        let has_let_go = match event {
            CallbackEvent::OpenStartTag { name } => visit(Event::Open(name)),
            CallbackEvent::AttributeName { name } => {
                name.clone_into(&mut attribute);
                false
            }
            CallbackEvent::AttributeValue { value } => visit(Event::Attribute(&attribute, value)),
            CallbackEvent::EndTag { name } => visit(Event::Close(name)),
            CallbackEvent::String { value } => visit(Event::Text(&String::from_utf8_lossy(value))),
            _ => false,
        };
        if has_let_go {
            slack.renew(0);
        }
        None::<()>
    });
    emitter.naively_switch_states(true);
    Tokenizer::new_with_emitter(IoReader::new(Leash { inner: source, slack: &slack }), emitter)
        .try_for_each(|token| token)
}
