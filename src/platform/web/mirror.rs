//! Tells the page what is on the screen, so that it can keep real controls for it.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::page;
use crate::announce::Announcement;
use crate::board::{BoardArea, BoardView, Frame};
use crate::screens::{Active, Trail};
use crate::session::{Purpose, Session};
use crate::theme::Theme;
use crate::ui::{Egui, OpenDialog, access};
use crate::words::{color_name, tr};

pub(super) fn describe_screen(
    egui: Res<Egui>,
    (view, frame, area, theme): (Res<BoardView>, Res<Frame>, Res<BoardArea>, Res<Theme>),
    (trail, dialog): (Res<Trail>, Res<OpenDialog>),
    sessions: Query<(&Session, Has<Active>)>,
    mut announcements: MessageReader<Announcement>,
    mut shown: Local<Value>,
) {
    announcements.read().for_each(|Announcement(text)| page::announce(text));
    let Some((session, is_active)) = trail.base().and_then(|base| sessions.get(base).ok()) else { return };
    let cells = view.position.size().cells().iter().filter(|_| area.takes_input).map(|cell| {
        let stone = view
            .position
            .stone_at(cell)
            .map_or_else(|| tr!("access.empty"), |color| color_name(color, theme.palette));
        let at = frame.to_window(frame.center(cell)).round();
        json!({"cell": cell, "name": tr!("access.cell", cell = cell, stone = stone), "at": [at.x, at.y]})
    });
    let screen = json!({
        "depth": trail.height() + usize::from(session.purpose != Purpose::Demo) + usize::from(dialog.is_open()),
        "game": (session.purpose == Purpose::Play).then_some(&session.table.id),
        "staysAwake": is_active && session.clock_runs(),
        "background": theme.background.to_hex(),
        "ink": theme.text.to_hex(),
        "outline": access::outline(&egui.0),
        "cells": cells.collect::<Vec<_>>(),
        "cellRadius": frame.scale.round(),
        "boardName": tr!("access.board"),
        "entryName": tr!("access.entry"),
    });
    if *shown != screen {
        page::show(&screen.to_string());
        *shown = screen;
    }
}
