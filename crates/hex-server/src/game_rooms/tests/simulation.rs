//! The real rooms and two real replicas, with a bad network between them. Messages are delayed past
//! each other, dropped and repeated; connections break; devices and the server restart.

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::time::Duration;

use hex_core::{Game, Move, Rules};
use hex_online::{
    ClientMessage, GameTerms, Greeting, HEARTBEAT, Hello, Outgoing, Replica, Room, RoomAction, RoomCommand,
    SeatClaim, SeatToken, ServerMessage, Update,
};

use hex_table::Seat;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tokio::sync::mpsc;

use super::one_game::crash;
use super::time::{http_request, options};
use crate::game_rooms::{GameRooms, RequestKind, ServerRequest, ServerTime};
use crate::store::RoomStore;

const STEP: Duration = GameRooms::TICK;

fn moves_of(game: &Game) -> Vec<Move> {
    game.moves().iter().map(|&(_, mv)| mv).collect()
}

#[derive(Clone)]
enum Packet {
    Up(u64, ClientMessage),
    Close(u64),
    Down(u64, ServerMessage),
}

#[derive(Default)]
struct SimulatedDevice {
    replica: Replica,
    socket: u64,
    last_heard: Duration,
    /// The moves that its player made.
    intended_moves: Vec<RoomCommand>,
    premoves: Vec<RoomCommand>,
    /// Each conditional answer that its player left: the round, and all the moves up to it.
    answers: Vec<(u32, Vec<Move>)>,
    /// Each line that it has had, as the game has since shortened it too.
    line_ends: Vec<Vec<Move>>,
}

struct Simulation {
    rng: Xoshiro256PlusPlus,
    game_rooms: GameRooms,
    started: Duration,
    now: Duration,
    maker: SeatToken,
    devices: [SimulatedDevice; 2],
    sockets: BTreeMap<u64, mpsc::Receiver<ServerMessage>>,
    sockets_made: u64,
    in_flight: Vec<(Duration, Packet)>,
    is_unreliable: bool,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let maker = SeatToken::new(rng.random());
        let mut devices = <[SimulatedDevice; 2]>::default();
        let rules = if rng.random() { Rules::CLASSIC } else { Rules::ARENA };
        let clock = ["", "1+0", "2d"][seed as usize % 3].parse().ok();
        let terms = GameTerms { rules, clock, best_of: 3, ..GameTerms::plain(5) };
        devices[0].replica.claim(maker.clone(), SeatClaim::Create(terms));
        devices[1].replica.claim(SeatToken::new(rng.random()), SeatClaim::Join("Guest".into()));
        let game_rooms = GameRooms::new(RoomStore::in_memory().unwrap(), options()).unwrap();
        Self {
            rng,
            game_rooms,
            started: Duration::ZERO,
            now: Duration::ZERO,
            maker,
            devices,
            sockets: BTreeMap::new(),
            sockets_made: 0,
            in_flight: vec![],
            is_unreliable: true,
        }
    }

    fn time(&self) -> ServerTime {
        ServerTime { uptime: self.now - self.started, unix: 0 }
    }

    fn happens(&mut self, chance: f64) -> bool {
        self.is_unreliable && self.rng.random_bool(chance)
    }

    fn post(&mut self, packet: Packet) {
        for _ in 0..usize::from(!self.happens(0.1)) + usize::from(self.happens(0.15)) {
            let steps = if self.happens(0.2) { self.rng.random_range(0..60) } else { 0 };
            self.in_flight.push((self.now + STEP * steps, packet.clone()));
        }
    }

    fn reconnect(&mut self, device: usize) {
        self.sockets_made += 1;
        let old = std::mem::replace(&mut self.devices[device].socket, self.sockets_made);
        self.devices[device].replica.lose_connection();
        self.devices[device].last_heard = self.now;
        self.post(Packet::Close(old));
        self.post(Packet::Up(self.sockets_made, ClientMessage::Hello(self.devices[device].replica.hello())));
    }

    fn choose(&mut self, device: usize) -> Option<RoomAction> {
        let game = self.devices[device].replica.expected()?.table().game().clone();
        Some(match self.rng.random_range(0..116) {
            0 => RoomAction::Play(Move::Resign),
            1..4 => RoomAction::Play(Move::Pass),
            4..14 => RoomAction::Play(Move::Swap(game.rules().swap?)),
            14..20 => RoomAction::AskTakeBack,
            20..35 => RoomAction::GrantTakeBack,
            35..40 => RoomAction::DenyTakeBack,
            40..55 => RoomAction::Again,
            55 => RoomAction::Cancel,
            56..59 => RoomAction::AskCancel,
            59..65 => RoomAction::GrantCancel,
            65..71 => RoomAction::DenyCancel,
            _ => RoomAction::Play(self.stone(&game)?),
        })
    }

    /// Mostly one of a few, so that the players can foresee each other.
    fn stone(&mut self, game: &Game) -> Option<Move> {
        let most = if self.rng.random_bool(0.7) { 2 } else { usize::MAX };
        let cells: Vec<_> = game.position().empty_cells().iter().take(most).collect();
        cells.get(self.rng.random_range(0..cells.len().max(1))).copied().map(Move::Place)
    }

    fn set_premove(&mut self, index: usize) -> Option<()> {
        let room = self.devices[index].replica.expected()?;
        let mv = self.stone(room.table().game())?;
        let device = &mut self.devices[index];
        device.replica.set_premove(mv.cell()?).ok()?;
        let command = room.command(RoomAction::Play(mv));
        device.premoves.push(RoomCommand { ply: command.ply + 1, ..command });
        Some(())
    }

    fn add_line(&mut self, index: usize) -> Option<()> {
        let room = self.devices[index].replica.expected()?;
        let mut game = room.table().game().clone();
        let ply = game.moves().len();
        for _ in 0..2 * self.rng.random_range(1..4) {
            game.play(self.stone(&game)?).ok()?;
        }
        let moves = moves_of(&game);
        let device = &mut self.devices[index];
        device.replica.add_line(moves[ply..].into()).ok()?;
        device
            .answers
            .extend((ply + 2..=moves.len()).step_by(2).map(|end| (room.round(), moves[..end].into())));
        device.line_ends.extend((ply..moves.len()).map(|start| moves[start..].into()));
        Some(())
    }

    fn plan_ahead(&mut self, index: usize) {
        if self.happens(0.03) {
            self.set_premove(index);
        }
        if self.happens(0.05) {
            self.add_line(index);
        }
        if self.happens(0.01)
            && let Some(line) = self.devices[index].replica.conditional_lines().pop()
        {
            self.devices[index].replica.remove_line(&line);
        }
    }

    fn use_device(&mut self, index: usize) {
        // Resigning any sooner would withdraw the invitation.
        let has_begun = self.devices[index].replica.room().is_some_and(Room::has_guest);
        if let Some(action) = self.choose(index)
            && has_begun
            && self.happens(0.4)
        {
            let device = &mut self.devices[index];
            let command = device.replica.expected().unwrap().command(action.clone());
            if device.replica.submit(action).is_ok() {
                device.intended_moves.push(command);
            }
        }
        self.plan_ahead(index);
        if self.happens(0.01) {
            self.post(Packet::Up(self.devices[index].socket, ClientMessage::Greet(Greeting::Hello)));
        }
        let reloads = self.happens(0.005);
        let device = &mut self.devices[index];
        if reloads {
            device.replica = serde_json::from_str(&serde_json::to_string(&device.replica).unwrap()).unwrap();
        }
        let is_lost = reloads || self.now > device.last_heard + 2 * HEARTBEAT;
        match device.replica.outgoing(self.now) {
            Some(Outgoing::Command(command)) => {
                self.post(Packet::Up(self.devices[index].socket, ClientMessage::Command(command)))
            }
            Some(Outgoing::Conditional(lines)) => {
                self.post(Packet::Up(self.devices[index].socket, ClientMessage::Conditional(lines)))
            }
            Some(Outgoing::Reconnect) => self.reconnect(index),
            None => {}
        }
        if is_lost {
            self.reconnect(index);
        }
    }

    fn deliver(&mut self, packet: Packet) -> Option<RequestKind> {
        match packet {
            Packet::Up(socket, ClientMessage::Hello(hello)) if !self.sockets.contains_key(&socket) => {
                let (outbox, receiver) = mpsc::channel(32);
                self.sockets.insert(socket, receiver);
                Some(RequestKind::Subscribe { socket, from: Ipv4Addr::LOCALHOST.into(), hello, outbox })
            }
            Packet::Up(socket, ClientMessage::Command(command)) => {
                Some(RequestKind::Command(socket, command))
            }
            Packet::Up(socket, ClientMessage::Greet(greeting)) => Some(RequestKind::Greet(socket, greeting)),
            Packet::Up(socket, ClientMessage::Conditional(lines)) => {
                Some(RequestKind::Conditional(socket, lines))
            }
            Packet::Up(..) => None,
            Packet::Close(socket) => {
                self.sockets.remove(&socket)?;
                Some(RequestKind::Unsubscribe(socket))
            }
            Packet::Down(socket, message) => {
                let device = self.devices.iter_mut().find(|device| device.socket == socket)?;
                device.last_heard = self.now;
                if let ServerMessage::Update(Update { conditional: Some(moves), .. }) = &message {
                    let is_own = |line| device.line_ends.contains(line);
                    assert!(moves.lines().iter().all(is_own), "the opponent's lines: {moves:?}");
                }
                device.replica.receive(message, self.now);
                None
            }
        }
    }

    fn step(&mut self) {
        self.now += STEP;
        if self.happens(0.002) {
            crash(&mut self.game_rooms);
            self.started = self.now;
            self.sockets.clear();
        }
        for device in 0..2 {
            self.use_device(device);
        }
        let due: Vec<_> = self.in_flight.extract_if(.., |(due, _)| *due <= self.now).collect();
        let tasks: Vec<_> = due.into_iter().filter_map(|(_, packet)| self.deliver(packet)).collect();
        let id = self.maker.room();
        let time = self.time();
        self.game_rooms
            .serve(tasks.into_iter().map(|kind| ServerRequest { id: id.clone(), kind }).collect(), time);
        self.game_rooms.tick(time);
        let mut packets = vec![];
        for (&socket, receiver) in &mut self.sockets {
            packets
                .extend(std::iter::from_fn(|| receiver.try_recv().ok()).map(|it| Packet::Down(socket, it)));
        }
        for packet in packets {
            self.post(packet);
        }
    }

    fn truth(&mut self) -> Room {
        let time = self.time();
        http_request(&mut self.game_rooms, &self.maker, Hello::new(None, None), None, time).unwrap().0
    }
}

#[test]
fn whatever_the_network_does_both_sides_end_in_the_servers_state() {
    let mut actions = vec![];
    let mut premoves = 0;
    let mut answers = 0;
    for seed in 0..100 {
        let mut simulation = Simulation::new(seed);
        for _ in 0..1_500 {
            simulation.step();
        }
        simulation.is_unreliable = false;
        // Long enough for a clock to run out, so that the end is at rest.
        for _ in 0..600 {
            simulation.step();
        }

        let truth = simulation.truth();
        for (device, seat) in simulation.devices.iter().zip(Seat::BOTH) {
            let replica = &device.replica;
            assert_eq!((replica.room(), replica.seat()), (Some(&truth), Some(seat)), "seed {seed}");
            assert!(replica.is_live() && !replica.has_pending_commands(), "seed {seed}");
            let kept = &simulation.game_rooms.rooms[&simulation.maker.room()].conditional[seat as usize];
            assert_eq!(replica.conditional_lines(), kept.lines(), "seed {seed}");
        }
        // Every move was played where its player meant it, so none was doubled.
        let mut room = Room::new(truth.terms().clone()).unwrap();
        for entry in truth.log() {
            let command = room.command(entry.action.clone());
            room.apply(entry.clone()).unwrap();
            actions.push(entry.action.clone());
            let device = &simulation.devices[entry.seat as usize];
            let is_a_move = matches!(entry.action, RoomAction::Play(mv) if mv != Move::Resign);
            if !is_a_move || device.intended_moves.contains(&command) {
                continue;
            }
            let is_premove = device.premoves.contains(&command);
            let is_answer = device.answers.contains(&(room.round(), moves_of(room.table().game())));
            assert!(is_premove || is_answer, "seed {seed}: {entry:?}");
            premoves += usize::from(!is_answer);
            answers += usize::from(!is_premove);
        }
        let cancelled = truth.tables().filter(|table| table.state().abandoned);
        assert!(cancelled.into_iter().all(|table| table.result().is_none()), "seed {seed}");
    }
    let count = |wanted: RoomAction| actions.iter().filter(|action| **action == wanted).count();
    let counts = [
        RoomAction::GrantTakeBack,
        RoomAction::Again,
        RoomAction::CallTime,
        RoomAction::Play(Move::Resign),
        RoomAction::Cancel,
        RoomAction::GrantCancel,
        RoomAction::DenyCancel,
    ]
    .map(count);
    assert!(actions.len() > 3_000 && counts.iter().all(|&count| count > 5), "{} {counts:?}", actions.len());
    assert!(premoves > 20 && answers > 20, "{premoves} premoves, {answers} conditional moves");
}
