//! A club's terms, ratings and waits in the player's words.

use std::time::Duration;

use hex_core::Rules;
use hex_library::Preset;
use hex_online::club::{ClubTerms, MemberView};

use crate::base::text::tr;
use crate::base::words::{clock_face, clock_name, facts, rules_name};

pub fn rules_words(rules: Rules) -> String {
    rules_name(rules, if rules == Rules::ARENA { Preset::Arena } else { Preset::Classic })
}

/// The usual rules go without saying.
pub fn terms(terms: ClubTerms) -> String {
    let parts = [
        Some(tr!("board-size", width = terms.size, height = terms.size)),
        Some(clock_name(terms.clock)),
        (terms.rules != Rules::CLASSIC).then(|| rules_words(terms.rules)),
        terms.rated.then(|| tr!("club-terms-rated")),
    ];
    facts(parts.into_iter().flatten())
}

/// None before the first rated game. A question mark says that it is provisional.
pub fn rating(member: &MemberView) -> Option<String> {
    let mark = if member.is_provisional { "?" } else { "" };
    (member.rated_games > 0).then(|| format!("{}{mark}", member.rating))
}

/// In whole seconds, since it is no race.
pub fn countdown(left: Duration) -> String {
    match left.as_millis().div_ceil(1000) as u64 {
        seconds @ 0..10 => format!("0:0{seconds}"),
        seconds => clock_face(Duration::from_secs(seconds)),
    }
}
