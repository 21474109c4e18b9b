//! Having a room read into memory before it is asked for, at a pace that its length decides.

use std::sync::Arc;
use std::time::Duration;

use hex_online::RoomId;
use tokio::sync::oneshot;

use super::{Api, Peer};
use crate::game_rooms::{LONG_LOG, LoadProgress, RequestKind, ServerRequest};

/// After each step, an address waits this many times as long as the step took.
pub const REST_FACTOR: u32 = 9;
/// After a long log has been copied and sent, it waits this long for each entry.
const REST_PER_ENTRY: Duration = Duration::from_micros(3);

impl Api {
    /// Every request that may be the first for its room waits for this.
    pub async fn load_room(self: &Arc<Self>, peer: &Peer, id: &RoomId) {
        let first = self.load_step(id, false).await;
        if first.has_more || first.entries > LONG_LOG {
            // A task of its own, so that a client that hangs up is charged all the same.
            tokio::spawn(self.clone().load_long_room(peer.clone(), id.clone())).await.ok();
        }
    }

    async fn load_long_room(self: Arc<Self>, peer: Peer, id: RoomId) {
        // An address reads one room at a time, so the half-read ones cannot pile up.
        let mut schedule = peer.paces.long_rooms.lock().await;
        loop {
            schedule.wait().await;
            let progress = self.load_step(&id, true).await;
            schedule.put_off(progress.took * REST_FACTOR);
            if !progress.has_more {
                schedule.put_off(REST_PER_ENTRY * progress.entries as u32);
                return;
            }
        }
    }

    async fn load_step(&self, id: &RoomId, continues: bool) -> LoadProgress {
        let (answer, answered) = oneshot::channel();
        self.requests
            .send(ServerRequest { id: id.clone(), kind: RequestKind::Load { continues, answer } }.into())
            .ok();
        answered.await.unwrap_or_default()
    }
}
