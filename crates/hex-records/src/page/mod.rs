//! A whole game as one HTML file. Its script and style are in `web/export`.

mod steps;

use std::collections::HashMap;

use hex_core::{ByColor, Color, Layout, NodeId, Tree};
use serde_json::json;

use crate::drawing::{Drawing, INK, center, highlight_at, mark_at};
use crate::marks::SHAPES;
use crate::svg::{color_code, element, elements, escaped, frame};
use crate::{DiagramStyle, WriteError, write_svg};

const SCRIPT: &str = include_str!("../../../../web/export/game.js");
const STYLE: &str = include_str!("../../../../web/export/game.css");

/// What [`write_html`] needs beside the record. Start from the default, which is in English.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// The orientation, the two colours, and whether stones carry numbers.
    pub diagram: DiagramStyle,
    /// The page's own words.
    pub labels: Labels,
    /// What a review said of the moves.
    pub annotations: HashMap<NodeId, MoveAnnotation>,
}

/// The words of a [`Page`]. All are plain text.
#[derive(Clone, Debug)]
pub struct Labels {
    /// The tag of their language, such as `en`.
    pub language: String,
    /// What the colours are called. They stand in for players that the record does not name.
    pub colors: ByColor<String>,
    /// What follows the winner's name, at the end of the main line.
    pub wins: String,
    /// The position before any move, and the button that goes there.
    pub start: String,
    /// The button for one step back.
    pub back: String,
    /// The button for one step forward.
    pub forward: String,
    /// The button for the line's last position.
    pub end: String,
    /// The button that leaves a variation.
    pub main_line: String,
    /// The heading of the choices, where the record forks.
    pub variations: String,
    /// The graph's name.
    pub chance: String,
    /// A step that adds or removes stones.
    pub setup: String,
    /// Either kind of swap.
    pub swap: String,
    /// A pass.
    pub pass: String,
    /// A resignation.
    pub resign: String,
    /// A forfeit.
    pub forfeit: String,
}

impl Default for Labels {
    fn default() -> Self {
        Self {
            language: "en".into(),
            colors: ByColor::new("Blue".into(), "Red".into()),
            wins: "wins".into(),
            start: "Start".into(),
            back: "Back".into(),
            forward: "Forward".into(),
            end: "End".into(),
            main_line: "Main line".into(),
            variations: "Variations".into(),
            chance: "Win chance".into(),
            setup: "Set-up".into(),
            swap: "swap".into(),
            pass: "pass".into(),
            resign: "resigns".into(),
            forfeit: "forfeits".into(),
        }
    }
}

/// What a review says of one node. Any part may be left empty.
#[derive(Clone, Debug, Default)]
pub struct MoveAnnotation {
    /// Shown under the move, as plain text.
    pub text: String,
    /// Marks the move on the board, in the list and on the graph.
    pub grade: Option<Grade>,
    /// Black's chance to win after the node, from 0 to 1. The main line's chances make the graph.
    pub black_chance: Option<f32>,
}

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    /// Marked `?!`.
    Inaccuracy,
    /// Marked `?`.
    Mistake,
    /// Marked `??`.
    Blunder,
}

/// The record with its comments, marks, arrows and variations, as a page that needs no other file.
///
/// ```
/// use hex_records::{Grade, Page};
///
/// let tree = hex_records::read(b"#5,c3a1", None)?.tree;
/// let mut page = Page::default();
/// let annotation = page.annotations.entry(tree.end()).or_default();
/// annotation.text = "Too far away.".into();
/// annotation.grade = Some(Grade::Mistake);
/// assert!(hex_records::write_html(&tree, &page)?.contains("Too far away."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn write_html(tree: &Tree, page: &Page) -> Result<String, WriteError> {
    let Page { diagram, labels, .. } = page;
    let root = &tree[Tree::ROOT];
    let layout = Layout::new(tree.size(), diagram.orientation);
    let given = |property| root.property(property).map(str::trim).filter(|text| !text.is_empty());
    let names = ByColor::new(given("PB"), given("PW"));
    let name = |color: Color| names[color].unwrap_or(&labels.colors[color]);
    let result = match tree.outcome_at(tree.end()) {
        Some(outcome) => format!("{} {}", name(outcome.winner), labels.wins),
        None => String::new(),
    };
    let data = json!({
        "steps": steps::of(tree, page, layout)?,
        "centers": tree.size().cells().iter().map(|cell| center(layout, cell).map(tenths)).collect::<Vec<_>>(),
        "numbers": diagram.numbers,
        "result": result,
        "colors": {"black": labels.colors[Color::Black], "white": labels.colors[Color::White]},
    });
    // With no "<" in it, no text can close its element.
    let data = data.to_string().replace('<', "\\u003c");

    let [black, white] = Color::BOTH.map(|color| escaped(name(color)));
    let [black_paint, white_paint] = Color::BOTH.map(|color| color_code(diagram.stone_paint(color)));
    let [black_ink, white_ink] = Color::BOTH.map(|color| color_code(diagram.stone_ink(color)));
    let title = given("GN").map_or_else(|| format!("{black} – {white}"), escaped);
    let size = format!("{} × {}", tree.size().width(), tree.size().height());
    let details = ["GN", "EV", "DT"].into_iter().filter_map(given).chain([size.as_str()]);
    let details = escaped(&details.collect::<Vec<_>>().join(" · "));
    let board = Drawing::board(tree.size(), diagram);
    let frame = frame(&board);
    let grid = elements(&board);
    let signs: String = SHAPES
        .map(|(name, mark)| {
            format!(r#"<g id="{name}" class="sign">{}</g>"#, element(&mark_at([0.0; 2], &mark, INK)))
        })
        .concat();
    let highlight = element(&highlight_at(layout, [0.0; 2]));
    let buttons: String = [
        ("start", &labels.start, "M7 6v12M17 6l-6 6 6 6"),
        ("back", &labels.back, "M15 6l-6 6 6 6"),
        ("forward", &labels.forward, "M9 6l6 6-6 6"),
        ("end", &labels.end, "M17 6v12M7 6l6 6-6 6"),
    ]
    .map(|(id, label, icon)| {
        let label = escaped(label);
        format!(
            r#"<button id="{id}" aria-label="{label}" title="{label}"><svg viewBox="0 0 24 24"><path d="{icon}"/></svg></button>"#
        )
    })
    .concat();
    let [language, main_line, variations, chance] =
        [&labels.language, &labels.main_line, &labels.variations, &labels.chance].map(|label| escaped(label));
    let still = write_svg(tree, tree.end(), diagram)?;
    Ok(format!(
        r#"<!doctype html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{title}</title>
<link rel="icon" href="data:,">
<style>
:root {{ --black: {black_paint}; --white: {white_paint}; --on-black: {black_ink}; --on-white: {white_ink}; }}
{STYLE}</style>
</head>
<body>
<header><h1><bdi class="player black">{black}</bdi> <bdi class="player white">{white}</bdi></h1><p>{details}</p></header>
<noscript>{still}</noscript>
<svg id="board" role="img" aria-labelledby="move" {frame}><defs>{signs}<g id="SL">{highlight}</g></defs><g id="grid">{grid}</g><g id="pieces"></g></svg>
<main hidden>
<section id="notes" aria-live="polite"><h2 id="move"></h2><p id="verdict" dir="auto"></p><p id="comment" dir="auto"></p><p id="result" dir="auto"></p></section>
<section id="fork"><h3>{variations}</h3><div id="choices"></div><button id="main-line">{main_line}</button></section>
<section id="chances"><h3>{chance} <span id="chance"></span></h3><svg id="graph" role="img" aria-label="{chance}"></svg></section>
<section id="moves"></section>
</main>
<nav hidden>{buttons}</nav>
<script type="application/json" id="game">{data}</script>
<script type="module">
{SCRIPT}</script>
</body>
</html>
"#
    ))
}

fn tenths(value: f32) -> f64 {
    (f64::from(value) * 10.0).round() / 10.0
}
