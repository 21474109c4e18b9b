//! Games over HTTP.

use hex_core::Tree;
use serde_json::json;

use crate::clients::TestServer;

#[test]
fn a_game_is_played_and_a_repeated_move_changes_nothing() {
    let server = TestServer::start("");
    let name = "<b>]\\;B[a1]'); --";
    let game = server.game(json!({"size": 5, "name": name}));
    server.post(&format!("/api/games/{}/join", game.id), json!({})).is_refused(409, "seat_taken");
    for (ply, mv) in [(0, "c3"), (0, "c3"), (1, "swap"), (0, "c3"), (1, "swap-sides"), (2, "b4")] {
        assert_eq!(server.play(&game, ply, mv).status, 200, "{mv}");
    }
    server.play(&game, 0, "a1").is_refused(409, "stale");
    server.play(&game, 5, "a1").is_refused(409, "stale");
    server.try_move(&game.id, &game.tokens[0], 3, "a1").unwrap().is_refused(409, "not_on_turn");
    for illegal in ["c3", "f1", "pass", "swap-sides", "forfeit"] {
        server.play(&game, 3, illegal).is_refused(422, "illegal");
    }
    server.play(&game, 3, "castle").is_refused(400, "malformed");
    assert_eq!(server.try_move(&game.id, &game.tokens[0], 3, "resign").unwrap().json()["winner"], 2);
    server.play(&game, 4, "a1").is_refused(409, "game_over");

    let sgf = server.get(&format!("/api/games/{}/sgf", game.id)).text;
    assert!(sgf.contains(";B[c3];W[swap-sides];W[b4];W[resign]"), "{sgf}");
    let root = &hex_records::read(sgf.as_bytes(), None).unwrap().tree[Tree::ROOT];
    assert_eq!([root.property("PB"), root.property("PW")], [Some("Guest"), Some(name)]);
}

#[test]
fn the_maker_chooses_the_terms_and_bad_ones_are_named() {
    let server = TestServer::start("");
    let game = server.game(json!({"size": 7, "rules": "arena", "first": "opponent", "clock": "5+3"}));
    assert_eq!(
        (&server.state(&game)["turn"], &server.state(&game)["seats"][0]["seconds"]),
        (&json!(2), &json!(300.0))
    );
    assert_eq!(server.try_move(&game.id, &game.tokens[1], 0, "pass").unwrap().status, 200);
    for (terms, named) in [
        (json!({}), "size"),
        (json!([7]), "map"),
        (json!({"size": 4}), "5 to 19"),
        (json!({"size": 263}), "5 to 19"),
        (json!({"size": 7, "rules": "go"}), "classic"),
        (json!({"size": 7, "clock": "soon"}), "MINUTES+SECONDS"),
        (json!({"size": 7, "clock": {"minutes": 0, "increment": 1}}), "one minute"),
        (json!({"size": 7, "clock": "15d"}), "14 days"),
        (json!({"size": 7, "clock": {"days_per_move": 15}}), "1 to 14"),
        (json!({"size": 7, "clock": {"minutes": 5, "days": 1}}), "`minutes` or `days`"),
        (json!({"size": 7, "best_of": 2}), "best of"),
        (json!({"size": 7, "name": "x".repeat(41)}), "40 characters"),
        (json!({"size": 7, "name": "two\nlines"}), "one line"),
    ] {
        let reply = server.post("/api/games", terms);
        reply.is_refused(400, "malformed");
        assert!(reply.field("error").contains(named), "{}", reply.text);
    }
    server.get("/api/games/7/sgf").is_refused(404, "no_such_game");
    server.get(&format!("/api/games/{}/sgf", "0".repeat(32))).is_refused(404, "no_such_game");
    server.get("/api/players").is_refused(404, "no_such_route");
    server.get("/api/games").is_refused(405, "no_such_route");
}

#[test]
fn a_game_is_cancelled_alone_at_first_and_later_by_agreement() {
    let server = TestServer::start("");
    let [early, late] = [(); 2].map(|()| server.game(json!({"size": 5, "clock": "7d+1d"})));
    let cancel = |id: &str, token: &str, body: serde_json::Value| {
        let bearer = format!("Bearer {token}");
        server
            .send(&format!("/api/games/{id}/cancel"), &[("authorization", &bearer)], Some(&body.to_string()))
            .unwrap()
    };
    server.post(&format!("/api/games/{}/cancel", early.id), json!({"ply": 0})).is_refused(401, "no_token");
    cancel(&early.id, &late.tokens[0], json!({"ply": 0})).is_refused(403, "wrong_token");
    for _ in 0..2 {
        let state = cancel(&early.id, &early.tokens[1], json!({"ply": 0})).json();
        assert!(
            state["cancelled"] == true && state["turn"].is_null() && state["winner"].is_null(),
            "{state}"
        );
    }
    server.play(&early, 0, "a1").is_refused(409, "game_over");
    assert!(server.get(&format!("/api/games/{}/sgf", early.id)).text.contains("RE[Void]"));

    for (ply, mv) in ["a1", "b1", "a2"].into_iter().enumerate() {
        server.play(&late, ply, mv);
    }
    cancel(&late.id, &late.tokens[0], json!({"ply": 3})).is_refused(409, "not_now");
    let asked = cancel(&late.id, &late.tokens[0], json!({"ply": 3, "step": "ask"})).json();
    assert_eq!((&asked["cancelled"], &asked["asks_to_cancel"]), (&json!(false), &json!(1)));
    assert_eq!(
        cancel(&late.id, &late.tokens[1], json!({"ply": 3, "step": "grant"})).json()["cancelled"],
        true
    );
}

#[test]
fn a_wrong_a_reused_or_a_missing_token_is_refused_on_every_route() {
    let server = TestServer::start("");
    let [game, other] = [(); 2].map(|()| server.game(json!({"size": 5})));
    let open = server.post("/api/games", json!({"size": 5})).field("id");
    let moves = (format!("/api/games/{}/moves", game.id), Some(r#"{"ply": 0, "move": "a1"}"#));
    let routes = [
        moves.clone(),
        (format!("/api/games/{open}/join"), Some("{}")),
        (format!("/api/games/{}/sgf", game.id), None),
        (format!("/api/games/{}", game.id), None),
    ];
    for (path, body) in &routes {
        for wrong in [&"0".repeat(32), &other.tokens[0], &game.id, &game.tokens[0][1..]] {
            let header = ("authorization", &*format!("Bearer {wrong}"));
            server.send(path, &[header], *body).unwrap().is_refused(403, "wrong_token");
        }
        server.send(path, &[("authorization", "Bearer")], *body).unwrap().is_refused(401, "no_token");
    }
    server.send(&moves.0, &[], moves.1).unwrap().is_refused(401, "no_token");
    assert_eq!(server.state(&game)["ply"], 0);
    assert_eq!(server.post(&routes[1].0, json!({})).status, 200);
}
