//! A coding agent's files and hooks. Where no folder is given, the agent's own is meant.

use std::path::Path;

use super::{Desk, Session};
use crate::claim::Language;
use crate::compare::{Class, normalised};
use crate::flows::agents::plan::{self, Plan, Wishes};
use crate::flows::agents::{self, character, hooks, projects, rewrite};
use crate::flows::intake::{Intake, Watch};
use crate::flows::line::known_redactor;
use crate::flows::merge::Merge;
use crate::flows::profile::Profile;
use crate::flows::views::{FilesPreview, ProjectFolder};
use crate::flows::{Result, sync};
use crate::library::{AssistantRecord, Given, Recipient, Remark, Snapshot};
use crate::redact::{OutgoingText, last_check};

struct Planned {
    plan: Plan,
    library: Snapshot,
    project: Option<String>,
    given: Given,
}

impl Desk {
    pub fn preview_agent(&self, target: &str, folder: Option<&Path>, language: Language) -> Result<FilesPreview> {
        let planned = self.plan_agent(target, folder, language)?;
        let (left_out, project) = (planned.plan.left_out.clone(), planned.project.clone());
        let preview = rewrite::preview(&planned.plan.rewrites);
        let changes = self.hand_edits(planned)?.view().changes;
        let hand_edits = changes.iter().filter(|change| change.class != Class::Existing).count();
        Ok(FilesPreview { left_out, project, hand_edits, ..preview })
    }

    /// `token` is the preview's.
    pub fn write_agent(&self, target: &str, folder: Option<&Path>, language: Language, token: &str) -> Result<()> {
        let Planned { plan, given, .. } = self.plan_agent(target, folder, language)?;
        rewrite::check_previewed(&plan.rewrites, token)?;
        // First, since once a file is rewritten nothing else shows what the person had deleted from it.
        let number = agents::card_number(&self.library, target, self.today())?;
        self.library.change_assistant(number, |record| record.character.deleted = plan.deleted.clone())?;
        self.library.record_blocks(&Vec::from_iter(plan.blocks.iter().map(|(id, lines)| (id.as_str(), lines))))?;
        rewrite::write(&plan.rewrites)?;
        Ok(self.library.record_given(Recipient::Assistant(number), &given, Some(self.today()))?)
    }

    /// Opens the person's edits inside the blocks as a merge.
    pub fn open_hand_edits(&self, target: &str, folder: Option<&Path>) -> Result<()> {
        let merge = self.hand_edits(self.plan_agent(target, folder, Language::English)?)?;
        self.replace_session(None);
        *self.session() = Session { merge: Some(merge), ..Session::default() };
        Ok(())
    }

    fn plan_agent(&self, target: &str, folder: Option<&Path>, language: Language) -> Result<Planned> {
        let (library, today) = (self.library.snapshot()?, self.today());
        let card = agents::card(&library, target, today)?;
        let folder = &folder.map_or_else(|| plan::usual_folder(target), |folder| Ok(folder.to_owned()))?;
        let project = projects::project_at(&library.settings.project_folders, folder);
        let profile = self.profile_of(&card, &library);
        let (given, profile) = (profile.given(), &agents::narrowed(profile, project.as_deref()));
        let wishes = Wishes { target, folder, profile, deleted: &card.character.deleted, language, today };
        Ok(Planned { plan: plan::plan(&self.library, &library, &wishes)?, library, project, given })
    }

    fn hand_edits(&self, Planned { plan, library, project, .. }: Planned) -> Result<Merge> {
        let intake = Intake::of_claims(plan.proposals, self.today());
        let mut batch = intake.screened(known_redactor(&library), &Watch::default().progress)?;
        project.iter().for_each(|name| batch.lines.iter_mut().for_each(|line| projects::assign(line, name)));
        Merge::new(batch, library, &Default::default())
    }

    fn profile_of(&self, card: &AssistantRecord, library: &Snapshot) -> Profile {
        let switches = self.session().switches_of(card, library);
        sync::profile_for(library, card, switches, self.today())
    }

    /// The persona and the memory in tiers, for a session in `folder`. Nothing where there is neither.
    pub fn load(&self, target: &str, folder: &Path, language: Language) -> Result<Option<OutgoingText>> {
        let library = self.library.snapshot()?;
        let card = agents::card(&library, target, self.today())?;
        let project = projects::project_at(&library.settings.project_folders, folder);
        let profile = agents::narrowed(self.profile_of(&card, &library), project.as_deref());
        let persona = character::text(&card.character.persona, &profile.switches, language);
        let mut parts = hooks::tiers(&profile, &library, &card.character, language);
        let title = if language == Language::Chinese { "# 关于用户\n" } else { "# About the user\n" };
        parts.splice(0..0, (!profile.claims.is_empty()).then(|| title.to_owned()));
        parts.splice(0..0, persona.map(|text| text.as_str().to_owned()));
        Ok((!parts.is_empty()).then(|| last_check(&parts.join("\n"), &profile.switches)))
    }

    /// Leaves a turn's finds in the inbox. With no memory and no assistant yet, it neither reads nor writes.
    pub fn capture(&self, hook_input: &str, folder: &Path) -> Result<()> {
        let (library, today, watch) = (self.library.snapshot()?, self.today(), Watch::default());
        if library.entries.is_empty() && library.assistants.is_empty() {
            return Ok(());
        }
        let turn = hooks::turn(hook_input, today)?;
        let project = projects::project_at(&library.settings.project_folders, turn.folder.as_deref().unwrap_or(folder));
        let mut lines = Intake::of_chat(turn.chat, today)?.screened(known_redactor(&library), &watch.progress)?.lines;
        let known: Vec<String> = library.entries.iter().map(|entry| normalised(entry.text())).collect();
        lines.retain(|line| {
            let is_settled = known.contains(&normalised(line.text())) || library.is_refused(line.text());
            !(line.steering || line.meaningless || line.claim.retraction || is_settled)
        });
        project.iter().for_each(|name| lines.iter_mut().for_each(|line| projects::assign(line, name)));
        Ok(self.library.add_to_inbox(lines.into_iter().map(|line| Remark::new(line.claim, today)).collect())?)
    }

    /// The project's name.
    pub fn bind_project(&self, folder: &Path, project: Option<&str>) -> Result<String> {
        projects::bind(&self.library, folder, project)
    }

    pub fn project_folders(&self) -> Result<Vec<ProjectFolder>> {
        Ok(projects::list(&self.library.snapshot()?.settings.project_folders))
    }
}
