//! The lessons. Their boards are in `data/course.ron`, and their words in the game's `course.ftl`.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use hex_core::{Cell, CellSet, Color, Position, Setup, Size, Swap};
use hex_engine::Question;
use hex_tactics::End;
use serde::Deserialize;

use crate::{Goal, Moment};

/// A few tasks on one subject. In its texts, which are English, `{you}` and `{them}` stand for the colours'
/// names, and `{your_way}` and `{their_way}` for their directions.
#[derive(Debug, Deserialize)]
pub struct Lesson {
    /// Names it in a player's progress, for good.
    pub id: String,
    /// Its name.
    #[serde(default)]
    pub title: String,
    /// Its tasks, in order.
    pub stages: Vec<LessonStage>,
}

/// Something that a stage's texts assert, for a test to prove.
#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Claim {
    /// This move wins.
    Wins(Cell),
    /// After any right move, the learner's stone is joined to this end.
    Reaches(End),
    /// This move loses.
    Loses(Cell),
    /// Before the opponent's latest stone, the learner would have won against any move.
    WasSafe,
    /// This colour's shortest route needs this many stones.
    Needs(Color, usize),
    /// This cell is dead.
    Dead(Cell),
}

/// One task, on one board. The learner has Black, unless the task is about the swap.
#[derive(Debug, Deserialize)]
pub struct LessonStage {
    /// The rows: `x` for Black, `o` for White, a capital for the latest stone, `*` for an empty
    /// cell to draw the eye to, and `.` for any other.
    board: Vec<String>,
    /// What to do.
    pub goal: Goal,
    /// The explanation and the task.
    #[serde(default)]
    pub text: String,
    /// What is said once it is done.
    #[serde(default)]
    pub done: String,
    /// What is said to a wrong move that the coach cannot explain.
    #[serde(default)]
    pub miss: String,
    /// What is said to particular wrong moves.
    #[serde(default)]
    pub tries: Vec<(CellSet, String)>,
    /// Those moves, before they have their words.
    #[serde(default)]
    tried: Vec<CellSet>,
    /// Wrong moves that do what `miss` says, so that it would be no answer to them.
    #[serde(default)]
    pub near_misses: CellSet,
    /// Whether the bridges are drawn.
    #[serde(default)]
    pub shows_links: bool,
    /// Whether both routes are drawn.
    #[serde(default)]
    pub shows_routes: bool,
    /// What the texts assert.
    #[serde(default)]
    pub claims: Vec<Claim>,
}

/// Every lesson, in order.
///
/// ```
/// let first = &hex_coach::course()[0];
/// assert_eq!((first.id.as_str(), first.title.as_str()), ("edges", "Your two edges"));
/// assert!(first.stages[0].text.starts_with("You win by joining the two {you} edges"));
/// ```
pub fn course() -> &'static [Lesson] {
    static COURSE: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let mut lessons: Vec<Lesson> =
            ron::from_str(include_str!("../data/course.ron")).expect("the course is well formed");
        add_english(&mut lessons);
        lessons
    });
    &COURSE
}

fn add_english(lessons: &mut [Lesson]) {
    let words = FluentResource::try_new(include_str!("../../../assets/text/en/course.ftl").into());
    let mut bundle = FluentBundle::default();
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(words.expect("the course's words are well formed"));
    let blanks = FluentArgs::from_iter(
        ["you", "them", "your_way", "their_way"].map(|name| (name, format!("{{{name}}}"))),
    );
    let text = |id: &str, part: Option<&str>| -> String {
        let message = bundle.get_message(id).expect("every lesson and stage has its words");
        let pattern = part.map_or(message.value(), |part| message.get_attribute(part).map(|it| it.value()));
        pattern.map(|it| bundle.format_pattern(it, Some(&blanks), &mut vec![]).into()).unwrap_or_default()
    };
    for lesson in lessons {
        let id = format!("lesson-{}", lesson.id);
        lesson.title = text(&id, None);
        for (number, stage) in (1..).zip(&mut lesson.stages) {
            let id = format!("{id}-{number}");
            stage.text = text(&id, None);
            stage.done = text(&id, Some("done"));
            stage.miss = text(&id, Some("miss"));
            let tried = (1..).zip(&stage.tried);
            stage.tries =
                tried.map(|(number, &cells)| (cells, text(&id, Some(&format!("try-{number}"))))).collect();
        }
    }
}

impl LessonStage {
    fn cells_drawn_as(&self, signs: &[&str]) -> CellSet {
        let cells = self.board.iter().enumerate().flat_map(|(row, text)| {
            let drawn = text.split_whitespace().enumerate().filter(|(_, sign)| signs.contains(sign));
            drawn.filter_map(move |(col, _)| Cell::new(col, row))
        });
        cells.collect()
    }

    /// Where the task begins.
    pub fn moment(&self) -> Moment {
        let size = Size::new(self.board[0].split_whitespace().count(), self.board.len());
        let mut position = Position::new(size.expect("a lesson's board is a legal size"));
        let mut setup = Setup::default();
        setup.stones[Color::Black] = self.cells_drawn_as(&["x", "X"]);
        setup.stones[Color::White] = self.cells_drawn_as(&["o", "O"]);
        let swap = matches!(self.goal, Goal::Swap(_)).then_some(Swap::Sides);
        if swap.is_some() {
            setup.to_move = Some(Color::White);
        }
        position.set_up(&setup).expect("a lesson's rows are equally long");
        Moment::new(Question::new(position, swap), self.cells_drawn_as(&["X", "O"]).iter().next())
    }

    /// The cells to draw the eye to.
    pub fn highlighted(&self) -> CellSet {
        self.cells_drawn_as(&["*"])
    }
}
