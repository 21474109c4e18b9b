//! What one client may take.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::clients::TestServer;

/// Sends the start of a request, and reads to the end of the connection.
pub fn answer_to(server: &TestServer, request: &str) -> String {
    let mut stream = TcpStream::connect(&server.address).unwrap();
    let mut answer = String::new();
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut answer).unwrap();
    answer
}

#[test]
fn a_body_that_is_too_large_is_refused_before_it_is_sent() {
    let head = "POST /api/games HTTP/1.1\r\nhost: hex\r\ncontent-length: 1000000000\r\n\r\n";
    let answer = answer_to(&TestServer::start(""), head);
    assert!(answer.starts_with("HTTP/1.1 413") && answer.contains("at most 4096 bytes"), "{answer}");
}

#[test]
fn an_address_has_so_many_games_and_only_a_proxy_may_say_which_it_is() {
    for (flags, is_believed) in [("", false), ("--behind-proxy", true)] {
        let server = TestServer::start(&format!("--games-per-address 2 {flags}"));
        let create = |from| server.send("/api/games", &[("x-forwarded-for", from)], Some(r#"{"size": 5}"#));
        assert_eq!(["2001:db8::1", "2001:db8::2"].map(|from| create(from).unwrap().status), [200; 2]);
        create("192.0.2.1, 2001:db8::3").unwrap().is_refused(429, "too_many_games");
        assert_eq!(create("192.0.2.1").unwrap().status == 200, is_believed);
    }
}

#[test]
fn a_flood_of_requests_is_refused() {
    let server = TestServer::start("--requests-per-second 1");
    let refusal = (0..1000).map(|_| server.get("/health")).enumerate().find(|(_, reply)| reply.status != 200);
    let (served, reply) = refusal.unwrap();
    reply.is_refused(429, "too_fast");
    assert!(served >= 5);
}

#[test]
fn a_connection_past_either_limit_is_told_so() {
    for flag in ["--connections", "--connections-per-address"] {
        let server = TestServer::start(&format!("{flag} 3"));
        let _held = [(); 3].map(|()| TcpStream::connect(&server.address).unwrap());
        server.get("/health").is_refused(429, "too_many_connections");
    }
}

#[test]
fn slow_and_silent_clients_hold_up_nobody_and_are_let_go() {
    let server = TestServer::start("");
    let starts = ["", "GET /hea", "POST /api/games HTTP/1.1\r\nhost: hex\r\ncontent-length: 50\r\n\r\n{"];
    let open = |start: &&str| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        stream.write_all(start.as_bytes()).map(|()| stream).unwrap()
    };
    let slow: Vec<_> = starts.iter().cycle().take(60).map(open).collect();
    assert_eq!(server.play(&server.game(json!({"size": 5})), 0, "a1").status, 200);
    let answers = slow.into_iter().map(|stream| std::io::read_to_string(stream).unwrap());
    assert_eq!(answers.filter(|answer| answer.contains("too_slow")).count(), 20);
}

#[test]
fn a_proxy_may_write_a_port_after_the_address() {
    let server = TestServer::start("--games-per-address 1 --behind-proxy");
    let create =
        |from| server.send("/api/games", &[("x-forwarded-for", from)], Some(r#"{"size": 5}"#)).unwrap();
    for [first, again] in [
        ["unknown", "127.0.0.1"],
        ["192.0.2.1:4711", "192.0.2.1"],
        ["[2001:db8:1::1]:4711", "2001:db8:1::2"],
        ["[2001:db8:2::1]", "192.0.2.9, [2001:db8:2::1]:80"],
    ] {
        assert_eq!([first, again].map(|from| create(from).status), [200, 429], "{first}");
    }
}

#[test]
fn a_proxy_that_the_server_was_not_told_of_is_logged_once() {
    for (flags, header, lines) in
        [("", "x-forwarded-for", 1), ("", "x-other", 0), ("--behind-proxy", "x-forwarded-for", 0)]
    {
        let server = TestServer::start(flags);
        for _ in 0..3 {
            server.send("/health", &[(header, "192.0.2.1")], None).unwrap();
        }
        assert_eq!(server.log().matches("--behind-proxy").count(), lines);
    }
}
