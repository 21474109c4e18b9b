//! The analysis board's tools for teaching: stones, marks and comments.

use bevy_egui::egui::Ui;
use hex_core::Color;
use hex_library::Edit;

use super::commands::StudyCommand;
use super::state::StudyView;
use super::tool::Tool;
use crate::base::text::tr;
use crate::base::words::color_name;
use crate::coach::CoachUi;
use crate::kit::button::Button;
use crate::kit::cards::{card, heading, note};
use crate::kit::controls::{segments, text_field};
use crate::kit::icons;
use crate::kit::layout::row;
use crate::kit::style::{CONTROL, theme};
use crate::kit::widgets::{icon, stone};
use crate::session::Intent;

pub const LONGEST_COMMENT: usize = 20_000;

pub fn draw(ui: &mut Ui, coach_ui: &mut CoachUi, study: &StudyView) {
    let theme = theme(ui);
    let is_arrow = matches!(study.tool, Tool::Arrow(_));
    let stone_tool =
        |color| (Tool::Stone(color), tr!("tool-stone", color = color_name(color, theme.palette)));
    let rows = [
        vec![
            (Tool::Play, tr!("tool-play")),
            stone_tool(Color::Black),
            stone_tool(Color::White),
            (Tool::Arrow(None), tr!("tool-arrow")),
        ],
        vec![
            (Tool::Triangle, tr!("tool-triangle")),
            (Tool::Square, tr!("tool-square")),
            (Tool::Circle, tr!("tool-circle")),
            (Tool::Cross, tr!("tool-cross")),
            (Tool::Letter, tr!("tool-letter")),
        ],
    ];
    card(ui, "tools", |ui| {
        heading(ui, tr!("tool-heading"));
        for tools in rows {
            let rect = row(ui, CONTROL);
            let mut tool = if is_arrow { Tool::Arrow(None) } else { study.tool };
            let picture = |tool, rect| {
                match tool {
                    Tool::Play => return false,
                    Tool::Stone(color) => stone(ui, bevy_egui::egui::Rect::center(&rect), 10.0, color),
                    Tool::Triangle => icon(ui, rect, icons::TRIANGLE, theme.text),
                    Tool::Square => icon(ui, rect, icons::SQUARE, theme.text),
                    Tool::Circle => icon(ui, rect, icons::CIRCLE, theme.text),
                    Tool::Cross => icon(ui, rect, icons::CLOSE, theme.text),
                    Tool::Arrow(_) => icon(ui, rect, icons::ARROW, theme.text),
                    Tool::Letter => icon(ui, rect, icons::LETTER, theme.text),
                }
                true
            };
            if segments(ui, rect, &tr!("tool-group"), &mut tool, &tools, picture) {
                coach_ui.act(StudyCommand::Use(tool));
            }
        }
        if is_arrow {
            note(ui, tr!("tool-arrow-detail"));
        }
        if matches!(study.tool, Tool::Stone(_)) {
            note(ui, tr!("tool-stone-detail"));
            coach_ui.offer_in(
                ui,
                vec![(Button::new(tr!("button-change-turn")), StudyCommand::Edit(Edit::ChangeTurn).into())],
            );
        }
        let rect = row(ui, 84.0);
        let whole = study.tree()[study.cursor()].property("C").unwrap_or_default();
        // A longer one is shown in part, and left as it is.
        let mut comment: String = whole.chars().take(LONGEST_COMMENT).collect();
        let is_whole = comment.len() == whole.len();
        if text_field(ui, rect, &tr!("tool-comment"), &mut comment, LONGEST_COMMENT) && is_whole {
            coach_ui.act(StudyCommand::Edit(Edit::Comment(comment)));
        }
        let offers = [
            study
                .game
                .may_promote(study.cursor())
                .then(|| (Button::new(tr!("button-promote")), StudyCommand::Edit(Edit::Promote).into())),
            study.game.may_delete(study.cursor()).then(|| {
                (
                    Button::new(tr!("button-delete-variation")),
                    StudyCommand::Edit(Edit::DeleteVariation).into(),
                )
            }),
        ];
        coach_ui.offer_in(ui, offers.into_iter().flatten().collect());
        let history = vec![
            (
                Button::new(tr!("button-undo")).enabled(study.library.may_undo_edit(&study.info.id)),
                Intent::Undo.into(),
            ),
            (
                Button::new(tr!("button-redo")).enabled(study.library.may_redo_edit(&study.info.id)),
                Intent::Redo.into(),
            ),
        ];
        coach_ui.offer_in(ui, history);
    });
}
