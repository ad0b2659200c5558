//! The local host of the Gridsmith game.
