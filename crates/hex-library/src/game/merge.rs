//! Making one game of two that began as one, such as this device's and a backup's.

use std::collections::HashSet;

use hex_coach::Judgement;
use hex_core::{Action, Node, NodeId, Property, Tree};

use super::names::NAMING_PROPERTIES;
use super::{LibraryGame, Origin, Player, main_line};

/// The properties that list marked cells. A merge has those of both sides.
pub(super) const MARKS: [&str; 7] = ["SL", "TR", "SQ", "CR", "MA", "LB", "AR"];
const PARAGRAPH_BREAK: &str = "\n\n";

/// How another game's main line stands to this one's. The closest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kinship {
    Same,
    /// The other is this game at an earlier move.
    Behind,
    /// The other is this game, played further.
    Ahead,
    /// They are two games.
    Parted,
}

impl LibraryGame {
    pub(crate) fn kinship(&self, other: &Self) -> Kinship {
        let own = main_line::actions_to(&self.record, self.record.end());
        let theirs = main_line::actions_to(&other.record, other.record.end());
        let own_end = self.table.played().outcome();
        let their_end = other.table.played().outcome();
        let is_analysis = self.info.origin == Origin::Analysis;
        if self.record.size() != other.record.size() || is_analysis != (other.info.origin == Origin::Analysis)
        {
            Kinship::Parted
        } else if is_analysis || own == theirs && own_end == their_end {
            // An analysis has no line that was played, so all of both sides' lines fit into one.
            Kinship::Same
        } else if their_end.is_none() && own.starts_with(&theirs) {
            Kinship::Behind
        } else if own_end.is_none() && theirs.starts_with(&own) {
            Kinship::Ahead
        } else {
            Kinship::Parted
        }
    }

    /// Takes in the notes, the variations and the further moves of a game that has not parted from this
    /// one. Says whether any of that was new. This game's nodes keep their ids.
    pub(crate) fn merge(&mut self, other: &Self) -> bool {
        let kinship = self.kinship(other);
        let before = self.info.clone();
        let title = self.title().to_owned();
        let (names, named_at) = self.merged_names(other);
        let end = self.last_node();
        let has_new_notes = merge_trees(&mut self.record, &other.record);
        if self.info.origin == Origin::Analysis {
            self.follow_analysis();
        } else if has_new_notes {
            main_line::end_at(&mut self.record, end);
        }
        if kinship == Kinship::Ahead {
            self.table = other.table.clone();
            // The names are merged below.
            for (own, theirs) in self.info.players.0.iter_mut().zip(&other.info.players.0) {
                *own = Player { name: std::mem::take(&mut own.name), ..theirs.clone() };
            }
            self.info.merit = other.info.merit;
            self.info.ended = other.info.ended;
            self.update_record();
        } else if kinship == Kinship::Same && other.info.ended < self.info.ended {
            self.info.merit = other.info.merit;
            self.info.ended = other.info.ended;
        }
        if !self.table.is_final() {
            self.info.merit.had_help = before.merit.had_help || other.info.merit.had_help;
            self.info.merit.had_second_try = before.merit.had_second_try || other.info.merit.had_second_try;
        }
        self.set_names(names, named_at);
        has_new_notes || kinship == Kinship::Ahead || self.title() != title || self.info != before
    }
}

/// Adds to `own` the lines and the notes that only `other` has, and says whether there were any.
fn merge_trees(own: &mut Tree, other: &Tree) -> bool {
    let mut is_changed = merge_notes(&mut own[Tree::ROOT], &other[Tree::ROOT]);
    let mut matched = HashSet::new();
    // Each of the other's nodes, with its counterpart and the last move or set-up that leads to that.
    let mut waiting = vec![(Tree::ROOT, Tree::ROOT, Tree::ROOT)];
    while let Some((their_parent, own_parent, own_position)) = waiting.pop() {
        for &theirs in other[their_parent].children() {
            let node = &other[theirs];
            let is_remark = *node.action() == Action::None;
            if is_remark && node.properties().is_empty() {
                waiting.push((theirs, own_parent, own_position));
                continue;
            }
            let known = counterpart(own, own_position, node, &matched);
            let id = known.unwrap_or_else(|| own.add(own_parent, node.action().clone()));
            is_changed |= merge_notes(&mut own[id], node) || known.is_none();
            matched.insert(id);
            waiting.push((theirs, id, if is_remark { own_position } else { id }));
        }
    }
    is_changed
}

fn counterpart(own: &Tree, position: NodeId, node: &Node, matched: &HashSet<NodeId>) -> Option<NodeId> {
    let fits = |id: &NodeId| {
        let is_empty = *own[*id].action() == Action::None && own[*id].properties().is_empty();
        own[*id].action() == node.action() && !is_empty && !matched.contains(id)
    };
    main_line::successors(own, position).find(fits)
}

/// Says whether anything was added.
fn merge_notes(own: &mut Node, other: &Node) -> bool {
    let mut is_changed = false;
    // The result follows the table, and the names have their own rule.
    let is_note =
        |property: &&Property| property.name != "RE" && !NAMING_PROPERTIES.contains(&&*property.name);
    for Property { name, values } in other.properties().iter().filter(is_note) {
        let known = own.properties().iter().find(|property| property.name == *name).map(|it| &it.values);
        let merged = match known {
            None => values.clone(),
            Some(known) if name == "C" => vec![merge_comments(&known.concat(), &values.concat())],
            Some(known) if MARKS.contains(&name.as_str()) => {
                known.iter().chain(values.iter().filter(|value| !known.contains(value))).cloned().collect()
            }
            Some(_) if name == Judgement::PROPERTY && is_better_judged(other, own) => values.clone(),
            Some(_) => continue,
        };
        if known != Some(&merged) {
            own.set_values(name, merged);
            is_changed = true;
        }
    }
    is_changed
}

fn is_better_judged(node: &Node, than: &Node) -> bool {
    let quality = |node| Judgement::stored_in(node).as_ref().map(super::review::quality);
    quality(node) > quality(than)
}

/// The one that holds the other, or else all of the first and then what it lacks of the second.
fn merge_comments(own: &str, other: &str) -> String {
    if other.contains(own) {
        return other.into();
    }
    let new = other.split(PARAGRAPH_BREAK).filter(|paragraph| !own.contains(paragraph));
    [own].into_iter().chain(new).collect::<Vec<_>>().join(PARAGRAPH_BREAK)
}
