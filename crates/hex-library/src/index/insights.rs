//! What one player's games come to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use hex_core::{Cell, Color};
use hex_table::Seat;

use super::IndexEntry;
use super::explorer::half_turned;
use crate::{GameId, MistakeKind, ReviewSummary};

/// A plot over time has at most this many points, each of at least so many games.
const MOST_POINTS: usize = 24;
const FEWEST_A_POINT: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Mean {
    sum: f32,
    pub count: usize,
}

impl Mean {
    fn add(&mut self, value: Option<f32>) {
        if let Some(value) = value {
            self.sum += value;
            self.count += 1;
        }
    }

    pub fn value(self) -> Option<f32> {
        (self.count > 0).then(|| self.sum / self.count as f32)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub games: usize,
    /// Of the games that have a result.
    pub score: Mean,
    /// Of those that are reviewed.
    pub accuracy: Mean,
}

impl Tally {
    fn add(&mut self, entry: &IndexEntry, seat: Seat) {
        self.games += 1;
        self.score.add(entry.winner.map(|winner| f32::from(winner == seat)));
        self.accuracy.add(summary(entry, seat).and_then(|summary| summary.accuracy));
    }

    /// The wins and the losses.
    pub fn record(self) -> [usize; 2] {
        [self.score.sum as usize, self.score.count - self.score.sum as usize]
    }
}

/// A series from the earliest games to the latest, with the dates of its ends.
#[derive(Debug, Default, PartialEq)]
pub struct Trend {
    pub points: Vec<f32>,
    pub dates: [String; 2],
}

impl Trend {
    /// Of the games that have a date and a value. `games` has the latest first.
    fn of(games: &[(&IndexEntry, Seat)], value: impl Fn(&IndexEntry, Seat) -> Option<f32>) -> Self {
        let dated = games.iter().rev().filter(|(entry, _)| !entry.date.is_empty());
        let games: Vec<_> =
            dated.filter_map(|&(entry, seat)| Some((entry.date.as_str(), value(entry, seat)?))).collect();
        let count = (games.len() / FEWEST_A_POINT).clamp(games.len().min(FEWEST_A_POINT), MOST_POINTS);
        let mean = |point: usize| {
            let part = &games[point * games.len() / count..(point + 1) * games.len() / count];
            part.iter().map(|(_, value)| value).sum::<f32>() / part.len() as f32
        };
        let dates = [games.first(), games.last()].map(|game| game.map_or("", |(date, _)| date).into());
        Self { points: (0..count).map(mean).collect(), dates }
    }
}

#[derive(Debug, Default, PartialEq)]
pub struct Insights {
    pub all: Tally,
    pub results: Trend,
    pub accuracies: Trend,
    pub by_side: BTreeMap<usize, Tally>,
    pub by_color: [Tally; 2],
    pub by_phase: [Mean; 3],
    /// The commonest first, each with its moves, the latest first.
    pub mistakes: Vec<(MistakeKind, Vec<(GameId, u16)>)>,
    /// The commonest first: the side of the board, the cell, the games, and how many of those were swapped.
    pub first_moves: Vec<((usize, Cell), (Tally, usize))>,
    /// As the second player: the games with no swap, and with one.
    pub swaps: [Tally; 2],
}

fn summary(entry: &IndexEntry, seat: Seat) -> Option<&ReviewSummary> {
    Some(&entry.summaries.as_ref()?[seat as usize])
}

impl Insights {
    /// `games` has the latest first, each with the player's seat.
    pub fn of(games: &[(&IndexEntry, Seat)]) -> Self {
        let mut insights = Self::default();
        let mut mistakes = BTreeMap::<_, Vec<_>>::new();
        let mut first_moves = BTreeMap::<_, (Tally, usize)>::new();
        for &(entry, seat) in games {
            let size = entry.position.size();
            let line = &entry.stone_order;
            let color = if seat == entry.black { Color::Black } else { Color::White };
            insights.all.add(entry, seat);
            insights.by_side.entry(size.width()).or_default().add(entry, seat);
            insights.by_color[color as usize].add(entry, seat);
            if let Some(summary) = summary(entry, seat) {
                for (mean, value) in insights.by_phase.iter_mut().zip(summary.phases) {
                    mean.add(value);
                }
                for &(number, kind) in &summary.mistakes {
                    mistakes.entry(kind).or_default().push((entry.info.id.clone(), number));
                }
            }
            match line.stones[..] {
                [first, ..] if seat == entry.opener => {
                    let cell = first.min(half_turned(first, size));
                    let (tally, swapped) = first_moves.entry((size.width(), cell)).or_default();
                    tally.add(entry, seat);
                    *swapped += usize::from(line.is_swapped);
                }
                [_, _, ..] => insights.swaps[usize::from(line.is_swapped)].add(entry, seat),
                _ => {}
            }
        }
        insights.results = Trend::of(games, |entry, seat| Some(f32::from(entry.winner? == seat)));
        insights.accuracies = Trend::of(games, |entry, seat| summary(entry, seat)?.accuracy);
        insights.mistakes = mistakes.into_iter().collect();
        insights
            .mistakes
            .sort_by_key(|(kind, moves)| (*kind == MistakeKind::Unexplained, Reverse(moves.len())));
        insights.first_moves = first_moves.into_iter().collect();
        insights.first_moves.sort_by_key(|(_, (tally, _))| Reverse(tally.games));
        insights
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::index::read_entry;

    #[test]
    fn a_players_games_are_told_by_colour_first_move_and_swap() {
        let entries = [
            "DT[2024]RE[W+]PB[Bo]PW[Ann];B[b1];W[swap-sides];W[c3]",
            "DT[2023]RE[W+]PB[Ann]PW[Bo];B[d5];W[c3]",
            "RE[W+]PB[Bo]PW[Ann];B[c3];W[swap-pieces];B[b2]",
        ]
        .map(|game| read_entry(&format!("(;GM[11]SZ[5]{game})")));
        let ann =
            |entry: &IndexEntry| Seat::BOTH.into_iter().find(|&it| entry.info.players.at(it).name == "Ann");
        let insights = Insights::of(&entries.each_ref().map(|entry| (entry, ann(entry).unwrap())));
        assert_eq!(insights.all.record(), [2, 1]);
        assert_eq!(insights.by_color.map(Tally::record), [[0, 1], [2, 0]]);
        let [((5, first), (tally, 1))] = insights.first_moves[..] else {
            panic!("{:?}", insights.first_moves)
        };
        assert_eq!(first.to_string(), "b1");
        assert_eq!(tally.record(), [1, 1]);
        assert_eq!(insights.swaps.map(Tally::record), [[0, 0], [1, 0]]);
        assert_eq!(insights.results, Trend { points: vec![0.0, 1.0], dates: ["2023".into(), "2024".into()] });
    }
}
