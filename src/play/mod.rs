//! A game against the computer or a friend.

mod clock;
mod coach_card;
mod finish;
mod first_swap;
mod guide;
mod lifecycle;
mod menu;
mod move_list;
mod new_game;
mod opponent;
mod present;
mod program;
mod prompt;
mod remarks;
mod remote;
mod result;
mod rival_seat;
mod screen;
mod seats;
mod speech;
mod takeaway;
mod tally;
mod trial;
mod unconfirmed;
mod view;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::base::screens::Screen;
use crate::base::step::Step;
use crate::coach::CoachRequests;
use crate::kit::Layer;
use crate::session::GameScreen;

pub fn plugin(app: &mut App) {
    let navigate = (lifecycle::close_abandoned, lifecycle::open_game, lifecycle::start_game, new_game::open);
    let shows_a_game = || in_state(Screen::Game).or_else(in_state(Screen::Replay));
    app.add_plugins(trial::plugin)
        .register_required_components::<GameScreen, remarks::Remarks>()
        .register_required_components::<GameScreen, finish::FinishQuery>()
        .register_required_components::<GameScreen, takeaway::LossReview>()
        .init_resource::<opponent::Ai>()
        .init_resource::<remarks::LinesSaid>()
        .init_resource::<program::ProgramTurn>()
        .add_systems(
            Update,
            (lifecycle::follow_replaced, opponent::play_answer, program::play_answer, finish::drop_stones)
                .chain()
                .in_set(Step::Collect),
        )
        .add_systems(Update, navigate.chain().in_set(Step::Navigate))
        .add_systems(Update, (finish::ask, takeaway::look_for_it, remarks::follow).in_set(Step::Consult))
        .add_systems(Update, present::ask_coach.in_set(CoachRequests).run_if(in_state(Screen::Game)))
        .add_systems(
            Update,
            (
                program::ask_program,
                (present::wait_for_coach, present::store_mistake).run_if(in_state(Screen::Game)),
                opponent::ask_engine,
                present::show_on_board.run_if(shows_a_game()),
            )
                .chain()
                .in_set(Step::React),
        )
        .add_systems(
            EguiPrimaryContextPass,
            (
                screen::draw.in_set(Layer::Screens).run_if(shows_a_game()),
                new_game::draw.in_set(Layer::Dialogs),
            ),
        );
}
