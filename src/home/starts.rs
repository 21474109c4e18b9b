//! The buttons that start a game, each of which says what it will do.

use hex_library::{First, NewGame, Opponent, Progress};
use hex_table::Seat;

use crate::base::navigation::{Go, OpenForm};
use crate::base::settings::Settings;
use crate::base::text::tr;
use crate::base::words::{facts, rival_name, rules_name, size_name};
use crate::kit::button::Button;
use crate::kit::shell::Effect;
use crate::library::seat_name;

pub fn quick_start(settings: &Settings, progress: &Progress, opponent: Opponent) -> (Button, Effect) {
    let mut options = settings.new_game.against(opponent);
    options.first = settings.first_by_flag.unwrap_or(options.first);
    let (label, detail) = match opponent {
        Opponent::Ai => (tr!("home-computer"), facts([unusual_terms(&options, progress), summary(&options)])),
        _ => (tr!("home-friend"), unusual_terms(&options, progress)),
    };
    (Button::new(label).detail(detail), Go::NewGame(options).into())
}

pub fn invitation() -> (Button, Effect) {
    (Button::new(tr!("online-invite")), OpenForm::Invitation.into())
}

/// The rival, the board and the rules, in one line.
fn summary(options: &NewGame) -> String {
    let terms = options.terms();
    let usual = [
        rival_name(options.level),
        tr!("name-level", level = options.level),
        size_name(options.size()),
        rules_name(options.rules, options.preset),
    ];
    let extras = [
        (terms.best_of > 1).then(|| tr!("seat-best-of", games = terms.best_of)),
        terms.clock.map(|clock| tr!("home-clock", minutes = clock.minutes, increment = clock.increment)),
        (terms.handicap > 0).then(|| tr!("home-handicap", stones = terms.handicap)),
    ];
    facts(usual.into_iter().chain(extras.into_iter().flatten()))
}

fn unusual_terms(options: &NewGame, progress: &Progress) -> String {
    let opener = match options.first {
        First::Me => None,
        First::Opponent if options.opponent == Opponent::Ai => Some(tr!("home-computer-opens")),
        First::Opponent => Some(tr!("home-other-opens", name = seat_name(options, Seat::Two, progress))),
        First::Random => Some(tr!("home-lot-opens")),
    };
    let helped =
        if options.opponent == Opponent::Human && !options.terms().strict { options.helped } else { None };
    let modes = [
        options.training.then(|| tr!("moves-training")),
        options.terms().strict.then(|| tr!("moves-strict")),
        helped.map(|seat| tr!("terms-helped", player = seat_name(options, seat, progress))),
    ];
    facts(modes.into_iter().chain([opener]).flatten())
}
