//! Tells the page what is on the screen, so that it can keep real controls for it.

use bevy::prelude::*;
use serde_json::{Value, json};

use crate::app::window::title;
use crate::base::dialogs::OpenDialog;
use crate::base::navigation::{Bookmark, WaitingScreens};
use crate::base::screens::{KeepsAwake, ScreenStack};
use crate::base::text::{language_code, tr};
use crate::base::theme::Theme;
use crate::base::words::color_name;
use crate::board::{BoardArea, BoardView, Figure, Frame};
use crate::kit::{Announcement, Egui, access};
use crate::online::RoomSummaries;
use crate::platform::page;
use crate::session::Sessions;

pub(super) fn describe_screen(
    egui: Res<Egui>,
    view: Res<BoardView>,
    frame: Res<Frame>,
    area: Res<BoardArea>,
    theme: Res<Theme>,
    stack: Res<ScreenStack>,
    dialog: Res<OpenDialog>,
    sessions: Sessions,
    watched: Query<(), With<KeepsAwake>>,
    bookmarks: Query<&Bookmark>,
    waiting: Res<WaitingScreens>,
    summaries: Res<RoomSummaries>,
    mut announcements: MessageReader<Announcement>,
    mut shown: Local<Value>,
) {
    for Announcement(text) in announcements.read() {
        page::announce(text);
    }
    let Some(depth) = stack.screens().count().checked_sub(1) else { return };
    let open = stack.screens().filter_map(|screen| bookmarks.get(screen).ok()?.0.as_ref());
    let pickable = if area.takes_input { view.position.size().cells() } else { hex_core::CellSet::EMPTY };
    let cells = pickable.iter().map(|cell| {
        let is_wall = |figure: &Figure| matches!(figure, Figure::Walls(cells) if cells.contains(cell));
        let is_waiting = |figure: &Figure| matches!(figure, Figure::WaitingStone(at, _) if *at == cell);
        let stone = match view.position.stone_at(cell) {
            Some(color) => color_name(color, theme.palette),
            None if view.figures.iter().any(is_waiting) => tr!("access-waiting"),
            None if view.figures.iter().any(is_wall) => tr!("challenges-wall"),
            None => tr!("access-empty"),
        };
        let at = frame.to_window(frame.center(cell)).round();
        json!({"cell": cell, "name": tr!("access-cell", cell = cell, stone = stone), "at": [at.x, at.y]})
    });
    let screen = json!({
        "depth": depth + usize::from(dialog.is_open()),
        // As text, since a script would round its large numbers.
        "bookmarks": serde_json::to_string(&open.chain(&waiting.0).collect::<Vec<_>>()).ok(),
        "staysAwake": !watched.is_empty() || sessions.all().any(|session| session.clock_runs() && !session.is_slow()),
        "language": language_code(),
        "title": title(summaries.awaited()),
        "background": theme.background.to_hex(),
        "ink": theme.text.to_hex(),
        "outline": access::outline(&egui.0),
        "cells": cells.collect::<Vec<_>>(),
        "cellRadius": frame.scale.round(),
        "boardName": tr!("access-board"),
        "copyWords": [tr!("copy-by-hand"), tr!("button-close")],
        "entryName": tr!("access-entry"),
    });
    if *shown != screen {
        page::show(&screen.to_string());
        *shown = screen;
    }
}
