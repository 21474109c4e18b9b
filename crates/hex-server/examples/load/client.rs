//! A client of the server on loopback. It names its address as a proxy would.

use std::future::poll_fn;
use std::net::{Ipv4Addr, SocketAddr};
use std::pin::Pin;

use futures_lite::StreamExt;
use futures_sink::Sink;
use hex_online::{ClientMessage, Hello, RoomId, SeatClaim, SeatToken, ServerMessage, Update};
use serde::Serialize;
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::net::TcpStream;
use tokio_websockets::{ClientBuilder, Message, WebSocketStream};

pub type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// The maker's and the guest's. Each `kind` of game has numbers of its own.
pub fn tokens(kind: u8, number: u32) -> [SeatToken; 2] {
    [0, 1].map(|seat| SeatToken::new((u128::from(kind) << 64 | u128::from(number) << 1 | seat).to_le_bytes()))
}

#[derive(Clone, Copy)]
pub struct Client {
    pub server: SocketAddr,
    pub address: Ipv4Addr,
}

impl Client {
    async fn connect(self) -> Result<TcpStream> {
        let stream = TcpStream::connect(self.server).await?;
        stream.set_nodelay(true)?;
        Ok(stream)
    }

    /// Sends a request, and leaves its answer unread. With a body it is a POST.
    pub async fn begin(self, path: &str, token: Option<&str>, body: &str) -> Result<TcpStream> {
        let method = if body.is_empty() { "GET" } else { "POST" };
        let token = token.map(|token| format!("authorization: Bearer {token}\r\n")).unwrap_or_default();
        let head = format!("{method} {path} HTTP/1.1\r\nhost: hex\r\nx-forwarded-for: {}", self.address);
        let mut stream = self.connect().await?;
        stream
            .write_all(format!("{head}\r\n{token}content-length: {}\r\n\r\n{body}", body.len()).as_bytes())
            .await?;
        Ok(stream)
    }

    pub async fn request(self, path: &str, token: Option<&str>, body: &str) -> Result<Vec<u8>> {
        let mut stream = BufReader::new(self.begin(path, token, body).await?);
        let (head, answer) = read_message(&mut stream).await?;
        if !head.starts_with("HTTP/1.1 200") {
            return Err(String::from_utf8_lossy(&answer).into());
        }
        Ok(answer)
    }

    pub async fn open(self, path: &str, hello: &impl Serialize) -> Result<Socket> {
        let builder = ClientBuilder::new().uri(&format!("ws://{}{path}", self.server))?;
        let builder = builder.add_header("x-forwarded-for".parse()?, self.address.to_string().parse()?)?;
        let mut socket = Socket(builder.connect_on(self.connect().await?).await?.0);
        socket.send(hello).await?;
        Ok(socket)
    }

    /// Says hello to a room, and leaves its first update unread.
    pub async fn follow(
        self,
        id: &RoomId,
        token: Option<&SeatToken>,
        claim: Option<SeatClaim>,
    ) -> Result<Socket> {
        let hello = ClientMessage::Hello(Hello::new(token.cloned(), claim));
        self.open(&format!("/api/games/{id}/socket"), &hello).await
    }
}

/// The head and the body of a request or an answer.
pub async fn read_message(stream: &mut BufReader<TcpStream>) -> Result<(String, Vec<u8>)> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        if stream.read_line(&mut head).await? == 0 {
            return Err("the connection has ended".into());
        }
    }
    let length = head.lines().find_map(|line| line.strip_prefix("content-length: ")).ok_or("no length")?;
    let mut body = vec![0; length.parse()?];
    stream.read_exact(&mut body).await?;
    Ok((head, body))
}

pub struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub async fn send(&mut self, message: &impl Serialize) -> Result {
        Pin::new(&mut self.0).start_send(Message::text(serde_json::to_string(message)?))?;
        Ok(poll_fn(|cx| Pin::new(&mut self.0).poll_flush(cx)).await?)
    }

    /// The next message that is no ping.
    pub async fn receive(&mut self) -> Result<Message> {
        loop {
            let message = self.0.next().await.ok_or("the socket has closed")??;
            if message.is_text() {
                return Ok(message);
            }
        }
    }

    pub async fn update(&mut self) -> Result<Update> {
        match serde_json::from_slice(self.receive().await?.as_payload())? {
            ServerMessage::Update(update) => Ok(update),
            other => Err(format!("{other:?}").into()),
        }
    }
}
