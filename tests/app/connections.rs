//! Servers that cannot be reached, and players who look away.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::Arc;
use std::thread;

use clap::Parser;
use hex_server::{Running, ServerOptions};
use rustls::pki_types::{CertificateDer, PrivatePkcs8KeyDer};
use rustls::{ServerConfig, ServerConnection};

use crate::display::{WINDOWS, assert_fits};
use crate::online::{seated, serve};
use crate::player::{Player, start};

fn invite_on(server: &str) -> Player {
    let mut player = start(&format!("--size 5 --server {server}"));
    player.does("press Online; press Your name; type Ann; press Create the invitation");
    player
}

/// Returns its port.
fn mock_server(answer: impl Fn(TcpStream) + Send + 'static) -> u16 {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    thread::spawn(move || listener.incoming().flatten().for_each(answer));
    port
}

fn http_server(status: &'static str) -> u16 {
    mock_server(move |mut stream| {
        if stream.read(&mut [0; 4096]).is_ok() {
            write!(stream, "HTTP/1.1 {status}\r\ncontent-length: 0\r\n\r\n").ok();
        }
    })
}

/// The certificates are for `localhost`, and signed with their own key.
#[allow(deprecated, reason = "the game uses the cryptography of ring, which is not post-quantum")]
fn tls_server(certificate: &'static [u8]) -> u16 {
    let key = PrivatePkcs8KeyDer::from(include_bytes!("../certificates/key.der").as_slice());
    let builder = ServerConfig::builder().with_no_client_auth();
    let config =
        Arc::new(builder.with_single_cert(vec![CertificateDer::from(certificate)], key.into()).unwrap());
    mock_server(move |mut stream| {
        ServerConnection::new(config.clone()).unwrap().complete_io(&mut stream).ok();
    })
}

#[test]
fn each_cause_of_a_failed_connection_is_named() {
    let self_signed = tls_server(include_bytes!("../certificates/self-signed.der"));
    let expired = tls_server(include_bytes!("../certificates/expired.der"));
    let [missing, down] = ["404 Not Found", "502 Bad Gateway"].map(http_server);
    for (server, words) in [
        // A name with an empty label is refused before any name server is asked.
        ("no..such.invalid".into(), "The name no..such.invalid cannot be found"),
        (format!("https://localhost:{self_signed}"), "is not trusted"),
        (format!("https://localhost:{expired}"), "has expired"),
        (format!("https://localhost:{missing}"), "does not speak HTTPS"),
        (format!("localhost:{missing}"), "lets no game of Hex through"),
        (format!("localhost:{down}"), "does not answer"),
    ] {
        invite_on(&server).comes_to_see(words);
    }
}

#[test]
fn a_full_server_says_so_and_lets_the_player_in_once_there_is_room() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["hex-server", "--port=0", "--connections=1", "--data-dir", folder.path().to_str().unwrap()];
    let server = Running::start(ServerOptions::parse_from(flags)).unwrap();
    let mut first = invite_on(&format!("localhost:{}", server.address().port()));
    first.until(|first| first.control("Copy link") == Some(true));
    let mut second = invite_on(&server.address().to_string());
    second.comes_to_see("is full at the moment");
    drop(first);
    second.until(|second| second.control("Copy link") == Some(true));
}

#[test]
fn a_hidden_window_is_away_and_its_friend_is_offered_notifications_once() {
    let folder = tempfile::tempdir().unwrap();
    let server = serve(&folder, 0);
    let (mut ann, mut bo, _) = seated(&server, "");
    let offer = "Get a notification";
    assert!(!ann.plays("a1").text().contains(offer));
    bo.comes_to(1).does("hide");
    ann.comes_to_see("Away").sees(offer);
    for window in WINDOWS {
        assert_fits(&mut ann, window);
    }
    ann.does("resize 1280 720; press Turn on; save");
    assert!(!ann.text().contains(offer));
    assert!(std::fs::read_to_string(ann.folder().join("settings.ron")).unwrap().contains("notifies: true"));
    bo.does("show");
    ann.until(|ann| !ann.text().contains("Away"));
}
