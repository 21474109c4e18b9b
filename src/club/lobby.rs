//! Finding an opponent, the player's games, and the games to watch.

use bevy_egui::egui::Ui;
use hex_library::{Library, Opponent};
use hex_online::club::{ClubAction, GameView};

use super::challenges::ChallengeForm;
use super::gold::Gold;
use super::rows::{folded, link_row};
use super::{Club, challenges, tournament, wording};
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::facts;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, heading, note};
use crate::kit::icons;
use crate::kit::shell::{Effect, Shell};

/// More games to watch are folded away.
const GAMES_SHOWN: usize = 5;

pub fn draw_own_games(ui: &mut Ui, shell: &mut Shell, club: Club, gold: &mut Gold) {
    for game in &club.own.games {
        let title = tr!("club-your-game", opponent = club.opponent_in(game));
        let open = Go::Room(game.room.clone(), None);
        if game.terms.clock.is_slow() {
            if link_row(ui, &game.room, &title, &wording::terms(game.terms), icons::RESUME) {
                shell.act(open);
            }
            continue;
        }
        card(ui, game.room.as_str(), |ui| {
            CardText::new(String::new(), title, wording::terms(game.terms)).show(ui);
            shell.offer_in(ui, vec![(gold.gild(Button::new(tr!("club-to-game"))), open.into())]);
        });
    }
}

/// Goes on with the game against the computer, or begins one.
pub fn rival_offer(shell: &Shell, library: &Library) -> (Button, Effect) {
    let goes_on = library.current_game().is_some_and(|game| {
        let is_own = library.progress().is_active(game.info.owner);
        is_own && game.info.players.lone_person().is_some() && game.table().is_unfinished()
    });
    let go = if goes_on { Go::Continue } else { Go::NewGame(shell.settings.new_game.against(Opponent::Ai)) };
    (Button::new(tr!("club-play-rival")), go.into())
}

pub fn draw_search(ui: &mut Ui, shell: &mut Shell, club: Club, library: &Library, gold: &mut Gold) {
    let own_challenge = club.own.challenges.iter().find(|it| it.by == club.own.member);
    let is_taken_up = club.live_game().is_some() || tournament::holds_player(club);
    if is_taken_up && !club.own.is_seeking && own_challenge.is_none() {
        return;
    }
    card(ui, "search", |ui| {
        let (headline, terms, stop) = match own_challenge {
            _ if club.own.is_seeking => {
                (tr!("club-seeking"), wording::terms(club.view.terms), ClubAction::Seek(false))
            }
            Some(own) => {
                let headline = match own.challenge.to {
                    Some(other) => tr!("club-challenge-waiting", member = club.name_of(other)),
                    None => tr!("club-challenge-open"),
                };
                (headline, challenges::words(club, own), ClubAction::Decline(own.number))
            }
            None => {
                CardText::new(String::new(), tr!("club-play"), wording::terms(club.view.terms))
                    .unspoken()
                    .show(ui);
                let find =
                    (gold.gild(Button::new(tr!("club-seek"))), club.act(ClubAction::Seek(true)).into());
                let other =
                    (Button::new(tr!("club-other-terms")), Effect::open(ChallengeForm::new(club, None)));
                return shell.offer_in(ui, vec![other, find]);
            }
        };
        CardText::new(String::new(), headline, terms).show_tightly(ui);
        note(ui, tr!("club-opens-by-itself"));
        let (rival, play) = rival_offer(shell, library);
        shell.offer_in(
            ui,
            vec![(Button::new(tr!("button-stop")), club.act(stop).into()), (gold.gild(rival), play)],
        );
    });
}

pub fn draw_games(ui: &mut Ui, shell: &mut Shell, club: Club) {
    let is_anothers = |game: &&GameView| !game.players.contains(&club.own.member);
    let mut games: Vec<_> = club.view.games.iter().filter(is_anothers).collect();
    if games.is_empty() {
        return;
    }
    games.sort_by_key(|game| game.terms.clock.is_slow());
    heading(ui, tr!("club-games"));
    folded(ui, shell, "club games", &games, GAMES_SHOWN, |ui, shell, game| {
        let [one, two] = game.players.map(|player| club.name_of(player));
        let title = tr!("library-players", black = one, white = two);
        let kind = if game.in_tournament { tr!("tournament-preset") } else { String::new() };
        if link_row(ui, &game.room, &title, &facts([kind, wording::terms(game.terms)]), icons::RESUME) {
            shell.act(club.watch(&game.room));
        }
    });
}
