//! One game: what is known about it, its table, and its record.

mod edit;
mod file;
mod history;
mod info;
mod main_line;
mod merge;
mod names;
mod redo;
mod review;

use std::time::Duration;

pub use edit::Edit;
use file::{STATE_PROPERTY, VERSION_PROPERTY};
use hex_coach::Judgement;
use hex_core::{Color, Game, Move, NodeId, Property, Rules, Size, Tree};
use hex_progress::{CountedResult, Merit, Profile};
use hex_records::Record;
use hex_table::{Action, Event, Occupant, Refusal, Seat, Table, TableState, Terms};
pub(crate) use history::EditHistory;
pub use info::{GameInfo, Origin, Player, PlayerLabel, Players};
pub(crate) use merge::Kinship;
pub use names::{LONGEST_TITLE, NamedAt, Names};
use redo::UndoneJudgements;
pub use review::{JudgedMove, MistakeKind, ReviewSummary};

use crate::ids::next_timestamp;
use crate::progress::GameStatus;
use crate::{ImportFault, NewGame, Opponent, Progress};

const NAME_PROPERTIES: [(Color, &str); 2] = [(Color::Black, "PB"), (Color::White, "PW")];
/// Far more than a board has cells, and few enough to list.
const MOST_STEPS: usize = 2_000;

#[derive(Clone, Debug)]
pub struct LibraryGame {
    pub info: GameInfo,
    /// Where play stands. It holds bare moves, with those to redo, and no notes.
    table: Table,
    /// Its main line is what was played, and never a move that was taken back or practised. It holds
    /// the variations, the notes and the review.
    record: Tree,
    undone_judgements: UndoneJudgements,
}

impl LibraryGame {
    /// The first game of a match, whose clock starts at `now`.
    pub fn new(options: &NewGame, opener: Seat, seed: u64, now: Duration) -> Self {
        let info = GameInfo::new(options, seed);
        let table = Table::new(options.size(), options.terms(), info.players.seating(opener), now);
        Self::at_table(info, table)
    }

    pub(crate) fn at_table(info: GameInfo, table: Table) -> Self {
        let record = Tree::new(table.game().position().size());
        let mut game = Self { info, table, record, undone_judgements: UndoneJudgements::default() };
        game.update_record();
        game
    }

    /// The match's next game, or a new match once it is decided.
    pub fn next_game(&self, seed: u64, now: Duration) -> Option<Self> {
        let mut info = self.info.for_new_match(seed);
        // A newcomer is guided until they have won, and from then on their games count.
        if self.info.is_guided {
            info.is_guided = !self.is_guided_win();
            info.training = info.is_guided;
        }
        if self.table.match_winner().is_none() {
            info.earlier = self.info.earlier.iter().chain([&self.info.id]).cloned().collect();
        }
        let mut table = self.table.next_game(now)?;
        // The guide's tips are for whoever opens.
        if info.is_guided {
            table = self.table.new_match(table.game().position().size(), now);
        }
        Some(Self::at_table(info, table))
    }

    /// A new match of the same players and terms, on another board.
    pub fn resized(&self, size: Size, seed: u64, now: Duration) -> Self {
        Self::at_table(self.info.for_new_match(seed), self.table.new_match(size, now))
    }

    /// An empty board to analyse on.
    pub(crate) fn blank(size: Size, options: &NewGame) -> Self {
        let options = NewGame { opponent: Opponent::Human, ..options.anonymous() };
        let mut blank = Self::informal(Tree::new(size), Game::new(size, options.rules), &options);
        blank.info.origin = Origin::Analysis;
        blank
    }

    /// A game that was begun elsewhere, and so counts for nothing here. Against the computer, the
    /// person gets the colour that is to move.
    fn informal(record: Tree, game: Game, options: &NewGame) -> Self {
        let mut info =
            GameInfo { training: true, coach: options.coach, helped: None, ..GameInfo::new(options, 0) };
        for player in &mut info.players.0 {
            player.profile = None;
        }
        let terms = Terms { rules: game.rules(), ..Terms::default() };
        let seating = info.players.seating(Seat::One);
        let mover = seating.seat_with(game.position().to_move(), game.sides_swapped());
        let opener = if seating.occupant(mover) == Occupant::Local { Seat::One } else { Seat::Two };
        let table = Table::resume(game, terms, info.players.seating(opener), TableState::default());
        Self { info, table, record, undone_judgements: UndoneJudgements::default() }
    }

    /// Takes up another program's record. The rules are those of `options`, but for what its moves show.
    pub fn from_record(record: Record, options: &NewGame) -> Result<Self, ImportFault> {
        let Record { mut tree, undone, .. } = record;
        check_length(&tree, undone.len())?;
        let played = tree.line_from(Tree::ROOT).filter_map(|id| tree[id].action().as_move());
        let rules = played.chain(undone.iter().copied()).fold(options.rules, |rules, (_, mv)| match mv {
            Move::Swap(kind) => Rules::new(Some(kind), rules.pass),
            Move::Pass => Rules::new(rules.swap, true),
            _ => rules,
        });
        let game =
            main_line::with_redo(main_line::bare(&tree), &undone, rules).ok_or(ImportFault::Damaged)?;
        tree.state_result(game.outcome());
        let mut game = Self::informal(tree, game, options);
        if game.info.players.are_all_people() {
            game.info.origin = Origin::Imported { checksum: game.checksum(), owners_seat: None };
            for (color, property) in NAME_PROPERTIES {
                let name = game.record[Tree::ROOT].property(property).unwrap_or_default();
                game.info.players.0[game.table.seat_of(color) as usize].name = name.into();
            }
        }
        Ok(game)
    }

    pub const fn table(&self) -> &Table {
        &self.table
    }

    pub const fn record(&self) -> &Tree {
        &self.record
    }

    /// The record's node for the position on the table, which in practice is off the main line.
    pub fn node_on_table(&self) -> NodeId {
        main_line::find(&self.record, self.table.game()).unwrap_or(self.last_node())
    }

    /// Where what was played ends.
    pub fn last_node(&self) -> NodeId {
        main_line::last_played(&self.record)
    }

    /// The moves that were played. Giving up is none.
    pub fn move_count(&self) -> usize {
        self.table.played().moves().iter().filter(|(color, mv)| mv.concession(*color).is_none()).count()
    }

    /// Whether the record has a comment, a mark or a variation.
    pub(crate) fn has_notes(&self) -> bool {
        let is_note = |property: &Property| property.name == "C" || merge::MARKS.contains(&&*property.name);
        let mut nodes = self.record.line_from(Tree::ROOT).map(|id| &self.record[id]);
        nodes.any(|node| node.children().len() > 1 || node.properties().iter().any(is_note))
    }

    /// The record without what only this program can read.
    pub fn public_record(&self) -> Tree {
        let mut tree = self.record.clone();
        let mut waiting = vec![Tree::ROOT];
        while let Some(id) = waiting.pop() {
            for name in [VERSION_PROPERTY, STATE_PROPERTY, Judgement::PROPERTY] {
                tree[id].set_property(name, None);
            }
            waiting.extend(tree[id].children());
        }
        tree
    }

    /// Of all that the record says, whichever program wrote it.
    pub(crate) fn checksum(&self) -> u32 {
        let mut tree = self.public_record();
        tree[Tree::ROOT].set_property("AP", None);
        crc32fast::hash(hex_records::write_sgf(&tree).as_bytes())
    }

    /// Whether its result moves a rating: it is against the computer, on even terms, and no training.
    pub fn counts(&self) -> bool {
        let players = &self.info.players;
        let is_even = !self.info.training && self.table.terms().handicap == 0;
        is_even && players.computer().is_some() && players.lone_person().is_some()
    }

    /// Whether a hint, the coach or an analysis would cost a star that can still be won.
    pub fn help_costs_a_star(&self) -> bool {
        self.counts() && !self.table.is_final() && !self.info.merit.had_help
    }

    fn is_guided_win(&self) -> bool {
        self.info.is_guided && self.table.result().is_some_and(|winner| self.info.players.is_person(winner))
    }

    /// What the game's ending comes to, if it counts. A guided game counts only if it is won.
    pub(crate) fn to_result(&self) -> Option<CountedResult> {
        if !self.counts() && !self.is_guided_win() {
            return None;
        }
        let against = self.info.players.computer()?;
        Some(CountedResult {
            against,
            size: self.record.size(),
            won: self.table.result()? == self.info.players.lone_person()?,
            merit: Merit { had_help: self.info.merit.had_help || self.info.is_guided, ..self.info.merit },
            opponent_rating: Some(against.rating()),
            ended: self.info.ended,
        })
    }

    /// The result that this game has been counted with, and the profile that has it.
    pub fn counted_result<'a>(&self, progress: &'a Progress) -> Option<(&'a CountedResult, &'a Profile)> {
        let profile = progress.profile(self.info.owner)?;
        let result = profile.result_of(self.info.id.original())?;
        (self.table.is_final() && result.ended == self.info.ended).then_some((result, profile))
    }

    pub(crate) fn status(&self) -> GameStatus {
        GameStatus {
            id: self.info.id.clone(),
            owner: self.info.owner,
            earlier: self.info.earlier.clone(),
            is_unfinished: self.table.is_unfinished(),
        }
    }

    /// Plays on the table, and writes what came of it into the record.
    pub(crate) fn apply(&mut self, seat: Seat, action: Action, now: Duration) -> Result<Event, Refusal> {
        let was_final = self.table.is_final();
        let had_taken_back = match self.table.game().undone().take(3).collect::<Vec<_>>()[..] {
            [] => false,
            // Putting the same first stone down again takes back the swap, and nothing of one's own.
            [(_, first), (_, Move::Swap(_))] => action != Action::Play(first),
            _ => true,
        };
        let event = self.table.apply(seat, action, now)?;
        let is_own_move = matches!(event.action, Action::Play(mv) if mv != Move::Resign)
            && self.info.players.is_person(seat);
        if !was_final {
            self.info.merit.had_second_try |= is_own_move && had_taken_back;
            if self.table.is_final() {
                self.info.ended = next_timestamp().as_millisecond();
            }
        }
        if event.action.changes_the_game() {
            self.update_record();
        }
        Ok(event)
    }

    pub(crate) const fn reopen(&mut self) {
        self.table.reopen();
    }

    fn update_record(&mut self) {
        // Moves that somebody else recorded stay, even when they are taken back here.
        let keeps_every_line = self.info.origin != Origin::Played;
        let follow = |record: &mut Tree| main_line::follow(record, &self.table, keeps_every_line);
        self.undone_judgements.keep_through(&mut self.record, self.table.played(), follow);
        if !self.table.is_practice() {
            self.table.note_clocks(&mut self.record);
        }
    }

    /// Writes into the record what other programs look for: the players by their colours, and the date.
    pub(crate) fn describe(&mut self, name_of: impl Fn(&GameInfo, Seat) -> String) {
        let root = &mut self.record[Tree::ROOT];
        root.set_property("AP", Some(concat!("Hex:", env!("CARGO_PKG_VERSION")).into()));
        if root.property("DT").is_none() {
            root.set_property("DT", self.info.id.date().map(String::from));
        }
        for (color, property) in NAME_PROPERTIES {
            let seat = self.table.seating().seat_with(color, self.table.played().sides_swapped());
            root.set_property(property, Some(name_of(&self.info, seat)));
        }
        root.set_property("RE", self.table.state().abandoned.then(|| "Void".into()));
    }

    /// The moves by which a link goes on from this game, as when two people send it to and fro.
    pub(crate) fn continuation_in(&self, link: &Tree) -> Option<Vec<(Color, Move)>> {
        if !self.info.players.are_all_people() || self.table.is_untouched() {
            return None;
        }
        let moves: Vec<_> = link.line_from(Tree::ROOT).filter_map(|id| link[id].action().as_move()).collect();
        let further = moves.strip_prefix(self.table.game().moves())?;
        let mut table = self.table.clone();
        table.apply(Seat::One, Action::Pause(false), Duration::ZERO).ok();
        for &(color, mv) in further {
            table.apply(table.seat_of(color), Action::Play(mv), Duration::ZERO).ok()?;
        }
        (link.position_at(link.end()).ok()? == *table.game().position()).then(|| further.into())
    }
}

pub(crate) fn check_length(tree: &Tree, undone: usize) -> Result<(), ImportFault> {
    let is_too_long = tree.line_from(Tree::ROOT).count() + undone > MOST_STEPS;
    if is_too_long { Err(ImportFault::TooLong(MOST_STEPS)) } else { Ok(()) }
}
