//! The lines such as `[Black "name"]` above a move list.

use hex_core::{Color, Ending, Outcome, Size, Tree};

use crate::sgf::{names_no_winner, parse_result};
use crate::{Caveat, ReadFault, Record};

const MOST_TAGS: usize = 100;
/// These give stones before the first move, each program in its own notation.
const SETUP_TAGS: [&str; 2] = ["fen", "position"];

/// A line's name and value.
pub(crate) fn parse_tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.trim().strip_prefix('[')?.strip_suffix(']')?.split_once(char::is_whitespace)?;
    let value = value.trim().strip_prefix(['"', '“'])?.strip_suffix(['"', '”'])?;
    name.bytes().all(|byte| byte.is_ascii_alphanumeric()).then_some((name, value))
}

pub(crate) fn has_tags(text: &str) -> bool {
    text.trim_start().lines().next().and_then(parse_tag).is_some()
}

/// Those of one game.
#[derive(Default)]
pub(crate) struct Tags<'a>(Vec<(&'a str, &'a str)>);

impl<'a> Tags<'a> {
    /// Says whether the line is a tag of this game. One that comes again begins the next game.
    pub fn take(&mut self, line: &'a str) -> bool {
        let Some((name, value)) = parse_tag(line) else { return false };
        let is_new = self.0.len() < MOST_TAGS && self.0.iter().all(|(known, _)| *known != name);
        if is_new {
            self.0.push((name, value));
        }
        is_new
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn find(&self, names: &[&str]) -> Option<(&'a str, &'a str)> {
        let is_wanted = |name: &str| names.iter().any(|known| name.eq_ignore_ascii_case(known));
        self.0.iter().copied().find(|(name, value)| is_wanted(name) && !value.is_empty())
    }

    fn value(&self, names: &[&str]) -> Option<&'a str> {
        self.find(names).map(|(_, value)| value)
    }

    pub fn size(&self) -> Result<Option<Size>, ReadFault> {
        Ok(self.value(&["size", "boardsize"]).map(str::parse).transpose()?)
    }

    /// Each colour's two names. Sites differ on whether Red or Blue begins, so the one named first does.
    fn color_names(&self) -> [[&'static str; 2]; 2] {
        let is_color = |name: &&str| ["red", "blue"].iter().any(|color| name.eq_ignore_ascii_case(color));
        let first = self.0.iter().map(|&(name, _)| name).find(is_color);
        if first.is_some_and(|name| name.eq_ignore_ascii_case("blue")) {
            [["black", "blue"], ["white", "red"]]
        } else {
            [["black", "red"], ["white", "blue"]]
        }
    }

    pub fn name_players(&self, record: &mut Record) {
        let [black, white] = self.color_names();
        let properties: [(_, &[&str]); 4] =
            [("PB", &black), ("PW", &white), ("EV", &["event"]), ("DT", &["date"])];
        for (property, names) in properties {
            record.tree[Tree::ROOT].set_property(property, self.value(names).map(String::from));
        }
        if let Some((name, value)) = self.find(&SETUP_TAGS) {
            record.caveats.push(Caveat::passed_over(&format!("{name} {value}")));
        }
    }

    pub fn state_result(&self, record: &mut Record) {
        let Some((name, value)) = self.find(&["result", "winner"]) else { return };
        // As in chess, the first mover's score comes first.
        let spellings = self.color_names().into_iter().zip(["1-0", "0-1"]);
        let winner = Color::BOTH.into_iter().zip(spellings).find(|(_, (names, score))| {
            value == *score || names.iter().any(|name| value.eq_ignore_ascii_case(name))
        });
        let result = match winner {
            Some((winner, _)) => Some(Outcome::new(winner, Ending::Unstated)),
            None if value.starts_with(char::is_alphabetic) => parse_result(value),
            None => None,
        };
        match result {
            Some(result) => record.state_result(result),
            None if names_no_winner(value) => {}
            None => record.pass_over_result(&format!("{name} {value}")),
        }
    }
}
