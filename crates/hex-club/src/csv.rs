//! A tournament's results as a table for a spreadsheet.

use hex_online::club::{MemberId, Outcome, Round, Standing};
use hex_table::Seat;

use crate::{Club, Tournament};

/// Without it, Excel reads UTF-8 in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

impl Club {
    /// One row for each player, the leader first, with their opponent and result in each round.
    pub fn results_csv(&self, tournament: &Tournament) -> String {
        let name = |member| as_text(self.name_of(member).unwrap_or("Former member"));
        let mut header =
            ["Place", "Name", "Points", "Buchholz", "Sonneborn-Berger"].map(String::from).to_vec();
        for number in 1..=tournament.rounds.len() {
            header.extend([format!("Opponent {number}"), format!("Result {number}")]);
        }
        let mut rows = vec![header];
        for Standing { place, member, points, buchholz, sonneborn_berger, .. } in tournament.standings() {
            let mut row = vec![place.to_string(), name(member)];
            row.extend([points, buchholz, sonneborn_berger].map(|number| number.to_string()));
            for round in &tournament.rounds {
                let (opponent, result) = result_in(round, member);
                row.extend([opponent.map(name).unwrap_or_default(), result.into()]);
            }
            rows.push(row);
        }
        let mut writer = csv::Writer::from_writer(BYTE_ORDER_MARK.as_bytes().to_vec());
        for row in rows {
            writer.write_record(row).expect("rows of one length, written to memory");
        }
        String::from_utf8(writer.into_inner().expect("written to memory")).expect("made of strings")
    }
}

fn result_in(round: &Round, member: MemberId) -> (Option<MemberId>, &'static str) {
    let Some(pairing) = round.pairings.iter().find(|pairing| pairing.players.contains(&member)) else {
        return (None, if round.byes.contains(&member) { "bye" } else { "" });
    };
    let seat = if pairing.players[0] == member { Seat::One } else { Seat::Two };
    let result = match pairing.outcome {
        Some(Outcome::Won(winner)) if winner == seat => "won",
        Some(Outcome::Won(_)) => "lost",
        Some(Outcome::Forfeit(winner)) if winner == seat => "won by forfeit",
        Some(Outcome::Forfeit(_)) => "forfeited",
        Some(Outcome::Void) => "no result",
        None => "playing",
    };
    (Some(pairing.players[seat.other() as usize]), result)
}

/// Puts an apostrophe before whatever a spreadsheet might read as a formula, a number, a date or a truth value.
fn as_text(name: &str) -> String {
    let is_plain = |part: &str| part.trim_start().chars().next().is_none_or(char::is_alphabetic);
    let is_truth = ["true", "false"].iter().any(|word| name.eq_ignore_ascii_case(word));
    // Where the semicolon is the separator, what follows one begins a cell.
    let parts = name.split(';').map(|part| if is_plain(part) { part.into() } else { format!("'{part}") });
    let text = parts.collect::<Vec<String>>().join(";");
    let is_value = is_truth || name.contains(|letter: char| letter.is_ascii_digit());
    if is_value && !text.starts_with('\'') { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::as_text;

    #[test]
    fn a_name_stays_text() {
        for name in ["Zoë", "山田", "A, \"B\""] {
            assert_eq!(as_text(name), name);
        }
        for name in ["=1+1", "+x", "-x", "@SUM(A:A)", "007", "May 5", "TRUE", "＝1"] {
            assert_eq!(as_text(name), format!("'{name}"));
        }
        assert_eq!(as_text("a;=NOW()"), "a;'=NOW()");
    }
}
