//! The server as its clients and its operator meet it.

mod clients;
mod clubs;
#[cfg(target_os = "linux")]
mod crashes;
mod crowds;
mod database;
#[cfg(target_os = "linux")]
mod lan;
mod limits;
mod push;
mod restoring;
mod routes;

mod site;
mod sockets;
