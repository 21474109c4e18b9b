//! A question to the board, in words and on the cells.

use hex_coach::{Reading, Trial, TrialStanding};
use hex_tactics::{Answer, End};

use super::ask::Ask;
use super::commands::StudyCommand;
use crate::base::text::tr;
use crate::base::words::sentences;
use crate::board::{Figure, Ink};
use crate::coach::{Voice, dotted_cells};
use crate::kit::button::Button;
use crate::kit::cards::CardText;
use crate::kit::shell::Offers;

/// `voice` speaks of the group's owner.
pub fn text(ask: &Ask, voice: Voice) -> CardText {
    let Some(to) = ask.to else {
        let headline = tr!("ask-where", cell = ask.from);
        return CardText::new(tr!("ask-kicker"), headline, tr!("ask-where-detail", color = voice.own()));
    };
    let kicker = tr!("ask-question", from = ask.from, to = voice.end(to));
    let (headline, body) = match &ask.trial {
        Some(trial) => trial_words(trial, voice),
        None => answer_words(ask, voice),
    };
    CardText::new(kicker, headline, body)
}

fn answer_words(ask: &Ask, voice: Voice) -> (String, String) {
    let Reading { answer, carrier, makes, cuts, .. } = ask.reading();
    let makes = makes.map(|cell| tr!("ask-makes", color = voice.own(), cell = cell));
    let cuts = cuts.map(|cell| tr!("ask-cuts", color = voice.other(), cell = cell));
    let moves = sentences(makes.into_iter().chain(cuts));
    let cells = carrier.len();
    match answer {
        Some(Answer::Connected) if cells == 0 => (tr!("ask-connected"), tr!("ask-joined-detail")),
        Some(Answer::Connected) => {
            (tr!("ask-connected"), tr!("ask-connected-detail", color = voice.other(), cells = cells))
        }
        Some(Answer::First) => (tr!("ask-first"), moves),
        Some(Answer::Cut) => (tr!("ask-cut"), tr!("ask-cut-detail", color = voice.own())),
        // No figure counts up here: a screen reader would say each.
        None if ask.is_working() => (tr!("ask-working"), moves),
        None => (tr!("ask-unknown"), sentences([moves, tr!("ask-unknown-detail")])),
    }
}

fn trial_words(trial: &Trial, voice: Voice) -> (String, String) {
    let is_making = trial.is_making();
    let (you, solver) = if is_making { (voice.own(), voice.other()) } else { (voice.other(), voice.own()) };
    let reply = trial.counter().map(|counter| match counter.cell {
        Some(cell) => tr!("trial-reply", color = solver, cell = cell),
        None => tr!("trial-no-reply", color = solver),
    });
    let task = if is_making { tr!("trial-make") } else { tr!("trial-break") };
    let (headline, detail) = match trial.standing() {
        TrialStanding::Fresh => (task, tr!("trial-fresh", color = you)),
        TrialStanding::Waiting => (task, tr!("ask-working")),
        TrialStanding::Holds if is_making => (tr!("trial-holds"), tr!("trial-go-on")),
        TrialStanding::Holds => (tr!("trial-holds"), String::new()),
        TrialStanding::Broken if is_making => (tr!("trial-broken"), tr!("trial-undo")),
        TrialStanding::Broken => (tr!("trial-broken"), tr!("trial-go-on")),
        TrialStanding::Unknown => (tr!("ask-unknown"), tr!("ask-unknown-detail")),
        TrialStanding::Joined => (tr!("ask-connected"), tr!("ask-joined-detail")),
        TrialStanding::WalledOff => (tr!("ask-cut"), tr!("trial-walled-off")),
    };
    (headline, sentences(reply.into_iter().chain([detail])))
}

/// The most useful first.
pub fn offers(ask: &Ask, voice: Voice) -> Offers {
    let offer = |label, command: StudyCommand| (Button::new(label), command.into());
    if let Some(trial) = &ask.trial {
        let again = Button::new(tr!("trial-again")).enabled(!trial.stones().is_empty());
        return vec![
            (again, StudyCommand::Try(Some(trial.player())).into()),
            offer(tr!("trial-end"), StudyCommand::Try(None)),
        ];
    }
    let mut offers = vec![];
    if ask.to.is_none() {
        for edge in [0, 1].map(End::Edge) {
            offers.push(offer(tr!("ask-to", to = voice.end(edge)), StudyCommand::AskAbout(edge)));
        }
    }
    let Reading { answer, makes, cuts, .. } = ask.reading();
    let is_open = ask.inquiry().is_some_and(|inquiry| !inquiry.is_joined() && !inquiry.is_walled_off());
    if is_open {
        if answer == Some(Answer::Cut) || makes.is_some() {
            offers.push(offer(tr!("trial-make"), StudyCommand::Try(Some(ask.owner))));
        }
        if answer == Some(Answer::Connected) || cuts.is_some() {
            offers.push(offer(tr!("trial-break"), StudyCommand::Try(Some(ask.owner.opponent()))));
        }
    }
    offers.push(offer(tr!("ask-end"), StudyCommand::EndQuestion));
    offers
}

pub fn figures(ask: &Ask) -> Vec<Figure> {
    let mut figures = match &ask.trial {
        Some(trial) => trial_figures(trial),
        None => answer_figures(ask),
    };
    figures.push(Figure::Outline(ask.goal(), Ink::Accent));
    figures.push(Figure::Outline(ask.group(), Ink::Accent));
    figures
}

fn answer_figures(ask: &Ask) -> Vec<Figure> {
    let Reading { answer, carrier, makes, cuts, .. } = ask.reading();
    let cutter = ask.owner.opponent();
    let mut figures = dotted_cells(carrier, if answer == Some(Answer::Cut) { cutter } else { ask.owner });
    figures.extend(makes.map(|cell| Figure::SuggestedStone(cell, ask.owner)));
    figures.extend(cuts.map(|cell| Figure::Target(cell, Ink::Side(cutter))));
    figures
}

/// The solver shows the cells that it needs. The player's own would give the answer away.
fn trial_figures(trial: &Trial) -> Vec<Figure> {
    let solver = trial.player().opponent();
    match trial.counter() {
        Some(counter) if counter.winner == Some(solver) => {
            dotted_cells(counter.carrier & trial.position().empty_cells(), solver)
        }
        _ => vec![],
    }
}
