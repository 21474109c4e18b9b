//! Names for screen readers. On the desktop they go to AccessKit. In a browser they go into an
//! outline of the screen, from which the page keeps real controls over the drawn ones.

use bevy_egui::egui::{Context, Id, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, accesskit};
use serde::Serialize;

const IS_WEB: bool = cfg!(target_family = "wasm");

#[derive(Clone, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Role {
    Text,
    Button,
    Switch { is_on: bool },
    Slider { percent: u8 },
    Field { value: String, lines: usize, limit: usize },
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct OutlineItem {
    #[serde(flatten)]
    role: Role,
    id: String,
    name: String,
    enabled: bool,
    /// The part that is in sight: left, top, width and height, in the window's pixels.
    rect: [f32; 4],
    is_whole: bool,
}

/// In reading order.
#[derive(Clone, Default, Serialize)]
pub struct Outline {
    items: Vec<OutlineItem>,
    /// What the coach, a lesson, the prompt and the notices are saying.
    messages: Vec<String>,
    zoom: f32,
    /// The text inside the latest control is its name, and is not read twice.
    #[serde(skip)]
    latest_control: Option<Rect>,
}

fn with_outline<T>(context: &Context, change: impl FnOnce(&mut Outline) -> T) -> T {
    context.data_mut(|data| change(data.get_temp_mut_or_default(Id::NULL)))
}

pub fn begin_frame(context: &Context) {
    let zoom = context.zoom_factor();
    with_outline(context, |outline| *outline = Outline { zoom, ..Outline::default() });
}

/// Puts all that has been drawn so far out of reach.
pub fn begin_dialog(ui: &Ui) {
    with_outline(ui.ctx(), |outline| {
        outline.items = vec![];
        outline.latest_control = None;
    });
    ui.ctx().accesskit_node_builder(ui.unique_id(), |node| {
        node.set_role(accesskit::Role::Dialog);
        node.set_modal();
    });
}

fn add(ui: &Ui, id: Id, rect: Rect, role: Role, name: &str, enabled: bool) {
    let is_whole = ui.clip_rect().expand(1.0).contains_rect(rect);
    let seen = rect.intersect(ui.clip_rect()) * ui.ctx().zoom_factor();
    let rect = [seen.left(), seen.top(), seen.width().max(0.0), seen.height().max(0.0)].map(f32::round);
    let item = OutlineItem { role, id: id.value().to_string(), name: name.into(), enabled, rect, is_whole };
    with_outline(ui.ctx(), |outline| outline.items.push(item));
}

pub fn describe(ui: &Ui, response: &Response, role: Role, name: &str, enabled: bool) {
    response.widget_info(|| match role {
        Role::Switch { is_on } => WidgetInfo::selected(WidgetType::Checkbox, enabled, is_on, name),
        Role::Slider { percent } => WidgetInfo::slider(enabled, percent.into(), name),
        Role::Field { .. } => WidgetInfo::labeled(WidgetType::TextEdit, enabled, name),
        Role::Text | Role::Button => WidgetInfo::labeled(WidgetType::Button, enabled, name),
    });
    with_outline(ui.ctx(), |outline| outline.latest_control = Some(response.rect));
    add(ui, response.id, response.rect, role, name, enabled);
}

/// More about a control than its name says.
pub fn describe_detail(ui: &Ui, response: &Response, detail: &str) {
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(detail));
    add(ui, response.id.with("detail"), Rect::ZERO, Role::Text, detail, true);
}

/// Text that was painted, and so is unknown to egui.
pub fn describe_text(ui: &Ui, rect: Rect, text: &str) {
    if text.is_empty()
        || with_outline(ui.ctx(), |outline| {
            outline.latest_control.is_some_and(|it| it.contains(rect.center()))
        })
    {
        return;
    }
    let id = ui.id().with((rect.left() as i32, rect.top() as i32, text));
    if IS_WEB {
        add(ui, id, Rect::ZERO, Role::Text, text, true);
    } else if ui.ctx().accesskit_node_builder(ui.unique_id(), |_| ()).is_some() {
        // Only a widget gets its place among the controls. Any other node is read after them all.
        ui.interact(rect, id, Sense::hover());
        label(ui.ctx(), id, text, accesskit::Live::Off);
    }
}

fn label(context: &Context, id: Id, text: &str, live: accesskit::Live) {
    context.accesskit_node_builder(id, |node| {
        node.set_role(accesskit::Role::Label);
        node.set_live(live);
        node.set_value(text);
    });
}

/// Has a message read out, if the last frame did not have it.
pub fn say(ui: &Ui, message: &str) {
    with_outline(ui.ctx(), |outline| outline.messages.push(message.into()));
}

pub fn messages(context: &Context) -> Vec<String> {
    with_outline(context, |outline| outline.messages.clone())
}

/// The desktop's live regions, for what has just happened and for each message.
pub fn speak(context: &Context, announcement: &str) {
    label(context, Id::new("announcement"), announcement, accesskit::Live::Polite);
    for message in messages(context) {
        label(context, Id::new(("message", &message)), &message, accesskit::Live::Polite);
    }
}

/// What was typed into the page's own field for `id`.
pub fn take_edit(context: &Context, id: Id) -> Option<String> {
    context.data_mut(|data| data.remove_temp(Id::new(id.value().to_string())))
}

/// The names of the controls that are scrolled away, wholly or in part.
#[cfg(not(target_family = "wasm"))]
pub fn out_of_sight(context: &Context) -> Vec<String> {
    with_outline(context, |outline| {
        outline.items.iter().filter(|item| !item.is_whole).map(|item| item.name.clone()).collect()
    })
}

#[cfg(target_family = "wasm")]
pub fn edit(context: &Context, id: String, text: String) {
    context.data_mut(|data| data.insert_temp(Id::new(id), text));
}

#[cfg(target_family = "wasm")]
pub fn outline(context: &Context) -> Outline {
    with_outline(context, |outline| outline.clone())
}

#[cfg(target_family = "wasm")]
pub fn action(id: &str, action: accesskit::Action) -> Option<bevy_egui::egui::Event> {
    let target_node = accesskit::NodeId(id.parse().ok()?);
    Some(bevy_egui::egui::Event::AccessKitActionRequest(accesskit::ActionRequest {
        action,
        target_tree: accesskit::TreeId::ROOT,
        target_node,
        data: None,
    }))
}
