//! The analysis board's tools, which say what a click on the board does. They never scroll away.

use bevy_egui::egui::{Rect, Ui};
use hex_core::Color;
use hex_library::Palette;

use super::commands::StudyCommand;
use super::tool::Tool;
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::coach::CoachUi;
use crate::kit::controls::segments;
use crate::kit::icons;
use crate::kit::layout::take_bottom;
use crate::kit::style::{CONTROL, theme};
use crate::kit::widgets::{icon, stone};

const MAIN: [Tool; 4] = [Tool::Play, Tool::Stone(Color::Black), Tool::Stone(Color::White), Tool::Ask];
const MARKS: [Tool; 6] =
    [Tool::Triangle, Tool::Square, Tool::Circle, Tool::Cross, Tool::Letter, Tool::Arrow(None)];
const ROW_GAP: f32 = 4.0;

pub fn name(tool: Tool, palette: Palette) -> String {
    match tool {
        Tool::Play => tr!("tool-play"),
        Tool::Stone(color) => tr!("tool-stone", color = color_name(color, palette)),
        Tool::Ask => tr!("tool-ask"),
        Tool::Triangle => tr!("tool-triangle"),
        Tool::Square => tr!("tool-square"),
        Tool::Circle => tr!("tool-circle"),
        Tool::Cross => tr!("tool-cross"),
        Tool::Letter => tr!("tool-letter"),
        Tool::Arrow(_) => tr!("tool-arrow"),
    }
}

/// Cuts their room off the bottom of `area`. Without `shows_all`, the marks are folded into one tool, and
/// take the others' place while one of them is in use.
pub fn draw(ui: &Ui, coach_ui: &mut CoachUi, area: &mut Rect, in_use: Tool, shows_all: bool) {
    let theme = theme(ui);
    let in_use = if let Tool::Arrow(_) = in_use { Tool::Arrow(None) } else { in_use };
    let named = |tools: &[Tool]| tools.iter().map(|&tool| (tool, name(tool, theme.palette))).collect();
    let are_marks_folded = !shows_all && !MARKS.contains(&in_use);
    let rows: Vec<Vec<(Tool, String)>> = if shows_all {
        vec![named(&MAIN), named(&MARKS)]
    } else if are_marks_folded {
        vec![[named(&MAIN), vec![(MARKS[0], tr!("tool-marks"))]].concat()]
    } else {
        let tools = [&MAIN[..1], &MARKS].concat();
        let row_count = tools.len().div_ceil((area.width() / CONTROL).max(1.0) as usize);
        tools.chunks(tools.len().div_ceil(row_count)).map(named).collect()
    };
    let picture = |tool, rect: Rect| {
        match tool {
            Tool::Play | Tool::Ask => return false,
            Tool::Stone(color) => stone(ui, rect.center(), 10.0, color),
            _ if are_marks_folded => return false,
            Tool::Triangle => icon(ui, rect, icons::TRIANGLE, theme.text),
            Tool::Square => icon(ui, rect, icons::SQUARE, theme.text),
            Tool::Circle => icon(ui, rect, icons::CIRCLE, theme.text),
            Tool::Cross => icon(ui, rect, icons::CLOSE, theme.text),
            Tool::Arrow(_) => icon(ui, rect, icons::ARROW, theme.text),
            Tool::Letter => icon(ui, rect, icons::LETTER, theme.text),
        }
        true
    };
    let whole = take_bottom(area, rows.len() as f32 * (CONTROL + ROW_GAP) - ROW_GAP);
    for (place, tools) in rows.iter().enumerate() {
        let top = whole.top() + place as f32 * (CONTROL + ROW_GAP);
        let rect = whole.with_min_y(top).with_max_y(top + CONTROL);
        let mut tool = in_use;
        if segments(ui, rect, &tr!("tool-group"), &mut tool, tools, picture) {
            coach_ui.act(StudyCommand::Use(tool));
        }
    }
}
