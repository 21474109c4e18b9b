//! The other two things: the journey, and today. Each is a card that leads to its page.

use bevy_egui::egui::{Align2, Color32, Rect, Ui, vec2};
use hex_progress::Profile;

use super::play_card::SIDE_TOOL;
use crate::base::day_words::{day_in_brief, goal_title};
use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::{facts, stop_title};
use crate::kit::button::Button;
use crate::kit::icons;
use crate::kit::layout::{take_left, take_right};
use crate::kit::medals::{icon_medal, star, stop_medal};
use crate::kit::shell::Shell;
use crate::kit::style::{GAP, display, regular, theme};
use crate::kit::widgets::{described_surface, medal, plate, text};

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
        if described_surface(ui, card, &self.title, &facts(self.lines.clone()), Color32::TRANSPARENT) {
            shell.send(self.go);
        }
        let picture = take_left(&mut card, 62.0).translate(vec2(5.0, 0.0));
        // The tool's own margin sets it off from the words.
        if tool_place.is_some() {
            card.max.x += GAP;
        }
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
    let all = Profile::most_journey_stars();
    let stars = tr!("journey-stars", earned = profile.journey_stars(), all = all);
    let link = LinkCard {
        title: tr!("journey-tool"),
        lines: [next.map_or_else(|| tr!("home-journey-done"), stop_title), stars],
        go: Go::Journey,
        tool: None,
    };
    let picture = link.draw(ui, shell, card);
    match next {
        Some(stop) => stop_medal(ui, picture.center(), 25.0, stop),
        None => icon_medal(ui, picture, icons::JOURNEY),
    }
}

pub fn draw_today(ui: &Ui, shell: &mut Shell, profile: &Profile, card: Rect) {
    let theme = theme(ui);
    let day = profile.day(**shell.today);
    let next = day.goals.into_iter().find(|&goal| !day.is_met(goal));
    let link = LinkCard {
        title: tr!("today-title"),
        lines: [next.map_or_else(|| tr!("today-all-met"), goal_title), day_in_brief(profile, &day)],
        go: Go::Today,
        tool: Some((Button::tool(tr!("puzzles-title"), icons::PUZZLE), Go::Puzzles)),
    };
    let middle = link.draw(ui, shell, card).center();
    // A cell for each goal.
    for (goal, shift) in day.goals.into_iter().zip([vec2(0.0, -13.0), vec2(-14.0, 11.0), vec2(14.0, 11.0)]) {
        if day.is_met(goal) {
            medal(ui, middle + shift, 13.0, theme.gold, theme.gold);
            star(ui, middle + shift, 7.5, theme.on_gold);
        } else {
            medal(ui, middle + shift, 13.0, theme.raised, theme.raised);
            star(ui, middle + shift, 7.5, theme.raised.lerp_to_gamma(theme.muted, 0.5));
        }
    }
}
