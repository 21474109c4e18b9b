//! The system's and the libraries' errors, in the player's words.

use std::io::{self, ErrorKind};

use hex_core::MoveError;
use hex_library::Palette;
use hex_online::OnlineError;
use hex_records::{Caveat, MOST_ARROWS, ReadError, ReadFault, WriteError};

use super::text::tr;
use super::words::{color_name, size_name};
use crate::platform::ConnectionFault;

const IS_WEB: bool = cfg!(target_family = "wasm");

pub fn io_cause(error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::QuotaExceeded if IS_WEB => tr!("cause-browser-full"),
        ErrorKind::PermissionDenied if IS_WEB => tr!("cause-browser-forbids"),
        ErrorKind::ConnectionAborted if IS_WEB => tr!("cause-browser-failed"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("cause-disk-full"),
        ErrorKind::ReadOnlyFilesystem => tr!("cause-read-only"),
        ErrorKind::PermissionDenied => tr!("cause-permission"),
        ErrorKind::NotFound => tr!("cause-not-found"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => tr!("cause-not-a-folder"),
        ErrorKind::FileTooLarge => tr!("cause-too-large"),
        _ => error.to_string(),
    }
}

fn move_cause(error: MoveError) -> String {
    match error {
        MoveError::OffBoard(cell, size) => tr!("cause-off-board", cell = cell, size = size),
        MoveError::Occupied(cell) => tr!("cause-occupied", cell = cell),
        MoveError::NoSwap => tr!("cause-no-swap"),
        MoveError::NoPass => tr!("cause-no-pass"),
        MoveError::ThirdPass => tr!("cause-third-pass"),
        MoveError::GameOver => tr!("cause-game-over"),
    }
}

pub fn read_cause(error: &ReadError) -> String {
    let cause = match &error.fault {
        ReadFault::Empty => tr!("cause-empty"),
        ReadFault::TooLong => tr!("cause-input-too-long"),
        ReadFault::TooManyNodes => tr!("cause-too-many-nodes"),
        ReadFault::TooManyValues => tr!("cause-too-many-values"),
        ReadFault::CutShort => tr!("cause-cut-short"),
        ReadFault::Unexpected { expected, found } => {
            let kind = ["move", "cell", "property", "row"].into_iter().find(|kind| expected.contains(kind));
            tr!("cause-unexpected", expected = kind.unwrap_or("color"), found = format!("{found:?}"))
        }
        ReadFault::OtherGame(game) => {
            let (game, code) = game.split_at(game.find('(').unwrap_or(0));
            tr!("cause-other-game", game = game.trim_end(), code = code)
        }
        ReadFault::Size(error) => tr!("cause-size", text = format!("{:?}", error.text())),
        ReadFault::IllegalMove { number, cause } => {
            tr!("cause-illegal-move", number = number, cause = move_cause(*cause))
        }
        ReadFault::IllegalSetup(cause) => tr!("cause-illegal-setup", cause = move_cause(*cause)),
        ReadFault::LittleGolemAddress(id) => tr!("cause-little-golem", id = id),
        ReadFault::LittleGolemPlayer => tr!("cause-little-golem-player"),
        ReadFault::PartOfBoard => tr!("cause-part-of-board"),
        ReadFault::PlayHexAddress => tr!("cause-playhex"),
        ReadFault::OtherAddress(host) => tr!("cause-other-address", host = host),
        ReadFault::NotPlayHex(detail) => tr!("cause-not-playhex", detail = detail),
    };
    match error.place {
        Some(place) => tr!("cause-at", line = place.line, column = place.column, cause = cause),
        None => cause,
    }
}

pub fn caveat_words(caveat: &Caveat, palette: Palette) -> String {
    match caveat {
        Caveat::SizeAssumed(size) => tr!("notice-size-assumed", size = size_name(*size)),
        Caveat::MoverAssumed(color) => tr!("caveat-mover", color = color_name(*color, palette)),
        Caveat::ResultOverruled => tr!("caveat-result"),
        Caveat::Misnumbered { place, written } => {
            tr!("caveat-misnumbered", place = place, written = written.to_string())
        }
        Caveat::PassedOver(text) => tr!("caveat-passed-over", text = text.replace(char::is_control, " ")),
        Caveat::TooManyArrows => tr!("caveat-arrows", most = MOST_ARROWS),
    }
}

pub fn write_cause(error: WriteError) -> String {
    match error {
        WriteError::Setup => tr!("cause-setup"),
        WriteError::OutOfTurn(number) => tr!("cause-out-of-turn", number = number),
        WriteError::Illegal(number) => tr!("cause-illegal", number = number),
        WriteError::TooLargeForPage => tr!("cause-too-large-for-page"),
        WriteError::Font => error.to_string(),
    }
}

pub fn online_cause(error: &OnlineError) -> String {
    match error {
        OnlineError::NoSuchGame => tr!("online-cause-gone"),
        OnlineError::Protocol(_) => tr!("online-cause-version"),
        OnlineError::Stale(_) | OnlineError::NotOnTurn | OnlineError::NotNow => tr!("online-cause-stale"),
        OnlineError::GameOver => tr!("online-cause-over"),
        OnlineError::TooManyLines => tr!("lines-too-many"),
        OnlineError::TooManyGames(_) => tr!("online-cause-games"),
        OnlineError::TooSlow | OnlineError::TooFast(_) | OnlineError::TooManyConnections(_) => {
            tr!("online-cause-busy")
        }
        OnlineError::NotStored(_) => tr!("online-cause-disk"),
        OnlineError::DatabaseFull => tr!("online-cause-no-space"),
        OnlineError::Damaged => tr!("online-cause-damaged"),
        other => tr!("online-cause-other", cause = other.to_string()),
    }
}

/// One sentence, which does not say that the socket goes on trying.
pub fn connection_cause(fault: ConnectionFault, host: &str) -> String {
    match fault {
        ConnectionFault::Cut => tr!("connection-cut"),
        ConnectionFault::Offline => tr!("connection-offline"),
        ConnectionFault::UnknownName => tr!("connection-unknown-name", host = host),
        ConnectionFault::NoAnswer => tr!("connection-no-answer", host = host),
        ConnectionFault::ExpiredCertificate => tr!("connection-certificate-expired", host = host),
        ConnectionFault::CertificateForAnotherName => tr!("connection-certificate-name", host = host),
        ConnectionFault::UntrustedCertificate => tr!("connection-certificate-untrusted", host = host),
        ConnectionFault::NoHttps => tr!("connection-no-https", host = host),
        ConnectionFault::NeedsHttps => tr!("connection-needs-https", host = host),
        ConnectionFault::Full => tr!("connection-full", host = host),
        ConnectionFault::NotAServer => tr!("connection-not-a-server", host = host),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn in_english_each_cause_reads_as_the_library_words_it() {
        let inputs = [
            "",
            "(;GM[11];B[a1]",
            "a1 oops",
            "(;GM[11];B[zz9])",
            "(;GM[11]PL[x])",
            "(;GM[11] ??)",
            "(;GM[1])",
            "(;GM[99])",
            "(;GM[11]SZ[20])",
            "a1 a1",
            "#5,f1",
            "a1 a2 swap",
            "(;GM[11]AB[a1]AW[a1])",
            "littlegolem.net/game?gid=12",
            "littlegolem.net/web/players/12",
            r#"<hexboard edges="bottom" />"#,
            "a b\n1 . R",
            "https://playhex.org/games/1",
            "https://example.org/games/1",
            r#"{"boardsize": "wide"}"#,
        ];
        for input in inputs {
            let error = hex_records::read(input.as_bytes(), None).unwrap_err();
            assert_eq!(read_cause(&error), error.to_string());
        }
        for error in
            [WriteError::Setup, WriteError::OutOfTurn(3), WriteError::Illegal(4), WriteError::TooLargeForPage]
        {
            assert_eq!(write_cause(error), error.to_string());
        }
    }
}
