//! Grok: chats and projects in `prod-grok-backend.json`.

use serde_json::Value;

use super::{Reader, is_person, message, reader, string};
use crate::item::{Note, NoteKind};
use crate::sources::harvest::Harvest;
use crate::sources::json::{Outcome, Shape, elements, text_of};
use crate::sources::{Skip, pasted};

pub fn recognise(shape: &Shape) -> Reader {
    if shape.has("conversation") && shape.has("responses") { reader(read_chat) } else { None }
}

fn read_chat(record: &str, harvest: &mut Harvest) -> Outcome {
    let record: Value = serde_json::from_str(record)?;
    let chat = &record["conversation"];
    if chat["temporary"] == true {
        harvest.skip(Skip::NotToRemember);
        return Ok(());
    }
    let responses = elements(&record["responses"]).iter().map(|wrapped| &wrapped["response"]);
    let own = responses.filter(|response| is_person(&text_of(&response["sender"])));
    let messages = own.map(|response| message(text_of(&response["message"]), &response["create_time"]));
    let id = string(&chat["id"]).or(string(&chat["conversation_id"])).unwrap_or_default();
    harvest.chat("grok", &id, string(&chat["title"]), messages.collect());
    Ok(())
}

pub fn read_projects(projects: &str, harvest: &mut Harvest) -> Outcome {
    if !projects.starts_with('[') || !harvest.has_chats_of("grok") {
        return Ok(());
    }
    for project in elements(&serde_json::from_str(projects)?) {
        harvest.note(Note::project("grok", &text_of(&project["name"]), &text_of(&project["description"])));
        let instructions = string(&project["custom_personality"]).or(string(&project["custom_instructions"]));
        for note in pasted::notes("grok", &instructions.unwrap_or_default()) {
            harvest.note(Note { kind: NoteKind::Instruction, peripheral: true, ..note });
        }
    }
    Ok(())
}
