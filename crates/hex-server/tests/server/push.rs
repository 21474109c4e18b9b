//! Web Push, with a mock of a push service that decrypts what it is sent.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc;
use std::time::Duration;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hex_online::{
    ClientMessage, Greeting, OnlineError, PushKeys, PushSubscription, PushTexts, ServerMessage,
};
use p256::SecretKey;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use serde_json::{Value, json};

use crate::clients::{TestGame, TestServer};

const AUTH: [u8; 16] = [3; 16];

fn browser_key() -> SecretKey {
    SecretKey::from_slice(&[5; 32]).unwrap()
}

struct Post {
    /// In its lines.
    head: Vec<String>,
    body: Vec<u8>,
}

impl Post {
    fn read(mut stream: impl BufRead) -> Self {
        let head = (&mut stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty()).collect();
        let mut post = Self { head, body: vec![] };
        let length = post.header("content-length").map_or(0, |length| length.parse().unwrap());
        stream.take(length).read_to_end(&mut post.body).unwrap();
        post
    }

    fn path(&self) -> &str {
        self.head[0].split(' ').nth(1).unwrap()
    }

    fn header(&self, name: &str) -> Option<&str> {
        self.head.iter().find_map(|line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    fn message(&self) -> Value {
        let text = web_push_native::decrypt(self.body.clone(), &browser_key(), &AUTH.into()).unwrap();
        serde_json::from_slice(&text).unwrap()
    }

    /// Checks the signature against the server's key.
    fn claims(&self, key: &str) -> Value {
        let token = self.header("authorization").unwrap().strip_prefix("vapid t=").unwrap();
        let (signed, signature) =
            token.strip_suffix(&format!(", k={key}")).unwrap().rsplit_once('.').unwrap();
        let key = VerifyingKey::from_sec1_bytes(&BASE64.decode(key).unwrap()).unwrap();
        key.verify(signed.as_bytes(), &Signature::from_slice(&BASE64.decode(signature).unwrap()).unwrap())
            .unwrap();
        serde_json::from_slice(&BASE64.decode(signed.split_once('.').unwrap().1).unwrap()).unwrap()
    }
}

/// It answers a post to `/STATUS` with that status, and one to `/never` not at all.
struct MockService {
    origin: String,
    posts: mpsc::Receiver<Post>,
}

impl MockService {
    fn start() -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        let (sender, posts) = mpsc::channel();
        std::thread::spawn(move || {
            let mut unanswered = vec![];
            for mut stream in listener.incoming().flatten() {
                let post = Post::read(BufReader::new(&stream));
                match &post.path()[1..] {
                    "never" => unanswered.push(stream),
                    status => write!(
                        stream,
                        "HTTP/1.1 {status} Mock\r\nlocation: /299\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
                    )
                    .unwrap(),
                }
                sender.send(post).ok();
            }
        });
        Self { origin, posts }
    }

    fn flag(&self) -> String {
        format!("--push-service {}", self.origin)
    }

    fn subscription(&self, path: &str) -> PushSubscription {
        let p256dh = BASE64.encode(browser_key().public_key().to_sec1_bytes());
        PushSubscription {
            endpoint: format!("{}{path}", self.origin),
            keys: PushKeys { p256dh, auth: BASE64.encode(AUTH) },
            texts: PushTexts {
                your_move: "Twój ruch".into(),
                asked: "Pytanie".into(),
                ended: "Koniec".into(),
            },
        }
    }

    fn next(&self) -> Post {
        self.posts.recv_timeout(Duration::from_secs(60)).unwrap()
    }
}

/// Subscribes the guest, who then leaves. Gives the server's key.
async fn subscribe(
    server: &TestServer,
    game: &TestGame,
    given: PushSubscription,
) -> Result<String, OnlineError> {
    let mut socket = server.follow(&game.id, Some(&game.tokens[1]), None).await;
    let key = socket.update_with(|_| true).await.push_key.unwrap();
    // The greeting comes back once the others have been handled.
    for message in
        [ClientMessage::Push(Some(given)), ClientMessage::Away, ClientMessage::Greet(Greeting::Hello)]
    {
        socket.send(message).await;
    }
    match socket.answer().await {
        ServerMessage::Refused(cause) => Err(cause),
        _ => Ok(key),
    }
}

#[tokio::test]
async fn a_move_reaches_an_absent_player_encrypted_and_signed_with_a_key_that_outlasts_a_restart() {
    let service = MockService::start();
    let folder = tempfile::tempdir().unwrap();
    let server = TestServer::start_in(folder.path(), &service.flag());
    let game = server.game(json!({"size": 5, "name": "Maker", "clock": "3d"}));
    let key = subscribe(&server, &game, service.subscription("/201")).await.unwrap();
    drop(server);

    let server = TestServer::start_in(folder.path(), &service.flag());
    server.play(&game, 0, "a1");
    let post = service.next();
    assert_eq!(post.message(), json!({"game": game.id, "name": "Maker", "text": "Twój ruch"}));
    assert_eq!([post.header("content-encoding"), post.header("ttl")], [Some("aes128gcm"), Some("1209600")]);
    assert!(!post.head.concat().contains(&game.id));
    let claims = post.claims(&key);
    assert_eq!(claims["aud"], service.origin);
    let lasts = claims["exp"].as_i64().unwrap() - jiff::Timestamp::now().as_second();
    assert!((3_600..24 * 3_600).contains(&lasts), "{lasts}");
}

#[tokio::test]
async fn a_gone_subscription_is_dropped_a_redirect_is_not_followed_and_silence_holds_up_nothing() {
    let service = MockService::start();
    let server = TestServer::start(&service.flag());
    for path in ["/never", "/303", "/410"] {
        let game = server.game(json!({"size": 5}));
        subscribe(&server, &game, service.subscription(path)).await.unwrap();
        server.play(&game, 0, "a1");
        assert_eq!(service.next().path(), path);
    }
    let database =
        rusqlite::Connection::open(server.folder.as_ref().unwrap().path().join("hex.sqlite")).unwrap();
    let count =
        || database.query_row("SELECT count(*) FROM push_subscriptions", [], |row| row.get::<_, u32>(0));
    for _ in 0..600 {
        if count() == Ok(3) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    }
    assert_eq!(count(), Ok(2));
    assert!(service.posts.try_recv().is_err());
}

#[tokio::test]
async fn a_subscription_that_cannot_be_used_is_refused_with_its_cause() {
    let [named, unnamed] = [(); 2].map(|()| MockService::start());
    let server = TestServer::start(&named.flag());
    let changed = |change: fn(&mut PushSubscription)| {
        let mut subscription = named.subscription("/201");
        change(&mut subscription);
        subscription
    };
    for (subscription, cause) in [
        (unnamed.subscription("/201"), "push services that it knows"),
        (changed(|it| it.keys.p256dh = "AAAA".into()), "p256dh"),
        (changed(|it| it.keys.auth.push_str("AAAA")), "auth"),
        (changed(|it| it.texts.ended = "x".repeat(201)), "200 characters"),
    ] {
        let game = server.game(json!({"size": 5}));
        let refusal = subscribe(&server, &game, subscription).await.unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
}
