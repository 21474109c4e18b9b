//! What a rival says and how it looks: a greeting, a word when the race turns, and one at the end.

use std::collections::BTreeMap;
use std::ops::Range;

use bevy::prelude::*;
use hex_coach::Standing;
use hex_engine::Level;
use hex_progress::{Profile, ProfileChange};
use hex_table::Seat;

use super::finish::Cascade;
use super::view::GameView;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{facts, rival_name, rival_words, sentences};
use crate::coach::CoachUi;
use crate::kit::cards::CardText;
use crate::kit::portrait::Mood;
use crate::session::{PositionId, Session, SessionCommands};

/// A greeting and an introduction stay for the first moves.
const GREETING: Range<usize> = 0..4;
/// The moves from one remark to the next, at least.
const PAUSE: usize = 6;
/// A rival has this many lines for each occasion.
const LINES: usize = 2;

/// How often each rival has spoken on each occasion, in any game, so that it takes its lines in turn.
#[derive(Resource, Default)]
pub(super) struct LinesSaid(BTreeMap<(Level, &'static str), usize>);

impl LinesSaid {
    fn next(&mut self, level: Level, occasion: &'static str, profile: &Profile) -> String {
        // Another day begins where the games so far have left off.
        let said = self.0.entry((level, occasion)).or_insert_with(|| profile.games_against(level).count());
        *said += 1;
        format!("{occasion}-{}", *said % LINES + 1)
    }
}

#[derive(Component, Default)]
pub struct Remarks {
    seen: Option<PositionId>,
    is_first_meeting: bool,
    /// The latest line, and the numbers of moves for which it stays.
    line: Option<(String, Range<usize>)>,
    /// How the rival stood after its latest move.
    standing: Option<Standing>,
    /// Whether it stood otherwise after the move before.
    pub has_turned: bool,
}

impl Remarks {
    fn follow(&mut self, session: &Session, level: Level, profile: &Profile, lines: &mut LinesSaid) {
        let played = session.game().moves().len();
        let is_new = self.seen.replace(session.position_id()).is_none();
        self.is_first_meeting |= is_new && !profile.has_met(level);
        // What was said of a move goes with it, when that is taken back.
        self.line.take_if(|(_, moves)| played < moves.start);
        let mut say = |occasion, moves| Some((lines.next(level, occasion, profile), moves));
        if let Some(winner) = session.winner() {
            self.has_turned = true;
            self.line = say(if session.is_person(winner) { "lost" } else { "won" }, played..played + 1);
        } else if is_new && self.is_first_meeting {
            self.line = Some(("meet".into(), played..played + GREETING.end));
        } else if is_new && GREETING.contains(&played) {
            self.line = say("hello", GREETING);
        } else if session.awaits_person() {
            let now = standing(session, session.game().position().to_move().opponent());
            self.has_turned = self.standing.replace(now) != Some(now);
            let quiet_for = self.line.as_ref().map_or(played, |(_, moves)| played.abs_diff(moves.start));
            let occasion = if now == Standing::Ahead { "ahead" } else { "behind" };
            if now != Standing::Level && quiet_for >= if self.has_turned { PAUSE } else { 2 * PAUSE } {
                self.line = say(occasion, played..played + 2);
            }
        }
    }
}

pub(super) fn follow(
    active: Single<(Entity, &mut Remarks), (With<Active>, Without<Cascade>)>,
    mut sessions: SessionCommands,
    mut lines: ResMut<LinesSaid>,
) {
    let (screen, mut remarks) = active.into_inner();
    let Some(session) = sessions.session(screen).filter(|it| remarks.seen != Some(it.position_id())) else {
        return;
    };
    let Some(level) = session.rival() else { return };
    let profile = sessions.library.profile();
    remarks.follow(&session, level, profile, &mut lines);
    if !is_early(&session) && !profile.has_met(level) {
        sessions.library.record(ProfileChange::Met(level));
    }
}

fn is_early(session: &Session) -> bool {
    session.on_turn().is_some() && GREETING.contains(&session.game().moves().len())
}

/// In a strict game a rival shows nothing of how it stands.
fn standing(session: &Session, color: hex_core::Color) -> Standing {
    if session.terms().strict { Standing::Level } else { Standing::of(session.game().position(), color) }
}

/// The face of the computer in that seat.
pub fn mood(session: &GameView, seat: Seat) -> Mood {
    match session.winner() {
        Some(winner) if winner == seat => Mood::Wins,
        Some(_) => Mood::Loses,
        None if session.is_finishing || session.finish.is_some() => Mood::Worried,
        None if session.on_turn() == Some(seat) && !session.is_paused() && !session.is_held() => Mood::Thinks,
        None => match standing(session, session.color_of(seat)) {
            Standing::Ahead => Mood::Pleased,
            Standing::Level => Mood::Rest,
            Standing::Behind => Mood::Worried,
        },
    }
}

/// What the rival is saying, if remarks are on.
pub fn words(coach_ui: &CoachUi, session: &GameView) -> Option<String> {
    let (line, moves) = session.remarks.line.as_ref()?;
    let is_current = coach_ui.settings.remarks && moves.contains(&session.game().moves().len());
    Some(rival_words(session.rival().filter(|_| is_current)?, line))
}

/// Who the rival is and how it plays, at the start of a first meeting. `more` follows that.
pub fn introduction(session: &GameView, more: Option<String>) -> Option<CardText> {
    // The guided game has enough to say, and leaves this to the bubble.
    let is_due = session.remarks.is_first_meeting && is_early(session) && !session.info.is_guided;
    let level = session.rival().filter(|_| is_due)?;
    let kicker = facts([tr!("meeting-kicker"), tr!("name-level", level = level).to_uppercase()]);
    Some(CardText::new(
        kicker,
        rival_name(level),
        sentences([rival_words(level, "line")].into_iter().chain(more)),
    ))
}
