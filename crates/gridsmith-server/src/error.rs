//! Why the server could not start.

use std::io;
use std::path::PathBuf;

/// Why the server could not start, or could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ServerError {
    /// Another program listens on the port that was asked for.
    #[error("port {0} is taken; choose another, or 0 for any free port")]
    PortTaken(u16),
    /// The platform has no data folder for this user.
    #[error("this user has no data folder; name a folder for the saved games")]
    NoDataFolder,
    /// The folder of saved games cannot be made or written.
    #[error("cannot keep saved games in {}: {cause}", path.display())]
    Folder {
        /// The folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The text given to [`Server::open`](crate::Server::open) holds no game, for this reason.
    #[error("{0}")]
    NoGame(String),
    /// The network failed.
    #[error("cannot listen: {0}")]
    Network(io::Error),
}
