//! What a challenge says: its name, its twist, its rival's line, its hints and its end.

use hex_coach::Solution;
use hex_core::Color;
use hex_progress::{Challenge, ChallengeEnd, ChallengeGame, Twist};

use crate::base::text::{message_part, tr};
use crate::base::words::{direction, rival_name, rival_words};
use crate::coach::Voice;
use crate::kit::cards::CardText;

pub fn challenge_star_goals() -> [String; 3] {
    [tr!("star-win"), tr!("star-no-hint"), tr!("star-no-take-back")]
}

pub fn twist_words(challenge: &Challenge) -> String {
    match challenge.twist {
        Twist::HeadStart(stones) => {
            tr!("challenges-head-start", rival = rival_name(challenge.level), stones = stones)
        }
        Twist::Walls(_) => tr!("challenges-walls"),
        Twist::Within(moves) => tr!("challenges-within", moves = moves),
    }
}

pub fn rivals_line(game: &ChallengeGame) -> String {
    let level = game.challenge.level;
    match game.end() {
        None => message_part(&game.challenge.id, Some("line"), &[]).unwrap_or_default(),
        Some(ChallengeEnd::Won) => rival_words(level, "lost-1"),
        Some(_) => rival_words(level, "won-1"),
    }
}

/// The task as it stands, or how it has ended.
pub fn state(game: &ChallengeGame, voice: Voice) -> CardText {
    let lost = |headline, body| CardText::new(String::new(), headline, body).bad_news();
    match game.end() {
        Some(ChallengeEnd::Won) => CardText::new(
            tr!("stars-earned", stars = game.merit.stars()),
            tr!("challenges-won"),
            String::new(),
        ),
        Some(ChallengeEnd::CutOff) => lost(tr!("challenges-cut-off"), tr!("challenges-cut-off-detail")),
        Some(ChallengeEnd::OutOfMoves) => {
            lost(tr!("challenges-out-of-moves"), tr!("challenges-out-of-moves-detail"))
        }
        None => {
            let edges = direction(Color::Black, &voice.layout);
            let kicker = tr!("task-kicker", color = voice.own(), edges = edges).to_uppercase();
            let headline = game.moves_left().map(|moves| tr!("challenges-moves-left", moves = moves));
            CardText::new(kicker, headline.unwrap_or_default(), twist_words(game.challenge))
        }
    }
}

/// Empty if there are none. It is for those who cannot see the board.
pub fn walls_by_name(challenge: &Challenge) -> String {
    let cells: Vec<_> = challenge.walls().iter().map(|cell| cell.to_string()).collect();
    if cells.is_empty() { String::new() } else { tr!("challenges-walls-list", cells = cells.join(", ")) }
}

/// `solution` is none while the solver works.
pub fn hint(solution: Option<Solution>) -> CardText {
    let body = match solution {
        None => tr!("challenges-hint-working"),
        Some(Solution { cell: Some(cell), .. }) => tr!("hint-cell", cell = cell),
        Some(Solution { winner: Some(_), .. }) => tr!("challenges-hint-lost"),
        Some(_) => tr!("challenges-hint-unknown"),
    };
    CardText::new(tr!("button-hint").to_uppercase(), String::new(), body)
}
