//! The server's process: its first line, its signals and its exit status.

use std::io::Write;
use std::process::ExitCode;

use clap::Parser;
use hex_server::{Running, ServerOptions, StartError, back_up};

fn main() -> ExitCode {
    let options = ServerOptions::parse();
    let result = match &options.backup {
        Some(file) => back_up(&options.data_dir, file),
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

fn serve(options: ServerOptions) -> Result<(), StartError> {
    let server = Running::start(options)?;
    let stop = server.stop_signal()?;
    writeln!(std::io::stdout(), "Hex is served at http://{}", server.address()).ok();
    server.run_until(stop)
}
