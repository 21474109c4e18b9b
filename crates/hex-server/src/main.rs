//! The server's process: its first line, its signals and its exit status.

use std::io::Write;
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{CommandFactory, Parser};
use hex_server::{LanServer, Running, ServerOptions, StartError, back_up};

fn main() -> ExitCode {
    let options = ServerOptions::parse();
    let result = match &options.backup {
        Some(file) => back_up(&options.data_dir, file),
        None if options.lan => serve_lan(options),
        None => serve(options),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("hex-server: {error}");
            ExitCode::FAILURE
        }
    }
}

fn serve_lan(options: ServerOptions) -> Result<(), StartError> {
    let is_port_given =
        ServerOptions::command().get_matches().value_source("port") == Some(ValueSource::CommandLine);
    let lan = LanServer::start(options, is_port_given)?;
    let stop = lan.server.stop_signal()?;
    lan.announce();
    lan.server.run_until(stop)
}

fn serve(options: ServerOptions) -> Result<(), StartError> {
    let server = Running::start(options)?;
    let stop = server.stop_signal()?;
    writeln!(std::io::stdout(), "Hex is served at http://{}", server.address()).ok();
    server.run_until(stop)
}
