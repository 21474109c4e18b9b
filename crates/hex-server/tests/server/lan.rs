//! `--lan`, from an unpacked archive. The only browser on the server's `PATH` is a script that notes the address.

use std::fs;
use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use futures_lite::StreamExt;
use hex_online::{NetworkAddress, ServerAddress};
use qrcodegen::{QrCode, QrCodeEcc};
use tempfile::TempDir;
use tokio_websockets::ClientBuilder;

use crate::clients::{BINARY, TestServer};

/// It is only ever printed.
const ADDRESS: &str = "192.0.2.20:8080";

struct Archive(TempDir);

struct Started {
    process: Child,
    output: String,
    port: u16,
}

impl Archive {
    fn unpack() -> Self {
        let archive = Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        fs::hard_link(BINARY, archive.path("hex-server")).unwrap();
        fs::create_dir(archive.path("site")).unwrap();
        fs::write(archive.path("site/index.html"), "the site").unwrap();
        archive
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn command(&self, flags: &str) -> Command {
        let mut command = Command::new(self.path("hex-server"));
        command.env_clear().env("PATH", self.0.path()).env("HOME", self.0.path()).current_dir("/");
        command.arg("--lan").args(flags.split_whitespace());
        command
    }

    /// Reads the output up to the line that begins with `last`.
    fn start(&self, flags: &str, last: &str) -> Started {
        let mut process = self.command(flags).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = String::new();
        let mut lines = BufReader::new(process.stdout.take().unwrap());
        while !output.lines().any(|line| line.starts_with(last)) {
            assert_ne!(lines.read_line(&mut output).unwrap(), 0, "{output}");
        }
        let port =
            output.split("http://localhost:").nth(1).unwrap().split('/').next().unwrap().parse().unwrap();
        Started { process, output, port }
    }

    fn start_without_browser(&self, flags: &str) -> Started {
        self.start(flags, "No browser could be opened")
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

async fn told_address(server: &str) -> Option<ServerAddress> {
    let route = server.parse::<ServerAddress>().unwrap().address_socket();
    let (mut socket, _) = ClientBuilder::new().uri(&route).unwrap().connect().await.unwrap();
    let message = socket.next().await.unwrap().unwrap();
    serde_json::from_str::<NetworkAddress>(message.as_text().unwrap()).unwrap().address
}

#[tokio::test]
async fn one_flag_finds_the_site_and_a_folder_and_opens_the_browser() {
    let archive = Archive::unpack();
    let browser = archive.path("xdg-open");
    fs::write(&browser, "#!/bin/sh\necho \"$1\" > \"$HOME/opened\"\n").unwrap();
    fs::set_permissions(&browser, fs::Permissions::from_mode(0o755)).unwrap();
    let server = archive.start("--port 0", "Leave this window open");
    let own = format!("127.0.0.1:{}", server.port);

    let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
    assert_eq!(
        agent.get(format!("http://{own}/")).call().unwrap().body_mut().read_to_string().unwrap(),
        "the site"
    );
    assert!(archive.path(".local/share/hex-server/hex.sqlite").exists());
    match told_address(&own).await {
        Some(address) => {
            assert!(!address.is_loopback() && address.host().ends_with(&format!(":{}", server.port)));
            assert!(server.output.starts_with(&format!("Hex is served at {address}\n")), "{}", server.output);
        }
        None => assert!(server.output.contains("This computer is on no network"), "{}", server.output),
    }
    let opened = || fs::read_to_string(archive.path("opened")).ok().filter(|text| !text.is_empty());
    let opened = (0..600).find_map(|_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        opened()
    });
    assert_eq!(opened, Some(format!("http://localhost:{}/\n", server.port)));
}

#[test]
fn the_qr_code_is_that_of_the_address() {
    let archive = Archive::unpack();
    let server = archive.start_without_browser(&format!("--port 0 --address {ADDRESS}"));
    let lines = server.output.lines().filter(|line| line.contains('█'));
    let rows: Vec<Vec<char>> = lines.map(|line| line.trim().chars().collect()).collect();
    let code = QrCode::encode_text(&format!("http://{ADDRESS}/"), QrCodeEcc::Low).unwrap();
    assert_eq!(rows[0].len(), code.size() as usize + 8);
    for (x, y) in (0..rows[0].len()).flat_map(|x| (0..2 * rows.len()).map(move |y| (x, y))) {
        let is_light = ['█', ['▀', '▄'][y % 2]].contains(&rows[y / 2][x]);
        assert_eq!(is_light, !code.get_module(x as i32 - 4, y as i32 - 4), "at {x}, {y}");
    }
}

#[test]
fn the_port_stays_from_week_to_week_though_it_is_busy_on_one_day() {
    let archive = Archive::unpack();
    let usual = archive.start_without_browser(&format!("--port 0 --address {ADDRESS}")).port;

    let other_program = TcpListener::bind(("127.0.0.1", usual)).unwrap();
    let server = archive.start_without_browser("");
    assert_ne!(server.port, usual);
    assert!(
        server.output.contains(&format!("Another program has the usual port, {usual}")),
        "{}",
        server.output
    );
    drop(server);
    let insisting = archive.command(&format!("--port {usual}")).output().unwrap();
    assert!(
        String::from_utf8_lossy(&insisting.stderr).contains(&format!("cannot listen on 0.0.0.0:{usual}"))
    );
    drop(other_program);

    let server = archive.start_without_browser("--address 192.0.2.21:8080");
    assert_eq!(server.port, usual);
    assert!(
        server.output.contains(&format!("Last time the address was http://{ADDRESS}.")),
        "{}",
        server.output
    );
}

#[test]
fn an_archive_that_is_not_unpacked_whole_says_so() {
    let archive = Archive::unpack();
    fs::remove_dir_all(archive.path("site")).unwrap();
    let output = archive.command("--port 0").output().unwrap();
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("unpack the whole archive"));
}

#[tokio::test]
async fn without_the_flag_a_server_stays_on_loopback_and_tells_only_an_address_that_it_was_given() {
    let server = TestServer::start("");
    assert!(server.address.starts_with("127.0.0.1:"));
    assert_eq!(told_address(&server.address).await, None);
    server.get("/api/address/socket").is_refused(400, "malformed");
    let server = TestServer::start(&format!("--address {ADDRESS}"));
    assert_eq!(told_address(&server.address).await, ADDRESS.parse().ok());
}
