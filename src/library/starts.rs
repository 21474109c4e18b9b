//! What a button that starts a game says about it, so that none of its terms comes as a surprise.

use hex_library::{First, NewGame, Opponent, Progress};
use hex_table::{Clock, Seat};

use super::seat_name;
use crate::base::text::tr;
use crate::base::words::{clock_name, facts, rival_name, rules_name, size_name};

/// The rival, the board and the rules, and then whatever is not as usual.
pub fn starting_terms(options: &NewGame, progress: &Progress) -> String {
    let terms = options.terms();
    let has_rival = options.opponent == Opponent::Ai;
    let clock = terms.clock.map(|clock| match clock {
        Clock::Live { minutes, increment: 0 } => tr!("start-clock", minutes = minutes),
        Clock::Live { minutes, increment } => {
            tr!("start-clock-increment", minutes = minutes, seconds = increment)
        }
        slow => clock_name(slow),
    });
    let opener = match options.first {
        First::Me => None,
        First::Opponent if has_rival => Some(tr!("home-computer-opens")),
        First::Opponent => Some(tr!("home-other-opens", name = seat_name(options, Seat::Two, progress))),
        First::Random => Some(tr!("home-lot-opens")),
    };
    let helped = if has_rival || terms.strict { None } else { options.helped };
    let parts = [
        has_rival.then(|| rival_name(options.level)),
        has_rival.then(|| tr!("name-level", level = options.level)),
        Some(size_name(options.size())),
        Some(rules_name(options.rules, options.preset)),
        clock,
        (terms.best_of > 1).then(|| tr!("seat-best-of", games = terms.best_of)),
        (terms.handicap > 0).then(|| tr!("home-handicap", stones = terms.handicap)),
        options.training.then(|| tr!("moves-training")),
        terms.strict.then(|| tr!("moves-strict")),
        helped.map(|seat| tr!("terms-helped", player = seat_name(options, seat, progress))),
        opener,
    ];
    facts(parts.into_iter().flatten())
}
