//! A round's games, and setting a result.

use bevy_egui::egui::{Align2, Ui, vec2};
use hex_online::club::{ClubAction, Outcome, Pairing, Round, TournamentView};
use hex_table::Seat;

use crate::base::text::tr;
use crate::base::words::facts;
use crate::club::Club;
use crate::kit::button::Button;
use crate::kit::cards::{heading, note};
use crate::kit::dialog::{Placement, dialog_body};
use crate::kit::icons;
use crate::kit::layout::{centered, row, take_left, take_right};
use crate::kit::shell::Shell;
use crate::kit::style::{CONTROL, GAP, regular, strong, theme};
use crate::kit::widgets::{described_surface, icon, text};

/// What an organiser can do with one game.
#[derive(Clone)]
struct BoardDialog {
    round: usize,
    board: usize,
    pairing: Pairing,
}

/// Draws the round's number between two arrows, and returns the one that is chosen.
pub fn choose(ui: &mut Ui, number: usize, tournament: &TournamentView) -> Option<usize> {
    let mut rect = row(ui, CONTROL);
    let earlier = Button::new(tr!("round-previous")).icon(icons::PREVIOUS).enabled(number > 1);
    let later = Button::new(tr!("round-next")).icon(icons::NEXT).enabled(number < tournament.rounds_paired);
    let goes_back = earlier.at(ui, take_left(&mut rect, CONTROL));
    let goes_on = later.at(ui, take_right(&mut rect, CONTROL));
    let title = tr!("round-title", round = number, rounds = tournament.rounds);
    text(ui, rect, Align2::CENTER_CENTER, &title, strong(15.0), theme(ui).text);
    (goes_back || goes_on).then(|| if goes_back { number - 1 } else { number + 1 })
}

/// An organiser can set the results only of the latest tournament.
pub fn draw(ui: &mut Ui, shell: &mut Shell, club: Club, (number, round): (usize, &Round), is_latest: bool) {
    for (board, pairing) in round.pairings.iter().enumerate() {
        if !ui.push_id(board, |ui| draw_pairing(ui, club, pairing)).inner {
            continue;
        }
        if club.own.is_organiser && is_latest {
            shell.open(BoardDialog { round: number, board, pairing: pairing.clone() });
        } else if let Some(room) = &pairing.room {
            shell.act(club.watch(room));
        }
    }
    if !round.byes.is_empty() {
        let names: Vec<_> = round.byes.iter().map(|&member| club.name_of(member)).collect();
        note(ui, tr!("round-byes", names = names.join(&tr!("separator-list"))));
    }
}

fn title(club: Club, pairing: &Pairing) -> String {
    let [one, two] = pairing.players.map(|player| club.name_of(player));
    tr!("library-players", black = one, white = two)
}

fn outcome_words(club: Club, pairing: &Pairing) -> String {
    let name = |seat: Seat| club.name_of(pairing.players[seat as usize]);
    match pairing.outcome {
        None => tr!("round-under-way"),
        Some(Outcome::Won(seat)) => tr!("round-won", member = name(seat)),
        Some(Outcome::Forfeit(seat)) => facts([tr!("round-won", member = name(seat)), tr!("round-forfeit")]),
        Some(Outcome::Void) => tr!("round-void"),
    }
}

/// Says whether it was pressed.
fn draw_pairing(ui: &mut Ui, club: Club, pairing: &Pairing) -> bool {
    let theme = theme(ui);
    let rect = row(ui, CONTROL + 4.0);
    let fill = if pairing.players.contains(&club.own.member) { theme.raised } else { theme.panel };
    let is_pressed = described_surface(ui, rect, &title(club, pairing), &outcome_words(club, pairing), fill);
    let middle = centered(rect, 68.0);
    let sides = [
        (rect.with_max_x(middle.left()), Align2::LEFT_CENTER),
        (rect.with_min_x(middle.right()), Align2::RIGHT_CENTER),
    ];
    let winner = pairing.outcome.and_then(Outcome::winner);
    for (seat, (place, align)) in Seat::BOTH.into_iter().zip(sides) {
        let font = if winner == Some(seat) { strong(15.0) } else { regular(15.0) };
        let name = club.name_of(pairing.players[seat as usize]);
        text(ui, place.shrink2(vec2(1.5 * GAP, 4.0)), align, &name, font, theme.text);
    }
    let Some(outcome) = pairing.outcome else {
        icon(ui, middle, icons::RESUME, theme.accent);
        return is_pressed;
    };
    let [one, two] = Seat::BOTH.map(|seat| u8::from(winner == Some(seat)));
    let is_forfeit = matches!(outcome, Outcome::Forfeit(_));
    let (upper, lower) =
        middle.shrink2(vec2(0.0, 5.0)).split_top_bottom_at_fraction(if is_forfeit { 0.58 } else { 1.0 });
    text(ui, upper, Align2::CENTER_CENTER, &format!("{one} – {two}"), strong(15.0), theme.text);
    if is_forfeit {
        text(
            ui,
            lower.expand2(vec2(GAP, 0.0)),
            Align2::CENTER_CENTER,
            &tr!("round-forfeit"),
            regular(11.0),
            theme.muted,
        );
    }
    is_pressed
}

pub fn ask_result(shell: &mut Shell, club: Club) {
    let Some(BoardDialog { round, board, pairing }) = shell.dialog.claim() else { return };
    shell.modal(Placement::QUESTION, |ui, shell| {
        shell.title(ui, &title(club, &pairing));
        dialog_body(ui, 0.0, |ui| {
            if let Some(room) = &pairing.room {
                shell.offer_in(ui, vec![(Button::new(tr!("round-watch")).main(), club.watch(room).into())]);
            }
            ui.add_space(GAP);
            heading(ui, tr!("round-set-result"));
            for (index, outcome) in
                [Outcome::Won(Seat::One), Outcome::Won(Seat::Two), Outcome::Void].into_iter().enumerate()
            {
                let label = outcome_words(club, &Pairing { outcome: Some(outcome), ..pairing.clone() });
                let set = club.act(ClubAction::SetResult { round, board, outcome });
                let button = Button::new(label).lit(pairing.outcome == Some(outcome));
                ui.push_id(index, |ui| shell.offer_in(ui, vec![(button, set.into())]));
            }
            if pairing.outcome.is_none() {
                note(ui, tr!("round-set-ends-game"));
            }
        });
    });
}
