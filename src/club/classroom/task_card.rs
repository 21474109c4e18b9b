//! The club's task, on its page.

use bevy_egui::egui::{Align2, Rect, Ui, vec2};
use hex_progress::{ClassTask, Profile};

use crate::base::navigation::Go;
use crate::base::text::tr;
use crate::base::words::{facts, task_title};
use crate::club::Club;
use crate::kit::button::Button;
use crate::kit::cards::{card, note};
use crate::kit::icons;
use crate::kit::layout::{row, take_left, take_right};
use crate::kit::medals::{icon_medal, rival_ink, rival_medal, stars, stop_medal};
use crate::kit::shell::{Effect, Shell};
use crate::kit::style::{display, strong};
use crate::kit::widgets::text;
use crate::online::ShareTask;

pub fn task_medal(ui: &Ui, place: Rect, task: ClassTask) {
    match task {
        ClassTask::Stop(stop) => stop_medal(ui, place.center(), 22.0, stop),
        ClassTask::Challenge(challenge) => {
            rival_medal(ui, place.center(), 22.0, challenge.level, rival_ink(challenge.level));
        }
        ClassTask::Puzzles(_) | ClassTask::DailyPuzzles => icon_medal(ui, place, icons::PUZZLE),
        ClassTask::TimedRun => icon_medal(ui, place, icons::TIMER),
        ClassTask::Drills => icon_medal(ui, place, icons::SHIELD),
    }
}

pub fn draw(ui: &mut Ui, shell: &mut Shell, club: Club, profile: &Profile) {
    let Some(id) = &club.view.task else { return };
    card(ui, "class-task", |ui| {
        let Ok(task) = id.parse::<ClassTask>() else { return note(ui, tr!("class-task-newer")) };
        let score = task.score(profile, **shell.today);
        let mut head = row(ui, 48.0);
        task_medal(ui, take_left(&mut head, 44.0), task);
        let mut kicker = tr!("class-task");
        if task.earns_stars() {
            stars(ui, take_right(&mut head, 56.0).center(), 8.0, score);
        } else if score > 0 {
            kicker = facts([kicker, tr!("class-solved", count = score)]);
        }
        let (upper, lower) = head.shrink2(vec2(2.0, 0.0)).split_top_bottom_at_fraction(0.32);
        text(ui, upper, Align2::LEFT_CENTER, &kicker.to_uppercase(), strong(11.5), shell.theme.accent);
        text(ui, lower, Align2::LEFT_CENTER, &task_title(task), display(20.0), shell.theme.text);

        let is_due = !club.own.is_organiser && (score == 0 || !task.earns_stars());
        let start = Effect::new(move |world| {
            let go = Go::to_task(task, world.resource::<crate::library::Library>().profile(), false);
            world.write_message_batch(go);
        });
        let link = Button::new(tr!("task-link-menu")).icon(icons::LINK);
        let open = Button::new(tr!("class-task-open")).main_if(is_due);
        shell.offer_in(ui, vec![(open, start), (link, Effect::open(ShareTask(task)))]);
    });
}
