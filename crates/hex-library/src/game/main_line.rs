//! Keeping a record's main line equal to what was played.
//!
//! SGF has no way to say that the main line ends at a node with variations after it. So there it ends in
//! an empty node, the **end marker**, and the variations are that node's siblings.

use hex_coach::Judgement;
use hex_core::{Action, Color, Game, Move, Node, NodeId, Rules, Tree};
use hex_table::Table;

/// The moves and set-ups that lead to `node`.
pub(super) fn actions_to(tree: &Tree, node: NodeId) -> Vec<&Action> {
    let actions = tree.line_to(node).into_iter().map(|id| tree[id].action());
    actions.filter(|action| **action != Action::None).collect()
}

/// The main line and its result, without notes or variations.
pub(super) fn bare(record: &Tree) -> Tree {
    let mut line = Tree::new(record.size());
    let mut node = Tree::ROOT;
    for action in actions_to(record, record.end()) {
        node = line.add(node, action.clone());
    }
    line.state_result(record.outcome_at(record.end()));
    line
}

/// The game at the end of a bare line, with these moves to redo.
pub(super) fn with_redo(mut line: Tree, undone: &[(Color, Move)], rules: Rules) -> Option<Game> {
    let mut node = line.end();
    for &(color, mv) in undone {
        node = line.add(node, Action::Move(color, mv));
    }
    let mut game = Game::resume(line, rules).ok()?;
    game.seek(game.moves().len() - undone.len());
    Some(game)
}

pub(super) fn is_end_marker(node: &Node) -> bool {
    let is_empty = *node.action() == Action::None && node.properties().is_empty();
    is_empty && node.children().is_empty() && node.parent().is_some()
}

/// The main line's last node, short of an end marker.
pub(super) fn last_played(record: &Tree) -> NodeId {
    let end = record.end();
    match record[end].parent() {
        Some(parent) if is_end_marker(&record[end]) => parent,
        _ => end,
    }
}

/// The nodes that follow `node` with no move or set-up in between, the main one first.
pub(super) fn successors(record: &Tree, node: NodeId) -> impl Iterator<Item = NodeId> {
    let mut waiting: Vec<_> = record[node].children().iter().rev().copied().collect();
    std::iter::from_fn(move || {
        let next = waiting.pop()?;
        if *record[next].action() == Action::None {
            waiting.extend(record[next].children().iter().rev());
        }
        Some(next)
    })
}

fn successor_with(record: &Tree, node: NodeId, action: &Action) -> Option<NodeId> {
    successors(record, node).find(|&next| record[next].action() == action)
}

/// Passes over the nodes after `node` that hold only remarks.
fn after_remarks(record: &Tree, node: NodeId) -> NodeId {
    let is_remark = |&id: &NodeId| *record[id].action() == Action::None && !is_end_marker(&record[id]);
    record.line_from(node).skip(1).take_while(is_remark).last().unwrap_or(node)
}

/// The record's node for a game's position.
pub(super) fn find(record: &Tree, game: &Game) -> Option<NodeId> {
    let mut node = Tree::ROOT;
    for action in actions_to(game.tree(), game.cursor()) {
        node = successor_with(record, node, action)?;
    }
    Some(after_remarks(record, node))
}

/// The same. The moves that the record lacks become a variation.
fn find_or_add(record: &mut Tree, game: &Game) -> NodeId {
    let mut node = Tree::ROOT;
    for action in actions_to(game.tree(), game.cursor()) {
        node = match successor_with(record, node, action) {
            Some(known) => known,
            None => record.add(after_remarks(record, node), action.clone()),
        };
    }
    after_remarks(record, node)
}

/// Makes the main line end at `node`. Whatever follows it stays, as variations.
pub(super) fn end_at(record: &mut Tree, node: NodeId) {
    let children = record[node].children();
    let marker = children.iter().copied().find(|&child| is_end_marker(&record[child]));
    let end = match marker {
        Some(marker) => marker,
        None if children.is_empty() => node,
        None => record.add(node, Action::None),
    };
    record.promote(end);
}

/// Makes the table's game the record's main line, and its practice a variation.
pub(super) fn follow(record: &mut Tree, table: &Table, keeps_every_line: bool) {
    let old_end = record.end();
    let end = find_or_add(record, table.played());
    if is_end_marker(&record[old_end]) {
        record.remove(old_end);
    }
    if !keeps_every_line {
        drop_taken_back(record, old_end, end);
    }
    if table.is_practice() {
        find_or_add(record, table.game());
    }
    end_at(record, end);
    record.state_result(table.played().outcome());
}

/// Drops the old main line from its end backwards, as far as nobody has added anything to it.
fn drop_taken_back(record: &mut Tree, old_end: NodeId, new_end: NodeId) {
    let played = record.line_to(new_end);
    for id in record.line_to(old_end).into_iter().rev() {
        let node = &record[id];
        let is_note = |name: &str| !matches!(name, "BL" | "WL" | Judgement::PROPERTY);
        let has_notes = node.properties().iter().any(|property| is_note(&property.name));
        if has_notes || !node.children().is_empty() || played.contains(&id) {
            return;
        }
        record.remove(id);
    }
}
