//! The screens without a window: drawing them, and reading what they show.

use std::collections::BTreeMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, accesskit};
use serde_json::{Value, json};

use crate::base::navigation::Bookmark;
use crate::base::pace::Pace;
use crate::base::screens::{Active, Screen, ScreenStack};
use crate::board::{BoardArea, BoardCell, BoardView, Frame, Ghost, Motion, Stone, WinningChain, timing};
use crate::kit::access;
use crate::kit::widgets::is_whole;
use crate::learn::{ChallengeScreen, Exercise};
use crate::session::Sessions;
use crate::study::Study;

/// Stands in for the window, on egui's side.
#[derive(Resource, Default)]
pub struct FakeWindow {
    pub context: egui::Context,
    pub size: Vec2,
    pub events: Vec<egui::Event>,
    pub texts: Vec<String>,
    /// Those of them that face the far side.
    pub upside_down: Vec<String>,
    /// Those that are cut off, torn inside a word, or short of a glyph.
    pub marred: Vec<String>,
    /// What a screen reader finds, in its order.
    pub reading: Vec<String>,
    /// Where each text is drawn.
    pub text_places: BTreeMap<String, egui::Rect>,
    pub clipboard: String,
    /// Each control's place, whether it is enabled, and its node.
    pub controls: BTreeMap<String, (egui::Rect, bool, accesskit::NodeId)>,
}

pub fn draw_screens(world: &mut World) {
    let time = Some(world.resource::<Time<Real>>().elapsed_secs_f64());
    let mut screen = world.resource_mut::<FakeWindow>();
    let zoom = screen.context.zoom_factor();
    let screen_rect =
        Some(egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(screen.size.x, screen.size.y) / zoom));
    for event in &mut screen.events {
        if let egui::Event::PointerMoved(pos) | egui::Event::PointerButton { pos, .. } = event {
            *pos = *pos / zoom;
        }
    }
    let input = egui::RawInput { screen_rect, time, events: std::mem::take(&mut screen.events), ..default() };
    let mut output = screen.context.clone().run_ui(input, |_| world.run_schedule(EguiPrimaryContextPass));
    output.textures_delta.clear();

    let mut screen = world.resource_mut::<FakeWindow>();
    let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) => Some((text.galley.text().to_owned(), text.angle != 0.0)),
        _ => None,
    });
    screen.upside_down = texts.clone().filter(|(_, is_turned)| *is_turned).map(|(text, _)| text).collect();
    let is_icon = |text: &String| text.starts_with(|glyph| matches!(glyph, '\u{e000}'..='\u{f8ff}'));
    screen.texts = texts.map(|(text, _)| text).filter(|text| !is_icon(text)).collect();
    screen.marred = output.shapes.iter().filter_map(|shape| marred_text(&screen.context, shape)).collect();
    for command in output.platform_output.commands {
        if let egui::OutputCommand::CopyText(text) = command {
            screen.clipboard = text;
        }
    }
    let zoom = screen.context.zoom_factor();
    let places = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) => Some((text.galley.text().to_owned(), text.visual_bounding_rect() * zoom)),
        _ => None,
    });
    screen.text_places = places.collect();
    let nodes: Nodes = output.platform_output.accesskit_update.into_iter().flat_map(|it| it.nodes).collect();
    screen.reading.clear();
    read_from(egui::accesskit_root_id().accesskit_id(), &nodes, &mut screen.reading);
    let controls = nodes.iter().filter_map(|(&id, node)| {
        let bounds = node.bounds()?;
        let rect = egui::Rect::from_x_y_ranges(
            bounds.x0 as f32..=bounds.x1 as f32,
            bounds.y0 as f32..=bounds.y1 as f32,
        );
        Some((node.label()?.to_owned(), (rect * zoom, !node.is_disabled(), id)))
    });
    // Of two with one name, such as a place on the map and in its menu, a player means the one in the window.
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(screen.size.x, screen.size.y));
    let mut controls: Vec<_> = controls.collect();
    controls.sort_by_key(|(_, (rect, ..))| window.contains(rect.center()));
    screen.controls = controls.into_iter().collect();
    if screen.context.has_requested_repaint() {
        world.resource_mut::<Pace>().animate();
    }
}

fn marred_text(context: &egui::Context, clipped: &egui::epaint::ClippedShape) -> Option<String> {
    let egui::Shape::Text(shape) = &clipped.shape else { return None };
    let room = clipped.clip_rect.x_range().expand(1.0);
    let taken = shape.visual_bounding_rect();
    let is_inside = !taken.is_positive() || room.contains(taken.left()) && room.contains(taken.right());
    let font = &shape.galley.job.sections[0].format.font_id;
    let is_drawn =
        |letter: char| letter.is_whitespace() || context.fonts_mut(|fonts| fonts.has_glyph(font, letter));
    let mut letters = shape.galley.rows.iter().flat_map(|row| &row.glyphs).map(|glyph| glyph.chr);
    let is_sound = is_inside && is_whole(&shape.galley) && letters.all(|it| !it.is_control() && is_drawn(it));
    (!is_sound).then(|| shape.galley.text().into())
}

type Nodes = BTreeMap<accesskit::NodeId, accesskit::Node>;

fn read_from(id: accesskit::NodeId, nodes: &Nodes, reading: &mut Vec<String>) {
    let Some(node) = nodes.get(&id) else { return };
    match node.label().or(node.value()) {
        Some(words) => reading.push(words.into()),
        None => {
            for &child in node.children() {
                read_from(child, nodes, reading);
            }
        }
    }
}

/// Whether the cell entities are exactly the position of the one active screen.
fn cells_agree(world: &mut World) -> bool {
    let is_for_show =
        matches!(**world.resource::<State<Screen>>(), Screen::Home | Screen::Collection | Screen::Trial);
    let view_position = world.resource::<BoardView>().position;
    let on_table = |sessions: Sessions| sessions.active().map(|session| *session.game().position());
    let on_table = world.run_system_cached(on_table).expect("its resources are there");
    let mut active =
        world.query_filtered::<(Option<&Study>, Option<&Exercise>, Option<&ChallengeScreen>), With<Active>>();
    let position = match active.single(world) {
        Ok((Some(study), ..)) => Some(study.position_shown()),
        Ok((_, Some(exercise), _)) => Some(*exercise.moment.position()),
        Ok((.., Some(challenge))) => Some(challenge.game.position()),
        Ok(_) if is_for_show => Some(view_position),
        Ok(_) => on_table,
        Err(_) => return false,
    };
    let mut cells = world.query::<(&BoardCell, Option<&Stone>)>();
    let mut shown: Vec<_> =
        cells.iter(world).map(|(cell, stone)| (cell.0, stone.map(|stone| stone.color))).collect();
    let mut wanted: Vec<_> = position
        .iter()
        .flat_map(|it| it.size().cells().iter().map(|cell| (cell, it.stone_at(cell))))
        .collect();
    shown.sort_by_key(|(cell, _)| *cell);
    wanted.sort_by_key(|(cell, _)| *cell);
    shown == wanted
}

/// What a player would see.
pub fn look(world: &mut World) -> Value {
    let agrees = cells_agree(world);
    let chain = world.run_system_cached(|chain: WinningChain| chain.cells()).expect("it needs no resource");
    let mut cells = world.query::<(&BoardCell, &Ghost, Option<&Stone>)>();
    let screen = world.resource::<FakeWindow>();
    let view = world.resource::<BoardView>();
    let theme = world.resource::<crate::base::theme::Theme>();
    let frame = world.resource::<Frame>();
    let cells: BTreeMap<_, _> = cells
        .iter(world)
        .map(|(&BoardCell(cell), ghost, stone)| {
            let at = frame.to_window(frame.center(cell));
            let [stone, ghost] = [stone.map(|stone| stone.color), ghost.color]
                .map(|color| color.map(|color| color.to_string()));
            (cell.to_string(), json!({"at": [at.x, at.y], "stone": stone, "ghost": ghost}))
        })
        .collect();
    let corners = |rect: &egui::Rect| json!([rect.min.x, rect.min.y, rect.max.x, rect.max.y]);
    let hidden = access::out_of_sight(&screen.context);
    let controls = screen.controls.iter().map(|(name, (rect, enabled, _))| {
        (name, json!({"rect": corners(rect), "enabled": enabled, "in_sight": !hidden.contains(name)}))
    });
    let area = world.resource::<BoardArea>().rect;
    let screens = world.resource::<ScreenStack>().screens();
    let bookmarks =
        json!(screens.filter_map(|screen| world.get::<Bookmark>(screen)?.0.as_ref()).collect::<Vec<_>>());
    json!({
        "texts": screen.texts,
        "text_places": screen.text_places.iter().map(|(text, rect)| (text, corners(rect))).collect::<BTreeMap<_, _>>(),
        "said": access::messages(&screen.context),
        "read": screen.reading,
        "controls": controls.collect::<BTreeMap<_, _>>(),
        "cells": cells,
        "cell_radius": frame.scale,
        "board_area": [area.min.x, area.min.y, area.max.x, area.max.y],
        "title": crate::app::window::title(world.resource::<crate::online::RoomSummaries>().awaited()),
        "materials": format!("{:?} {:?}", theme.board.style, theme.stone_style),
        "last": view.last,
        "agrees": agrees,
        "clipboard": screen.clipboard,
        "figures": view.figures.len(),
        "stones_in_view": view.position.occupied(),
        "entities": world.entities().count_spawned(),
        "chain": chain,
        "line": view.line.iter().take((world.resource::<Motion>().line / timing::LINE_STEP).ceil() as usize).map(|(cell, _)| cell).collect::<Vec<_>>(),
        "next_frame": world.resource::<Pace>().next_frame().map(|wait| wait.as_secs_f32()),
        "marred": screen.marred,
        "upside_down": screen.upside_down,
        "bookmarks": bookmarks.to_string(),
    })
}
