//! The tips of a newcomer's first game. Each turn has a tip, unless a move that wins at once matters more.

use hex_coach::Survey;
use hex_core::{Cell, CellSet, Color, Position};
use hex_progress::Term;
use hex_table::Seat;
use hex_tactics::winning_cells;

use super::view::GameView;
use crate::base::text::tr;
use crate::base::words::{direction, sentences};
use crate::coach::{CoachUi, Voice};
use crate::session::Session;

const LAST_TIP: usize = 3;

/// The guided game teaches the bridge.
pub fn voice(coach_ui: &CoachUi, session: &Session, mover: Color) -> Voice {
    let voice = coach_ui.voice(mover);
    Voice { known: voice.known.with(session.info.is_guided.then_some(Term::Bridge)), ..voice }
}

/// The empty cells that share two empty neighbours with one of the colour's stones.
fn bridge_steps(position: &Position, color: Color) -> CellSet {
    let empty = position.empty_cells();
    let around = |cell: Cell| cell.neighbors(position.size()).collect::<CellSet>() & empty;
    let is_bridge =
        |stone: Cell, cell| stone.distance(cell) == 2 && (around(stone) & around(cell)).len() == 2;
    empty.iter().filter(|&cell| position.stones(color).iter().any(|stone| is_bridge(stone, cell))).collect()
}

pub enum Guidance {
    LastStone(CellSet),
    Stop(CellSet),
    /// With the cells that make a bridge.
    Bridge(CellSet),
    /// With the answer to an attack on a bridge, if there is one.
    Tip(usize, CellSet),
}

impl Guidance {
    /// None once the tips have been given, and the coach has something to say.
    pub fn of(session: &GameView, survey: Option<&Survey>) -> Option<Self> {
        let position = session.game().position();
        let color = session.color_of(Seat::One);
        let [own, theirs] = [color, color.opponent()].map(|color| winning_cells(position, color));
        let attack = survey
            .and_then(|survey| survey.attack)
            .filter(|it| it.link.is_bridge() && session.awaits_person());
        let winner = session.finish.map(|_| color).or(survey.and_then(|survey| Some(survey.decided?.winner)));
        let turn = session.game().moves().len() / 2;
        match turn {
            _ if !session.info.is_guided || session.on_turn().is_none() => None,
            _ if session.awaits_person() && !own.is_empty() => Some(Self::LastStone(own)),
            _ if session.awaits_person() && !theirs.is_empty() => Some(Self::Stop(theirs)),
            // The last tip is to reach the edges, and gives way to the news that they are as good as reached.
            LAST_TIP.. if winner == Some(color) => None,
            _ if turn > LAST_TIP && (attack.is_some() || winner.is_some()) => None,
            0 => Some(Self::Tip(turn, CellSet::EMPTY)),
            1 if session.awaits_person() => Some(Self::Bridge(bridge_steps(position, color))),
            1 => Some(Self::Bridge(CellSet::EMPTY)),
            _ => Some(Self::Tip(turn, attack.iter().map(|attack| attack.answer).collect())),
        }
    }

    /// The cells to outline.
    pub const fn cells(&self) -> CellSet {
        let (Self::LastStone(cells) | Self::Stop(cells) | Self::Bridge(cells) | Self::Tip(_, cells)) = self;
        *cells
    }

    /// A headline and its detail.
    pub fn words(&self, coach_ui: &CoachUi, session: &Session) -> (String, String) {
        let voice = coach_ui.voice(session.color_of(Seat::One));
        let other = voice.other();
        let edges = direction(voice.mover, &coach_ui.frame.layout);
        let (headline, detail) = match self {
            Self::LastStone(_) => return (tr!("guide-last-stone"), tr!("guide-last-stone-detail")),
            Self::Stop(_) => return (tr!("guide-stop", other = other), tr!("guide-stop-detail")),
            Self::Bridge(_) => return (tr!("guide-bridge"), tr!("guide-bridge-detail", other = other)),
            Self::Tip(0, _) => {
                (tr!("guide-goal", color = voice.own()), tr!("guide-goal-detail", edges = edges))
            }
            Self::Tip(2, _) => (tr!("guide-block"), tr!("guide-block-detail", other = other)),
            Self::Tip(..) => (tr!("guide-finish"), tr!("guide-finish-detail")),
        };
        let answer = (!self.cells().is_empty()).then(|| tr!("guide-answer"));
        (headline, sentences(answer.into_iter().chain([detail])))
    }
}
