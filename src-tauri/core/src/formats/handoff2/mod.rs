//! Format 2 of the handoff package: views for people to read, above a ledger of operations.

mod ledger;
mod read;
mod write;

pub use self::read::{is_outbox, parse, parse_outboxes, recognises};
pub use self::write::write;
use crate::claim::Section;

/// A slice's heading, its name in the ledger, and its section. Preferences take in habits too.
const SLICES: [(&str, &str, Section); 5] = [
    ("身份", "identity", Section::Identity),
    ("边界", "boundary", Section::Boundaries),
    ("偏好", "preference", Section::Communication),
    ("项目", "project", Section::Projects),
    ("事实", "fact", Section::Facts),
];
const CONFLICTS: &str = "冲突";
const OWN_SCOPE: &str = "本环境范围";
const CARD: &str = "环境卡片";
const COMPILER: &str = "工具：Handoff";
