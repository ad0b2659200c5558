//! The `gridsmith` binary.

fn main() {}
