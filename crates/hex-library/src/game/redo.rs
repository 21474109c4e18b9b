//! Keeping the judgements of undone moves, which are no longer in the record, for as long as Redo can
//! bring those moves back.

use hex_coach::Judgement;
use hex_core::{Color, Game, Move, NodeId, Tree};
use serde::{Deserialize, Serialize};

/// A move, with the values of its [`Judgement::PROPERTY`] if it has been judged.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct KeptMove {
    mv: (Color, Move),
    judgement: Option<Vec<String>>,
}

/// The moves after the end of the record's main line, as far as the last one that was judged.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct UndoneJudgements(Vec<KeptMove>);

impl UndoneJudgements {
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Runs `follow`, which makes `game` the record's main line. The moves that leave the main line leave
    /// their judgements here, and those that return to it get theirs back.
    pub fn keep_through(&mut self, record: &mut Tree, game: &Game, follow: impl FnOnce(&mut Tree)) {
        let before = main_moves(record).into_iter().map(|(node, mv)| {
            let stored = record[node].properties().iter().find(|it| it.name == Judgement::PROPERTY);
            KeptMove { mv, judgement: stored.map(|property| property.values.clone()) }
        });
        let line = game.moves().iter().copied().chain(game.undone());
        let known = before.chain(self.0.drain(..)).zip(line);
        let known: Vec<_> = known.map_while(|(kept, mv)| (kept.mv == mv).then_some(kept)).collect();

        follow(record);
        let mut known = known.into_iter();
        for ((node, _), kept) in main_moves(record).into_iter().zip(&mut known) {
            if let Some(values) = kept.judgement
                && record[node].property(Judgement::PROPERTY).is_none()
            {
                record[node].set_values(Judgement::PROPERTY, values);
            }
        }
        self.0 = known.collect();
        let judged = self.0.iter().rposition(|kept| kept.judgement.is_some());
        self.0.truncate(judged.map_or(0, |last| last + 1));
    }
}

fn main_moves(record: &Tree) -> Vec<(NodeId, (Color, Move))> {
    record.line_from(Tree::ROOT).filter_map(|node| Some((node, record[node].action().as_move()?))).collect()
}
