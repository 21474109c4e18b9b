//! A game with its review in words, for someone who does not have this program.

use hex_coach::Grade;
use hex_core::{ByColor, Color, Move, Swap, Tree};
use hex_library::{JudgedMove, LibraryGame, Palette};
use hex_records::{DiagramStyle, Labels, MoveAnnotation, Page};

use crate::base::text::{language_code, tr};
use crate::base::words::{color_name, line_of_moves, move_name, sentences};
use crate::coach::{CoachUi, Voice, grade_id};

fn verdict(
    coach_ui: &CoachUi,
    palette: Palette,
    number: usize,
    JudgedMove { turn, judgement, .. }: &JudgedMove,
) -> Option<MoveAnnotation> {
    let judgement = judgement.as_ref()?;
    let mover = turn.moment.position().to_move();
    let mut verdict = MoveAnnotation::default();
    let is_black = (mover == Color::Black) != (turn.mv == Move::Swap(Swap::Sides));
    verdict.black_chance =
        Some(if is_black { judgement.played.chance } else { 1.0 - judgement.played.chance });
    if let Some((grade, reason)) = judgement.grade.zip(judgement.reason) {
        let voice = Voice { palette, ..coach_ui.voice(mover) };
        let headline =
            tr!("review-marked", number = number, name = move_name(turn.mv), grade = grade_id(grade));
        let detail = sentences([voice.reason(turn.mv, reason), voice.cost(judgement)]);
        let better = tr!("review-better", line = line_of_moves(&judgement.best.line));
        verdict.text = sentences([tr!("say-headed", headline = headline, detail = detail), better]);
        verdict.grade = Some(match grade {
            Grade::Inaccuracy => hex_records::Grade::Inaccuracy,
            Grade::Mistake => hex_records::Grade::Mistake,
            Grade::Blunder => hex_records::Grade::Blunder,
        });
    }
    Some(verdict)
}

pub fn page(coach_ui: &CoachUi, game: &LibraryGame, diagram: DiagramStyle) -> Page {
    let palette = coach_ui.theme.palette_for(game.info.preset);
    let moves = game.judged_moves();
    let annotations = (1..)
        .zip(&moves)
        .filter_map(|(number, it)| Some((it.node, verdict(coach_ui, palette, number, it)?)))
        .collect();
    let labels = Labels {
        colors: ByColor::from_fn(|color| color_name(color, palette)),
        language: language_code(),
        wins: tr!("page-wins"),
        start: tr!("page-start"),
        end: tr!("study-last"),
        back: tr!("study-back"),
        forward: tr!("study-forward"),
        main_line: tr!("page-main-line"),
        variations: tr!("page-variations"),
        chance: tr!("graph-name"),
        setup: tr!("page-setup"),
        swap: tr!("move-swap"),
        pass: tr!("move-pass"),
        resign: tr!("move-resign"),
        forfeit: tr!("page-forfeit"),
    };
    Page { diagram, labels, annotations }
}

/// Each verdict follows whatever comment its move has.
pub fn annotated(coach_ui: &CoachUi, game: &LibraryGame) -> Tree {
    let mut tree = game.public_record();
    for (node, verdict) in page(coach_ui, game, DiagramStyle::default())
        .annotations
        .into_iter()
        .filter(|(_, it)| it.grade.is_some())
    {
        let parts: Vec<_> = tree[node].property("C").into_iter().chain([verdict.text.as_str()]).collect();
        let comment = parts.join("\n\n");
        tree[node].set_property("C", Some(comment));
    }
    tree
}
