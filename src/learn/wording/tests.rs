//! Every wrong first move of every task, as a learner who knows only the lessons so far would hear it.

use std::num::NonZeroUsize;
use std::time::Duration;

use hex_coach::{EngineCommand, Finding, LessonStage, Queue, Shape, Topic, course};
use hex_core::{Cell, CellSet, Layout, Move, Orientation};
use hex_engine::{Network, Prover};
use hex_library::Palette;
use hex_progress::{StopProgress, Vocabulary};

use super::*;
use crate::base::glossary::terms_in;

fn right_cells(stage: &LessonStage) -> CellSet {
    let position = *stage.moment().position();
    match stage.goal {
        Goal::Find(cells) | Goal::Choose(cells) | Goal::Cover(cells) => cells,
        Goal::Win => {
            Prover::new(Network::built_in()).winning_cells(&position, Duration::from_secs(600)).unwrap()
        }
        Goal::Swap(true) => CellSet::EMPTY,
        _ => position.empty_cells(),
    }
}

fn voice(exercise: &Exercise) -> Voice {
    let layout = Layout::new(exercise.moment.position().size(), Orientation::default());
    Voice { mover: exercise.learner(), palette: Palette::BlueVermilion, layout, known: Vocabulary::default() }
}

fn words(exercise: &Exercise) -> String {
    let CardText { headline, body, .. } =
        Wording::new(exercise, voice(exercise)).message(&Profile::default());
    format!("{headline} {body}")
}

fn after(task: &Assignment, mv: Move, queue: &mut Queue) -> (Exercise, Response) {
    let mut exercise = Exercise::new(task.clone()).unwrap();
    let topic = Topic::Attempt(Turn { moment: exercise.moment.clone(), mv }, exercise.goal);
    let Some(Finding::Attempt(response)) = queue.consult(topic).next() else { panic!("no answer to {mv}") };
    exercise.attempt(mv, Duration::ZERO);
    exercise.take_response(response.clone());
    (exercise, *response)
}

#[test]
fn no_answer_uses_a_term_before_its_lesson_or_names_a_losing_move_as_a_remedy() {
    let mut queue = Queue::new(NonZeroUsize::MIN);
    let mut faults = vec![];
    let mut answers = 0;
    queue.receive(EngineCommand::CountPositions);
    for (lesson, step) in
        course().iter().flat_map(|lesson| (0..lesson.stages.len()).map(move |step| (lesson, step)))
    {
        let stage = &lesson.stages[step];
        let known = Vocabulary::default().up_to(&lesson.id);
        let task = Assignment::Lesson(StopProgress { step, ..StopProgress::first(&lesson.id, false) });
        let moment = stage.moment();
        let right = right_cells(stage);
        let is_early = |text: &str| terms_in(text).iter().any(|(_, term)| !known.has(*term));
        faults.extend([&stage.text, &stage.done].into_iter().filter(|text| is_early(text)).cloned());

        if !(stage.near_misses - (moment.position().empty_cells() - right)).is_empty() {
            faults.push(format!(
                "{} {}: a near miss is among the right cells {right:?}",
                lesson.id,
                step + 1
            ));
        }

        let swap = if stage.goal == Goal::Swap(false) {
            moment.question.swap_on_offer().map(Move::Swap)
        } else {
            None
        };
        for mv in (moment.position().empty_cells() - right).iter().map(Move::Place).chain(swap) {
            let (exercise, response) = after(&task, mv, &mut queue);
            let said = words(&exercise);
            let named =
                said.split(|c: char| !c.is_alphanumeric()).filter_map(|word| word.parse::<Cell>().ok());
            let mut remedies = named.collect::<CellSet>() & exercise.moment.position().empty_cells();
            // The opponent's next stones are no remedies.
            match response.reason {
                Some(Reason::Allowed(_, Idea::Prepares(next))) => remedies.remove(next),
                Some(Reason::Allowed(_, Idea::Shape(Shape::Fork(fork)))) => {
                    remedies = remedies - fork.threats.into_iter().collect();
                }
                _ => {}
            }
            if response.success != Success::Failed || is_early(&said) || !(remedies - right).is_empty() {
                faults.push(format!("{} {}, {mv}: {said}", lesson.id, step + 1));
            }
            let advice = voice(&exercise).lesson(&lesson.id, step, Some("miss"));
            if mv.cell().is_some_and(|cell| stage.near_misses.contains(cell)) && said.contains(&advice) {
                faults.push(format!("{} {}, {mv} is told to do what it did: {said}", lesson.id, step + 1));
            }
            answers += 1;
        }
    }
    assert!(faults.is_empty() && answers > 1000, "{faults:#?} in {answers}");
}

#[test]
fn an_empty_board_has_no_threat_and_advice_on_the_first_move_is_not_given_for_a_later_one() {
    let mut queue = Queue::new(NonZeroUsize::MIN);
    queue.receive(EngineCommand::CountPositions);
    let stage = |id, step| Assignment::Lesson(StopProgress { step, ..StopProgress::first(id, false) });
    let (first_game, response) = after(&stage("edges", 2), "a1".parse().unwrap(), &mut queue);
    assert!(matches!(response.reason, Some(Reason::Allowed(..))), "{}", words(&first_game));

    let (mut exercise, _) = after(&stage("history", 1), "c3".parse().unwrap(), &mut queue);
    while matches!(exercise.phase, ExercisePhase::Asking) {
        let mv = Move::Place(exercise.moment.position().empty_cells().iter().last().unwrap());
        let topic = Topic::Attempt(Turn { moment: exercise.moment.clone(), mv }, exercise.goal);
        let Some(Finding::Attempt(response)) = queue.consult(topic).next() else { panic!() };
        exercise.attempt(mv, Duration::ZERO);
        exercise.take_response(response);
    }
    let said = words(&exercise);
    assert!(said.contains("loses") && !said.contains("centre"), "{said}");
}

#[test]
fn no_lesson_numbers_a_common_mistake_and_no_first_hint_points_at_a_move_that_was_not_made() {
    let mut mistakes = 0;
    for stage in course().iter().flat_map(|lesson| &lesson.stages) {
        let tries = stage.tries.iter().map(|(_, text)| text);
        for text in [&stage.text, &stage.done, &stage.miss].into_iter().chain(tries) {
            assert_eq!(text.contains("common mistake"), text.contains(" a common mistake"), "{text}");
            mistakes += text.matches("common mistake").count();
        }
        let is_about_a_stone_on_show = matches!(stage.goal, Goal::Swap(_));
        assert!(is_about_a_stone_on_show || !stage.miss.starts_with("That "), "{}", stage.miss);
    }
    assert_eq!(mistakes, 5);
}

#[test]
fn a_refutation_names_the_winning_answer_and_the_proof_once() {
    let mut queue = Queue::new(NonZeroUsize::MIN);
    queue.receive(EngineCommand::CountPositions);
    let mut answers_named = 0;
    for puzzle in hex_coach::puzzles().iter().filter(|puzzle| puzzle.position.size().width() == 5).take(12) {
        let task = Assignment::Puzzle(puzzle.clone().into(), hex_progress::Series::Own);
        for cell in (puzzle.position.empty_cells() - puzzle.solutions).iter() {
            let (exercise, response) = after(&task, Move::Place(cell), &mut queue);
            let said = words(&exercise);
            assert!(said.matches("proven").count() <= 1, "{said}");
            if let Some(Reason::Allowed(..)) = response.reason {
                assert!(said.contains("proven to win") && !said.contains("wins with"), "{said}");
                answers_named += 1;
            }
        }
    }
    assert!(answers_named > 10);
}
