//! The real binary on loopback, and the clients that the tests use on it.

use std::future::poll_fn;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::pin::Pin;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use futures_lite::StreamExt;
use futures_sink::Sink;
use hex_online::{ClientMessage, Hello, SeatClaim, SeatToken, ServerMessage, Update};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::io::AsyncWriteExt;
use tokio::net::TcpStream;
use tokio_websockets::{ClientBuilder, CloseCode, MaybeTlsStream, Message, WebSocketStream};

pub const BINARY: &str = env!("CARGO_BIN_EXE_hex-server");

pub struct TestServer {
    pub process: Child,
    pub address: String,
    pub folder: Option<TempDir>,
    agent: ureq::Agent,
}

pub struct TestGame {
    pub id: String,
    pub tokens: [String; 2],
}

pub struct HttpReply {
    pub status: u16,
    pub headers: ureq::http::HeaderMap,
    pub text: String,
}

impl HttpReply {
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap_or_else(|_| panic!("{}: {}", self.status, self.text))
    }

    pub fn field(&self, name: &str) -> String {
        self.json()[name].as_str().unwrap_or_else(|| panic!("no {name} in {}", self.text)).into()
    }

    #[track_caller]
    pub fn is_refused(&self, status: u16, cause: &str) {
        assert_eq!((self.status, self.field("cause").as_str()), (status, cause), "{}", self.text);
        assert!(!self.field("error").is_empty());
    }
}

impl TestServer {
    pub fn start(flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut server = Self::start_in(folder.path(), flags);
        server.folder = Some(folder);
        server
    }

    pub fn start_in(folder: &Path, flags: &str) -> Self {
        Self::run(Command::new(BINARY), folder, flags)
    }

    pub fn run(mut command: Command, folder: &Path, flags: &str) -> Self {
        command.args(["--port", "0", "--data-dir"]).arg(folder).args(flags.split_whitespace());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address = line.strip_prefix("Hex is served at http://").unwrap().to_owned();
        let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        Self { process, address, folder: None, agent }
    }

    /// Ends the server, and returns what it has logged.
    pub fn log(mut self) -> String {
        self.process.kill().unwrap();
        std::io::read_to_string(self.process.stderr.take().unwrap()).unwrap()
    }

    pub fn send(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&str>,
    ) -> Result<HttpReply, ureq::Error> {
        let request = ureq::http::Request::builder().uri(format!("http://{}{path}", self.address));
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let mut response = match body {
            Some(body) => self.agent.run(request.method("POST").body(body)?)?,
            None => self.agent.run(request.body(())?)?,
        };
        let text = response.body_mut().read_to_string()?;
        Ok(HttpReply { status: response.status().as_u16(), headers: response.headers().clone(), text })
    }

    pub fn get(&self, path: &str) -> HttpReply {
        self.send(path, &[], None).unwrap()
    }

    pub fn post(&self, path: &str, body: Value) -> HttpReply {
        self.send(path, &[], Some(&body.to_string())).unwrap()
    }

    pub fn game(&self, terms: Value) -> TestGame {
        let made = self.post("/api/games", terms);
        let joined = self.post(&format!("/api/games/{}/join", made.field("id")), json!({"name": "Guest"}));
        TestGame { id: made.field("id"), tokens: [made.field("token"), joined.field("token")] }
    }

    pub fn try_move(&self, id: &str, token: &str, ply: usize, mv: &str) -> Result<HttpReply, ureq::Error> {
        let path = format!("/api/games/{id}/moves");
        let body = json!({"ply": ply, "move": mv}).to_string();
        self.send(&path, &[("authorization", &format!("Bearer {token}"))], Some(&body))
    }

    /// The seats take turns, the maker first.
    pub fn play(&self, game: &TestGame, ply: usize, mv: &str) -> HttpReply {
        self.try_move(&game.id, &game.tokens[ply % 2], ply, mv).unwrap()
    }

    pub fn state(&self, game: &TestGame) -> Value {
        self.get(&format!("/api/games/{}", game.id)).json()
    }

    pub async fn connect(&self, id: &str) -> TestSocket {
        self.connect_to(&format!("/api/games/{id}/socket")).await
    }

    pub async fn connect_to(&self, path: &str) -> TestSocket {
        let address = format!("ws://{}{path}", self.address);
        TestSocket(ClientBuilder::new().uri(&address).unwrap().connect().await.unwrap().0)
    }

    pub async fn follow(&self, id: &str, held: Option<&str>, claim: Option<SeatClaim>) -> TestSocket {
        let mut socket = self.connect(id).await;
        socket.send(ClientMessage::Hello(Hello::new(held.map(token), claim))).await;
        socket
    }
}

impl Drop for TestServer {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// What a server says when it does not start.
pub fn failure(folder: &Path) -> String {
    let output = Command::new(BINARY).args(["--port", "0", "--data-dir"]).arg(folder).output().unwrap();
    assert!(!output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

pub fn token(text: &str) -> SeatToken {
    text.to_owned().try_into().unwrap()
}

pub struct TestSocket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl TestSocket {
    pub async fn send_text(&mut self, text: String) {
        Pin::new(&mut self.0).start_send(Message::text(text)).unwrap();
        poll_fn(|cx| Pin::new(&mut self.0).poll_flush(cx)).await.unwrap();
    }

    pub async fn send(&mut self, message: impl serde::Serialize) {
        self.send_text(serde_json::to_string(&message).unwrap()).await;
    }

    /// The next message, as it came.
    pub async fn text(&mut self) -> String {
        loop {
            let next = tokio::time::timeout(Duration::from_secs(60), self.0.next()).await;
            if let Some(text) = next.unwrap().expect("the socket has closed").unwrap().as_text() {
                return text.into();
            }
        }
    }

    /// Writes to the connection itself, with no framing.
    pub async fn send_bytes(&mut self, bytes: &[u8]) {
        self.0.get_mut().write_all(bytes).await.unwrap();
    }

    pub async fn close_code(&mut self) -> CloseCode {
        self.0.next().await.unwrap().unwrap().as_close().unwrap().0
    }

    pub async fn message(&mut self) -> ServerMessage {
        serde_json::from_str(&self.text().await).unwrap()
    }

    pub async fn update_with(&mut self, is_wanted: impl Fn(&Update) -> bool) -> Update {
        for _ in 0..12 {
            match self.message().await {
                ServerMessage::Update(update) if is_wanted(&update) => return update,
                ServerMessage::Update(_) => {}
                other => panic!("{other:?}"),
            }
        }
        panic!("the update never came");
    }

    /// The next message that is no update.
    pub async fn answer(&mut self) -> ServerMessage {
        for _ in 0..12 {
            match self.message().await {
                ServerMessage::Update(_) => {}
                other => return other,
            }
        }
        panic!("no answer came");
    }
}
