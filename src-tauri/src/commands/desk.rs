//! Commands that go straight to the desk's method of the same name.

use handoff_core::flows::views::*;
use handoff_core::persona::PersonaField;
use handoff_core::redact::Switches;
use tauri::AppHandle;

use crate::reply::{Reply, at_desk};

macro_rules! forward {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $answer:ty;)*) => {$(
        #[tauri::command]
        pub async fn $name(app: AppHandle, $($argument: $kind),*) -> Reply<$answer> {
            at_desk(&app, move |desk| desk.$name($($argument),*)).await
        }
    )*};
}

forward! {
    overview() -> Overview;
    recover(from_copy: bool) -> ();
    start_blank() -> ();
    read_on() -> Found;
    resume() -> ();
    close() -> ();
    review() -> ReviewView;
    edit_review(edit: ReviewEdit) -> ReviewView;
    quotes(id: u32) -> Vec<Quote>;
    privacy() -> PrivacyView;
    set_switches(switches: Switches) -> PrivacyView;
    pasted_secrets() -> Vec<SecretSighting>;
    confirm() -> Confirmation;
    receipt() -> Receipt;
    memory() -> MemoryView;
    edit_memory(edit: MemoryEdit) -> MemoryView;
    history(id: u32) -> History;
    merge() -> MergeView;
    decide(ids: Vec<u32>, decision: Decision) -> MergeView;
    show_waiting_changes() -> MergeView;
    mark_merge_work(on: bool) -> MergeView;
    apply_merge() -> MergeReceipt;
    assistant_cards() -> AssistantsView;
    edit_assistants(edit: AssistantEdit) -> AssistantsView;
    check_arrival(number: u32, answer: String) -> Arrival;
    upkeep() -> UpkeepView;
    edit_upkeep(edit: UpkeepEdit) -> UpkeepView;
    timeline() -> Vec<Moment>;
    quoted_deletions() -> Vec<String>;
    character(target: String) -> CharacterView;
    set_persona(target: String, field: PersonaField, value: String) -> CharacterView;
    accept_character(target: String, fields: Vec<PersonaField>, records: bool) -> CharacterView;
}
