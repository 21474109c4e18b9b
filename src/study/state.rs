//! A study, and moving about in it.

use bevy::prelude::{Component, Deref};
use hex_coach::{Finding, Ladder, Moment, Solution, Trial};
use hex_core::{Cell, Color, NodeId, Tree};
use hex_engine::{PrincipalVariation, Question};
use hex_library::{Explored, GameInfo, Library, LibraryGame, Origin};
use hex_table::Seat;

use super::ask::Ask;
use super::review::Review;
use super::tool::Tool;
use crate::base::text::PlayerName;
use crate::board::BrowseStep;
use crate::engine::EngineQuery;
use crate::library::player_name;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Review,
    Analysis,
}

/// Which line of a marked move is on the board.
#[derive(Clone, Copy, PartialEq)]
pub enum ShownLine {
    Neither,
    Refutation,
    BetterLine,
}

#[derive(Component)]
pub struct Study {
    cursor: NodeId,
    /// The position at the cursor.
    moment: Moment,
    pub mode: Mode,
    pub shown_line: ShownLine,
    pub tool: Tool,
    pub review: Review,
    pub shows_best_moves: bool,
    pub shows_first_sight: bool,
    pub is_solving: bool,
    pub ask: Option<Ask>,
    /// Which of [`Study::ladders`] is being played out.
    pub ladder_place: Option<usize>,
    pub(super) first_sight: EngineQuery,
    pub(super) ladders: EngineQuery,
    pub(super) best_moves: EngineQuery,
    pub(super) solution: EngineQuery,
    /// How the library's games went on from the position.
    pub(super) explored: Explored,
    /// The position, and the edition of the library's index, that `explored` was worked out for.
    pub(super) explored_for: Option<(Question, u32)>,
    /// Whether the player has moved about, so that the end of a review should not move them.
    pub(super) has_navigated: bool,
}

/// A study with its game, as its screen draws them.
#[derive(Deref)]
pub struct StudyView<'a> {
    #[deref]
    pub study: &'a Study,
    pub game: &'a LibraryGame,
    pub info: &'a GameInfo,
    pub library: &'a Library,
}

impl<'a> StudyView<'a> {
    pub const fn new(study: &'a Study, game: &'a LibraryGame, library: &'a Library) -> Self {
        Self { study, game, info: &game.info, library }
    }

    pub const fn tree(&self) -> &Tree {
        self.game.record()
    }

    pub fn player_name(&self, seat: Seat) -> PlayerName {
        player_name(self.info, seat, self.library.progress())
    }

    /// The seat of the profile in use.
    pub fn own_seat(&self) -> Option<Seat> {
        self.info.own_seat(self.library.progress())
    }

    /// A seat's colour at the end of the game.
    pub fn color_of(&self, seat: Seat) -> Color {
        let table = self.game.table();
        table.seating().color_of(seat, table.played().sides_swapped())
    }

    /// Whether it is of a game that can be played on.
    pub fn can_go_on(&self) -> bool {
        self.info.origin != Origin::Analysis && self.game.table().result().is_none()
    }
}

impl Study {
    /// Only a main line can be reviewed, and only if it has moves.
    pub fn new(game: &LibraryGame, mode: Mode, cursor: NodeId) -> Self {
        let review = Review::of(game);
        let is_reviewable = !review.moves.is_empty() && game.is_on_main_line(cursor);
        Self {
            cursor,
            moment: game.moment_at(cursor),
            mode: if is_reviewable { mode } else { Mode::Analysis },
            shown_line: ShownLine::Neither,
            tool: Tool::Play,
            review,
            shows_best_moves: true,
            shows_first_sight: false,
            is_solving: false,
            ask: None,
            ladder_place: None,
            first_sight: EngineQuery::default(),
            ladders: EngineQuery::default(),
            best_moves: EngineQuery::default(),
            solution: EngineQuery::default(),
            explored: Explored::default(),
            explored_for: None,
            has_navigated: false,
        }
    }

    /// For one that opens where the player has chosen.
    pub fn navigated(self) -> Self {
        Self { has_navigated: true, ..self }
    }

    pub const fn cursor(&self) -> NodeId {
        self.cursor
    }

    pub const fn moment(&self) -> &Moment {
        &self.moment
    }

    /// The number of moves up to the cursor.
    pub fn depth(&self, game: &LibraryGame) -> usize {
        let record = game.record();
        record.line_to(self.cursor).into_iter().filter(|&id| record[id].action().as_move().is_some()).count()
    }

    /// Where a step leads, if anywhere.
    pub fn target(&self, game: &LibraryGame, direction: BrowseStep) -> Option<NodeId> {
        let tree = game.record();
        let here = &tree[self.cursor];
        let siblings = here.parent().map_or(&[][..], |parent| tree[parent].children());
        let place = siblings.iter().position(|&id| id == self.cursor).unwrap_or(0);
        let target = match direction {
            BrowseStep::First => Some(Tree::ROOT),
            BrowseStep::Back => here.parent(),
            BrowseStep::Forward => here.children().first().copied(),
            BrowseStep::Last => tree.line_from(self.cursor).last(),
            BrowseStep::Up => siblings.get(place.checked_sub(1)?).copied(),
            BrowseStep::Down => siblings.get(place + 1).copied(),
        };
        target.filter(|&target| target != self.cursor)
    }

    pub(super) fn go_to(&mut self, game: &LibraryGame, node: NodeId) {
        self.cursor = node;
        self.moment = game.moment_at(node);
        self.shown_line = ShownLine::Neither;
        self.is_solving = false;
        self.ask = self.ask.take().and_then(|ask| ask.moved_to(self.moment.position()));
        self.ladder_place = None;
        self.has_navigated = true;
        if !game.is_on_main_line(node) {
            self.mode = Mode::Analysis;
        }
    }

    /// A review is of the main line, so it takes up where the cursor's line left that.
    pub(super) fn switch_to(&mut self, game: &LibraryGame, mode: Mode) {
        self.mode = mode;
        self.tool = Tool::Play;
        self.ask = None;
        self.ladder_place = None;
        self.shown_line = ShownLine::Neither;
        if mode == Mode::Review {
            let shared =
                game.record().line_to(self.cursor).into_iter().zip(game.record().line_from(Tree::ROOT));
            let fork = shared.take_while(|(own, main)| own == main).last().map_or(Tree::ROOT, |(id, _)| id);
            self.go_to(game, fork);
        }
    }

    /// Whether there is anything to review.
    pub const fn has_moves(&self) -> bool {
        !self.review.moves.is_empty()
    }

    /// What the panel's first card is about. When that changes, the panel goes back to its top. A stone on the
    /// analysis board does not change it.
    pub fn panel_subject(&self) -> impl std::hash::Hash + std::fmt::Debug + use<> {
        let reviewed = (self.mode == Mode::Review).then_some(self.cursor);
        (reviewed, self.tool == Tool::Ask, self.ask.as_ref().map(|ask| ask.from), self.ladder_place)
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.ask.as_ref()?.trial.as_ref()
    }

    /// Whether a question or a ladder has the board, and the engine, to itself.
    pub const fn is_local(&self) -> bool {
        self.ask.is_some() || self.ladder_place.is_some()
    }

    /// Those of the group that is asked about, or else all.
    pub fn ladders(&self) -> Vec<&Ladder> {
        let [Finding::Ladders(ladders)] = self.ladders.findings() else { return vec![] };
        let group = self.ask.as_ref().map(Ask::group);
        ladders.iter().filter(|ladder| group.is_none_or(|group| group.contains(ladder.from))).collect()
    }

    pub fn shown_ladder(&self) -> Option<&Ladder> {
        self.ladders().get(self.ladder_place?).copied()
    }

    /// How likely the network is to play each cell, while that is on show.
    pub fn first_sight(&self) -> &[(Cell, f32)] {
        if let [Finding::FirstSight(chances)] = self.first_sight.findings() { chances } else { &[] }
    }

    /// Whether the best moves are those of an opening that faces the swap.
    pub fn maps_openings(&self) -> bool {
        self.moment.question.swap_pending() && self.moment.position().occupied().is_empty()
    }

    pub fn lines(&self) -> &[PrincipalVariation] {
        if let [Finding::Lines(lines)] = self.best_moves.findings() { lines } else { &[] }
    }

    /// The opener's chance with each first move, had there been no swap.
    pub fn openings(&self) -> std::collections::BTreeMap<Cell, f32> {
        let rated = self
            .best_moves
            .findings()
            .iter()
            .filter_map(|it| if let Finding::Openings(rated) = it { Some(rated) } else { None });
        rated.flatten().copied().collect()
    }

    /// Whether each first move is known to win or to lose.
    pub fn are_openings_solved(&self) -> bool {
        let openings = self.openings();
        !openings.is_empty() && openings.values().all(|&chance| chance == 0.0 || chance == 1.0)
    }

    /// How far the solver has got, and whether it is still at work.
    pub fn solution(&self) -> (Solution, bool) {
        let solution = if let [Finding::Solve(solution)] = self.solution.findings() {
            *solution
        } else {
            Solution::default()
        };
        (solution, self.solution.is_working())
    }
}
