//! Many games at once. An entry holds what a list, the explorer and the insights need of a game, so that
//! none of them reads its file.

mod entry;
mod explorer;
mod insights;
mod stone_order;

pub(crate) use entry::Identity;
pub use entry::IndexEntry;
pub use explorer::{Branch, Explored, explore};
pub use insights::{Insights, Mean, Tally, Trend};
use stone_order::StoneOrder;

#[cfg(test)]
fn read_entry(record: &str) -> IndexEntry {
    let options = crate::NewGame::default().against(crate::Opponent::Human);
    let record = hex_records::read(record.as_bytes(), None).unwrap();
    IndexEntry::of(&crate::LibraryGame::from_record(record, &options).unwrap())
}
