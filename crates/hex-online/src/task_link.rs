//! The link to a lesson, a stop of the journey or a set of puzzles. It needs no server.

use crate::ServerAddress;
use crate::link::{LinkParts, write_link};

/// With the task's id, which only the game can check.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TaskLink(pub String);

impl TaskLink {
    pub(crate) const FIELD: &str = "task";

    /// With no site to lead to, it can only be pasted.
    pub fn write(&self, site: Option<&ServerAddress>) -> String {
        write_link(site, vec![(Self::FIELD, self.0.clone())])
    }

    /// Reads the first link in a text, if it is a task's.
    pub fn find(text: &str) -> Option<Self> {
        Some(Self(LinkParts::find(text)?.ok()?.field(Self::FIELD)?.into()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GameLink;

    #[test]
    fn a_link_reads_back_and_is_no_game() {
        let link = TaskLink("puzzles.ladder".into());
        let site = "https://example.org/hex".parse().unwrap();
        assert_eq!(link.write(Some(&site)), "https://example.org/hex/#hex=1&task=puzzles.ladder");
        for text in [link.write(None), format!("For Monday: <{}>.", link.write(Some(&site)))] {
            assert_eq!((TaskLink::find(&text), GameLink::find(&text)), (Some(link.clone()), None));
        }
    }
}
