//! Everything that the page may ask for. `ui/src/backend/index.ts` is the other half.

mod agents;
mod desk;
mod incoming;
mod outgoing;

use tauri::ipc::Invoke;

pub use self::agents::Chosen;

pub fn handler() -> impl Fn(Invoke) -> bool + Send + Sync + 'static {
    tauri::generate_handler![
        desk::overview,
        desk::recover,
        desk::start_blank,
        desk::read_on,
        desk::resume,
        desk::close,
        desk::review,
        desk::edit_review,
        desk::quotes,
        desk::privacy,
        desk::set_switches,
        desk::pasted_secrets,
        desk::confirm,
        desk::receipt,
        desk::memory,
        desk::edit_memory,
        desk::history,
        desk::merge,
        desk::decide,
        desk::show_waiting_changes,
        desk::mark_merge_work,
        desk::apply_merge,
        desk::assistant_cards,
        desk::edit_assistants,
        desk::check_arrival,
        desk::upkeep,
        desk::edit_upkeep,
        desk::timeline,
        desk::quoted_deletions,
        desk::character,
        desk::set_persona,
        desk::accept_character,
        agents::choose_agent_folder,
        agents::preview_agent,
        agents::write_agent,
        agents::open_hand_edits,
        agents::offer_character,
        agents::copy_persona,
        agents::preview_persona,
        agents::write_persona,
        incoming::choose_files,
        incoming::choose_folder,
        incoming::has_arrivals,
        incoming::open_arrivals,
        incoming::open_text,
        incoming::open_sample,
        incoming::reading,
        incoming::cancel,
        incoming::restore,
        outgoing::assistants,
        outgoing::open_link,
        outgoing::ask_prompt,
        outgoing::copy_ask_prompt,
        outgoing::paste,
        outgoing::copy_part,
        outgoing::save_package,
        outgoing::save_format,
        outgoing::save_merge_receipt,
        outgoing::back_up,
    ]
}
