//! A club's games: opening their rooms, and what comes of them.

use hex_core::Move;
use hex_online::club::{ClubError, ClubGame, ClubTerms, GameView, Handicap, MemberId, Outcome};
use hex_online::{GameTerms, LogEntry, OnlineError, Room, RoomAction, RoomId, SeatToken};
use hex_table::Seat;

use super::{Club, Effect, Time, derive};
use crate::rating::Rating;

/// How long a player of a live game has for their first move, in milliseconds.
const FIRST_MOVE_TIME: u64 = 90_000;
const MOST_GAMES_A_DAY: u32 = 5_000;
/// For one member at once. A tournament's game is opened all the same.
const MOST_SLOW_GAMES: usize = 20;

fn room_terms(terms: ClubTerms) -> GameTerms {
    GameTerms { rules: terms.rules, clock: Some(terms.clock), ..GameTerms::plain(terms.size) }
}

pub fn checked_terms(terms: ClubTerms) -> Result<ClubTerms, OnlineError> {
    Room::new(room_terms(terms)).map(|_| terms)
}

/// Resigning is no move here, and nor is losing on time.
fn has_moved(room: &Room, seat: Seat) -> bool {
    let is_move = |mv| !matches!(mv, Move::Resign | Move::Forfeit);
    room.table().history().any(|(mover, _, mv)| mover == seat && is_move(mv))
}

/// The player who is on turn and has yet to move, and when they will count as a no-show.
fn first_move_due(room: &Room, now: u64) -> Option<(Seat, u64)> {
    let seat = room.table().on_turn().filter(|&seat| !has_moved(room, seat))?;
    let clock = room.terms().clock?;
    Some((seat, now + if clock.is_slow() { clock.initial().as_millis() as u64 } else { FIRST_MOVE_TIME }))
}

impl Club {
    /// Those under way.
    pub fn games(&self) -> &[GameView] {
        &self.games
    }

    pub(super) fn games_of(&self, member: MemberId) -> impl Iterator<Item = &GameView> {
        self.games.iter().filter(move |game| game.players.contains(&member))
    }

    /// Checks that a member can take on a game on these terms.
    pub(super) fn require_free(&self, member: MemberId, terms: ClubTerms) -> Result<(), ClubError> {
        let is_slow = terms.clock.is_slow();
        let alike = self.games_of(member).filter(|game| game.terms.clock.is_slow() == is_slow).count();
        if alike < if is_slow { MOST_SLOW_GAMES } else { 1 } { Ok(()) } else { Err(ClubError::Busy) }
    }

    fn games_begun_on(&self, day: i64) -> u32 {
        if self.games_begun.0 == day { self.games_begun.1 } else { 0 }
    }

    pub(super) fn require_games_left(&self, time: Time) -> Result<(), ClubError> {
        let has_games_left = self.games_begun_on(time.day) < MOST_GAMES_A_DAY;
        if has_games_left { Ok(()) } else { Err(ClubError::TooManyClubGames(MOST_GAMES_A_DAY)) }
    }

    /// The player with the handicap opens, or else the one whom chance picks.
    pub(super) fn open_casual_game(
        &mut self,
        mut players: [MemberId; 2],
        terms: ClubTerms,
        handicap: Option<Handicap>,
        time: Time,
    ) {
        let serial = self.next_serial();
        let random = derive(&self.secret, serial, time.now);
        if handicap.map_or(random[0] % 2 == 1, |handicap| handicap.to == players[1]) {
            players.reverse();
        }
        let room = SeatToken::new(random).room();
        let game = GameView { room, players, terms, in_tournament: false, first_move_due: None };
        self.open_game(game, handicap.map_or(0, |handicap| handicap.stones), time);
    }

    pub(super) fn open_game(&mut self, mut game: GameView, handicap: u8, time: Time) {
        let [opener, other] = game.players.map(|member| &self.members[&member]);
        let club = Some(ClubGame { id: self.id.clone(), in_tournament: game.in_tournament });
        let terms = GameTerms { name: opener.name.clone(), handicap, club, ..room_terms(game.terms) };
        let join = LogEntry { at: time.now, seat: Seat::Two, action: RoomAction::Join(other.name.clone()) };
        let room = Room::replay(terms, [join]).expect("the terms and the names have been checked");
        let seats = [opener.token, other.token];
        game.first_move_due = first_move_due(&room, time.now);
        if !game.terms.clock.is_slow() {
            for member in game.players {
                self.drop_live_offers(member);
            }
        }
        let effect =
            Effect::OpenRoom { id: game.room.clone(), room: room.into(), players: game.players, seats };
        self.unstored.effects.push(effect);
        self.games.push(game);
        self.games_begun = (time.day, self.games_begun_on(time.day) + 1);
        self.mark_changed();
    }

    /// Whether a room that has changed may matter to its club. Most moves do not.
    pub fn cares_about(room: &Room) -> bool {
        room.is_over() || room.table().game().moves().len() <= 2
    }

    /// Takes note of how one of its rooms stands. Telling it twice does no harm.
    pub fn observe(&mut self, id: &RoomId, room: &Room, time: Time) {
        let Some(game) = self.games.iter_mut().find(|game| game.room == *id) else { return };
        if !room.is_over() {
            let due = first_move_due(room, time.now);
            if due.map(|(seat, _)| seat) != game.first_move_due.map(|(seat, _)| seat) {
                game.first_move_due = due;
                self.mark_changed();
            }
            return;
        }
        let game = game.clone();
        let outcome = match room.table().match_winner() {
            Some(winner) if has_moved(room, winner.other()) => Outcome::Won(winner),
            Some(winner) => Outcome::Forfeit(winner),
            None => Outcome::Void,
        };
        match outcome {
            Outcome::Won(winner) if game.terms.rated && has_moved(room, winner) => {
                self.rate(&game, winner, time)
            }
            Outcome::Forfeit(winner) => self.pause_no_shows(&game, &[winner.other()]),
            _ => {}
        }
        self.end_game(id, outcome, time);
    }

    fn rate(&mut self, game: &GameView, winner: Seat, time: Time) {
        let players = [winner, winner.other()].map(|seat| game.players[seat as usize]);
        let [won, lost] = players.map(|member| self.members[&member].rating);
        for (member, rating) in players.into_iter().zip(Rating::after_game(won, lost, time.day)) {
            self.members.entry(member).and_modify(|member| member.rating = rating);
        }
    }

    fn pause_no_shows(&mut self, game: &GameView, seats: &[Seat]) {
        if game.in_tournament
            && let Some(tournament) = &mut self.tournament
        {
            tournament.pause(|member| seats.iter().any(|&seat| game.players[seat as usize] == member));
        }
    }

    fn end_game(&mut self, id: &RoomId, outcome: Outcome, time: Time) {
        self.games.retain(|game| game.room != *id);
        if let Some(tournament) = &mut self.tournament {
            tournament.record(id, outcome);
            tournament.end_round_if_over(time.now);
        }
        self.mark_changed();
    }

    /// Ends a game that is under way, in its room too. No rating changes.
    pub(super) fn close_game(&mut self, id: &RoomId, outcome: Outcome, time: Time) {
        self.unstored.effects.push(Effect::CloseRoom(id.clone(), outcome.winner().map(Seat::other)));
        self.end_game(id, outcome, time);
    }

    pub(super) fn forfeit_games_of(&mut self, member: MemberId, time: Time) {
        for game in self.games_of(member).cloned().collect::<Vec<_>>() {
            let winner = if game.players[0] == member { Seat::Two } else { Seat::One };
            self.close_game(&game.room, Outcome::Forfeit(winner), time);
        }
    }

    pub(super) fn end_no_shows(&mut self, time: Time) {
        let late = |game: &GameView| {
            let (seat, due) = game.first_move_due?;
            (due <= time.now).then(|| (game.clone(), seat))
        };
        for (game, seat) in self.games.iter().filter_map(late).collect::<Vec<_>>() {
            // An opponent who is waiting for the opener has had no chance to show that they came.
            let is_other_gone = seat == Seat::One
                && !game.terms.clock.is_slow()
                && self.unstored.presence.is_gone(game.players[1], time.now);
            self.pause_no_shows(&game, if is_other_gone { &Seat::BOTH } else { std::slice::from_ref(&seat) });
            let has_winner = game.in_tournament && !is_other_gone;
            let outcome = if has_winner { Outcome::Forfeit(seat.other()) } else { Outcome::Void };
            self.close_game(&game.room, outcome, time);
        }
    }
}
