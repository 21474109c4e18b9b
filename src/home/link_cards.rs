//! The other two things: the journey, and today. Each is a card that leads to its page.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use hex_progress::{Assignment, Merit, Profile, Series, journey, puzzle_of_the_day};

use super::play_card::SIDE_TOOL;
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::today;
use crate::base::words::{daily_detail, facts, stop_title};
use crate::kit::access::{Role, describe_detail};
use crate::kit::button::Button;
use crate::kit::double_click::is_pressed;
use crate::kit::icons;
use crate::kit::layout::{take_left, take_right};
use crate::kit::medals::{icon_medal, stop_medal};
use crate::kit::shell::Shell;
use crate::kit::style::{GAP, display, regular, theme};
use crate::kit::widgets::{plate, surface_as, text};

struct LinkCard {
    title: String,
    lines: [String; 2],
    go: Go,
    /// A second way on, at its right.
    tool: Option<(Button, Go)>,
}

impl LinkCard {
    /// Returns the place for its picture.
    fn draw(self, ui: &Ui, shell: &mut Shell, mut card: Rect) -> Rect {
        let theme = theme(ui);
        plate(ui, card);
        let tool_place = self.tool.is_some().then(|| take_right(&mut card, SIDE_TOOL + GAP));
        let response = surface_as(ui, card, Role::Button, &self.title, true, Color32::TRANSPARENT);
        describe_detail(ui, &response, &facts(self.lines.clone()));
        if is_pressed(&response, &self.title) {
            shell.send(self.go);
        }
        let picture = take_left(&mut card, 68.0).translate(vec2(4.0, 0.0));
        let words = Rect::from_center_size(card.center(), vec2(card.width(), 60.0));
        let (title, lines) = words.split_top_bottom_at_fraction(0.42);
        let (first, second) = lines.split_top_bottom_at_fraction(0.52);
        text(ui, title, Align2::LEFT_CENTER, &self.title, display(20.0), theme.text);
        text(ui, first, Align2::LEFT_CENTER, &self.lines[0], regular(13.5), theme.text);
        text(ui, second, Align2::LEFT_CENTER, &self.lines[1], regular(12.5), theme.muted);
        if let Some(((tool, go), place)) = self.tool.zip(tool_place) {
            shell.offer(
                ui,
                place.with_max_x(place.right() - GAP).shrink2(vec2(0.0, GAP)),
                vec![(tool, go.into())],
            );
        }
        picture
    }
}

pub fn draw_journey(ui: &Ui, shell: &mut Shell, profile: &Profile, card: Rect) {
    let next = profile.next_stop();
    let all = journey().len() * usize::from(Merit::MOST_STARS);
    let stars = tr!("journey-stars", earned = profile.journey_stars(), all = all);
    let link = LinkCard {
        title: tr!("journey-tool"),
        lines: [next.map_or_else(|| tr!("home-journey-done"), stop_title), stars],
        go: Go::Journey,
        tool: Some((Button::tool(tr!("course-title"), icons::BOOK), Go::Course)),
    };
    let picture = link.draw(ui, shell, card);
    match next {
        Some(stop) => stop_medal(ui, picture.center(), 25.0, stop, true),
        None => icon_medal(ui, picture, icons::JOURNEY),
    }
}

pub fn draw_today(ui: &Ui, shell: &mut Shell, profile: &Profile, card: Rect) {
    let Some(puzzle) = puzzle_of_the_day(today()) else { return };
    let link = LinkCard {
        title: tr!("today-title"),
        lines: [tr!("puzzles-daily"), daily_detail(&profile.streak, puzzle)],
        go: Go::exercise(Assignment::Puzzle(puzzle.clone().into(), Series::Daily)),
        tool: Some((Button::tool(tr!("puzzles-title"), icons::PUZZLE), Go::Puzzles)),
    };
    let picture = link.draw(ui, shell, card);
    icon_medal(ui, picture, icons::FLAME);
}
