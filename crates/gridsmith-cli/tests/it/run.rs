//! Runs the binary.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::Value;

pub(crate) const UNIQUE: &str =
    "..63......98...15.......4.....4.....5..61.39..........64.8...3.8.25.9.1.91..64..2";
pub(crate) const FUTOSHIKI: &str = "4:0R,0,0,2L,0,0,0,0,0,0,0,0,0,0U,0L,1,";

/// A 9×9 line that starts with `start` and is otherwise empty.
pub(crate) fn sparse(start: &str) -> String {
    format!("{start:.<81}")
}

#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) out: String,
    pub(crate) err: String,
}

impl Run {
    pub(crate) fn lines(&self) -> Vec<&str> {
        self.out.lines().collect()
    }

    pub(crate) fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Asserts that the run gave no answer, and an error that includes `message`.
    #[track_caller]
    pub(crate) fn assert_refused(&self, message: &str) {
        assert_eq!((self.status, self.out.as_str()), (2, ""), "{self:?}");
        assert!(self.err.contains(message), "{self:?}");
    }
}

pub(crate) fn run(arguments: &[&str]) -> Run {
    run_with_input(arguments, "")
}

pub(crate) fn run_with_input(arguments: &[&str], input: &str) -> Run {
    let output = cargo_bin_cmd!("gridsmith").args(arguments).write_stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
