//! Routes the engine's messages to whoever asked, and restarts the engine if it crashes.

use std::collections::BTreeMap;

use async_channel::{Receiver, Sender};
use bevy::prelude::*;
use hex_coach::{EngineCommand, EngineMessage, Finding, Topic};

use crate::base::notices::Notices;
use crate::base::pace::Pace;
use crate::base::text::tr;
use crate::platform::EnginePort;

/// A command that has outlived this many crashed engines is assumed to be the cause, and is dropped.
const MOST_CRASHES: u8 = 3;

#[derive(Resource)]
pub struct Engine {
    port: EnginePort,
    messages: Receiver<EngineMessage>,
    counts_positions: bool,
    commands_sent: u64,
    open: BTreeMap<u64, PendingCommand>,
    #[cfg(not(target_family = "wasm"))]
    pub(super) programs: super::programs::RunningPrograms,
}

struct PendingCommand {
    command: EngineCommand,
    listener: Sender<Finding>,
    crashes: u8,
}

fn connect(counts_positions: bool) -> (EnginePort, Receiver<EngineMessage>) {
    let (sender, messages) = async_channel::unbounded();
    let port = EnginePort::open(sender);
    if counts_positions {
        port.send(EngineCommand::CountPositions);
    }
    (port, messages)
}

impl Engine {
    /// One that counts positions in place of time answers alike on every machine.
    pub fn start(counts_positions: bool) -> Self {
        let (port, messages) = connect(counts_positions);
        Self {
            port,
            messages,
            counts_positions,
            commands_sent: 0,
            open: BTreeMap::new(),
            #[cfg(not(target_family = "wasm"))]
            programs: default(),
        }
    }

    /// The channel closes after the last finding, and dropping it cancels the work.
    pub fn consult(&mut self, topic: Topic) -> Receiver<Finding> {
        let (listener, findings) = async_channel::unbounded();
        self.consult_for(topic, listener);
        findings
    }

    pub(super) fn consult_for(&mut self, topic: Topic, listener: Sender<Finding>) {
        self.commands_sent += 1;
        let command = EngineCommand::Consult(self.commands_sent, topic.into());
        self.port.send(command.clone());
        self.open.insert(self.commands_sent, PendingCommand { command, listener, crashes: 0 });
    }
}

pub(super) fn route_messages(
    mut engine: ResMut<Engine>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    while let Ok(EngineMessage { id, finding, is_last }) = engine.messages.try_recv() {
        if let Some(open) = engine.open.get(&id)
            && let Some(finding) = finding
        {
            open.listener.try_send(finding).ok();
        }
        if is_last {
            engine.open.remove(&id);
            pace.animate();
        }
    }
    // A dead engine is left alone until there is work, so that one that cannot start is not tried forever.
    if engine.messages.is_closed() && !engine.open.is_empty() {
        (engine.port, engine.messages) = connect(engine.counts_positions);
        for open in engine.open.values_mut() {
            open.crashes += 1;
        }
        if engine.open.extract_if(.., |_, open| open.crashes > MOST_CRASHES).count() > 0 {
            notices.warn(tr!("error-engine"));
        }
        for open in engine.open.values() {
            engine.port.send(open.command.clone());
        }
    }
}

pub(super) fn cancel_abandoned(mut engine: ResMut<Engine>, mut pace: ResMut<Pace>) {
    let Engine { port, open, .. } = &mut *engine;
    for (id, _) in open.extract_if(.., |_, open| open.listener.is_closed()) {
        port.send(EngineCommand::Cancel(id));
    }
    if !open.is_empty() {
        pace.poll();
    }
}
