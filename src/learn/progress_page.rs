//! How a player stands: the rating with its graph, the journey and the puzzles.

use bevy::prelude::{Component, Single, With};
use bevy_egui::egui::Ui;
use hex_engine::Level;
use hex_library::{NewGame, Opponent};
use hex_progress::{Profile, Rating};

use super::profiles::{self, Profiles};
use crate::base::navigation::Go;
use crate::base::screens::Active;
use crate::base::text::tr;
use crate::base::words::{facts, rival_name};
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::{CardText, card, panel};
use crate::kit::icons;
use crate::kit::layout::{columns, row};
use crate::kit::medals::icon_medal;
use crate::kit::page::{list_row, page_frame};
use crate::kit::plot::line_plot;
use crate::kit::shell::Effect;
use crate::kit::style::GAP;
use crate::library::{profile_name, starting_terms};

/// The graph has the latest games, up to this many.
const GAMES_DRAWN: usize = 100;

#[derive(Component)]
pub struct ProgressPage;

pub fn draw(_: Single<&ProgressPage, With<Active>>, mut coach_ui: CoachUi) {
    let ui = &mut coach_ui.screen("progress");
    let progress = coach_ui.library().progress();
    let name = tr!("profiles-as", name = profile_name(progress, progress.active_id()));
    let area = page_frame(ui, &mut coach_ui, [&tr!("progress-title"), &name], false);
    let log = &coach_ui.profile().puzzles;
    let streak = &coach_ui.profile().streak;
    let stars = tr!(
        "journey-stars",
        earned = coach_ui.profile().journey_stars(),
        all = Profile::most_journey_stars()
    );
    let days = [
        tr!("puzzles-streak", days = streak.length(**coach_ui.today)),
        tr!("puzzles-longest-streak", days = streak.longest()),
    ];
    let run = facts([tr!("run-offer"), tr!("run-best", score = coach_ui.profile().best_run)]);
    let puzzles = tr!("progress-puzzles-detail", rating = log.rating, solved = log.solved_count());
    let rows = [
        (icons::JOURNEY, tr!("journey-title"), stars, Some(Go::Journey)),
        (icons::PUZZLE, tr!("puzzles-title"), puzzles, Some(Go::Puzzles)),
        (icons::FLAME, tr!("today-title"), facts(days), Some(Go::Today)),
        (icons::TIMER, tr!("run-title"), run, Go::new_run()),
    ];
    let abreast = if area.width() < 560.0 { 1 } else { 2 };
    panel(ui, area, "progress", |ui| {
        let people = Button::new(tr!("profiles-title")).with_icon(icons::PEOPLE).quiet();
        coach_ui.offer_in(ui, vec![(people, Effect::open(Profiles))]);
        card(ui, "rating", |ui| draw_rating(ui, &mut coach_ui));
        for rows in rows.chunks(abreast) {
            for ((glyph, title, detail, go), rect) in rows.iter().zip(columns(row(ui, 64.0), abreast, GAP)) {
                if let Some(go) = go
                    && list_row(ui, rect, title, title, detail, 68.0)
                {
                    coach_ui.act(go.clone());
                }
                icon_medal(ui, rect.with_max_x(rect.left() + 68.0), glyph);
            }
        }
    });
    profiles::draw(&mut coach_ui);
}

fn draw_rating(ui: &mut Ui, coach_ui: &mut CoachUi) {
    let ratings = coach_ui.profile().ratings();
    let games = coach_ui.profile().results().len();
    let now = ratings[games].points();
    let level = ratings[games].best_match(coach_ui.settings.new_game.evaluator);
    let detail = match games {
        0 => tr!("progress-rating-none"),
        _ => tr!("progress-rating-detail", games = games, rival = rival_name(level)),
    };
    CardText::new(tr!("progress-rating-kicker"), now.to_string(), detail).show(ui);
    if games > 0 {
        let points: Vec<_> =
            ratings[games.saturating_sub(GAMES_DRAWN)..].iter().map(|it| it.points() as f32).collect();
        let rect = row(ui, 170.0);
        line_plot(ui, rect, &points, &scale(&points));
    }
    let options = NewGame { level, ..coach_ui.settings.new_game.against(Opponent::Ai) };
    let play = Button::new(tr!("progress-play", rival = rival_name(level))).main();
    let play = play.detail(starting_terms(&options, coach_ui.library().progress()));
    let place = row(ui, 60.0);
    coach_ui.offer(ui, place, vec![(play, Go::NewGame(options).into())]);
    if coach_ui.profile().may_be_placed() {
        coach_ui.offer_in(ui, vec![(Button::new(tr!("placement-offer")), Go::Placement.into())]);
    }
}

/// The rivals' ratings, from the one below all of these points to the one above them.
fn scale(points: &[f32]) -> Vec<(f32, String)> {
    let [low, high] =
        [f32::min, f32::max].map(|pick| points.iter().copied().reduce(pick).unwrap_or_default());
    let rivals = (1..).map_while(|number| Level::new(number).ok());
    let mut marks: Vec<_> =
        rivals.map(|level| (Rating::of_level(level).points() as f32, rival_name(level))).collect();
    marks.insert(0, (100.0, "100".into()));
    let top = (high / 100.0 + 1.0).floor() * 100.0 + 100.0;
    marks.extend((high >= marks[marks.len() - 1].0).then(|| (top, top.to_string())));
    marks.truncate(marks.partition_point(|(mark, _)| *mark <= high) + 1);
    marks.split_off(marks.partition_point(|(mark, _)| *mark <= low).saturating_sub(1))
}
