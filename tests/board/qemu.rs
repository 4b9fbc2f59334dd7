//! Runs images in QEMU. Every wait has a deadline.

use std::collections::HashMap;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

/// Long, because `cargo microbit` may wait for other tests' builds.
pub const PATIENCE: Duration = Duration::from_secs(600);

/// One instruction takes a nanosecond, so a 16 MHz counter ticks every 62.5.
pub const COUNT_INSTRUCTIONS: [&str; 2] = ["-icount", "shift=0,sleep=off"];

pub fn instructions(ticks: u64) -> u64 {
    ticks * 125 / 2
}

/// The options that log every instruction and interrupt.
pub fn log_each_instruction() -> Vec<&'static str> {
    // QEMU 9 removed `-singlestep`, and QEMU 7 does not have its successor.
    let help = Command::new("qemu-system-arm")
        .arg("-help")
        .output()
        .expect("run tests/setup")
        .stdout;
    let has_successor = String::from_utf8_lossy(&help).contains("one-insn-per-tb");
    let one_at_a_time: &[_] = if has_successor {
        &["-accel", "tcg,one-insn-per-tb=on"]
    } else {
        &["-singlestep"]
    };
    [one_at_a_time, &["-d", "exec,nochain,int"]].concat()
}

pub fn command(machine: &str) -> Command {
    let is_risc_v = machine == "virt";
    let mut qemu = Command::new(if is_risc_v {
        "qemu-system-riscv32"
    } else {
        "qemu-system-arm"
    });
    if is_risc_v {
        // No firmware comes first, and the processor has no more than the target names.
        qemu.args(["-bios", "none", "-cpu", "lowrisc-ibex"]);
    }
    qemu.args(["-M", machine, "-display", "none", "-monitor", "none"]);
    qemu
}

/// Killed when dropped.
pub struct Qemu {
    child: Child,
    bytes: Receiver<u8>,
}

impl Qemu {
    pub fn start(command: &mut Command) -> Self {
        Self::spawn(command.stderr(Stdio::null()))
    }

    /// Also returns QEMU's log. The guest stands still whenever that is not being read.
    pub fn start_logged(command: &mut Command) -> (Self, ChildStderr) {
        let mut qemu = Self::spawn(command.stderr(Stdio::piped()));
        let log = qemu.child.stderr.take().unwrap();
        (qemu, log)
    }

    /// Starts any program that talks over its standard input and output.
    pub fn spawn(command: &mut Command) -> Self {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child =
            started.unwrap_or_else(|error| panic!("{command:?}: {error}; run tests/setup"));
        let (sender, bytes) = mpsc::channel();
        let output = std::io::BufReader::new(child.stdout.take().unwrap());
        thread::spawn(move || {
            output
                .bytes()
                .map_while(Result::ok)
                .try_for_each(|byte| sender.send(byte))
        });
        Self { child, bytes }
    }

    /// Boots a console image, and waits for its prompt.
    pub fn console(image: &Path, options: &[&str]) -> Self {
        let mut board = Self::start(
            command("microbit")
                .args(["-serial", "stdio", "-kernel"])
                .arg(image)
                .args(options),
        );
        assert!(board.until("> ").starts_with("oddsmith "));
        board
    }

    /// Runs a semihosting image to its end, which must be a success, and returns its output.
    pub fn to_end(machine: &str, image: &Path) -> Vec<u8> {
        let mut qemu = command(machine);
        qemu.args([
            "-serial",
            "none",
            "-chardev",
            "stdio,id=out",
            "-semihosting-config",
            "enable=on,chardev=out",
        ]);
        let (output, succeeded) =
            Self::start(qemu.args(COUNT_INSTRUCTIONS).arg("-kernel").arg(image)).finish();
        assert!(
            succeeded,
            "{} failed on {machine}: {}",
            image.display(),
            String::from_utf8_lossy(&output)
        );
        output
    }

    /// The rest of its output, and whether it ended with success.
    pub fn finish(mut self) -> (Vec<u8>, bool) {
        let deadline = Instant::now() + PATIENCE;
        let output = std::iter::from_fn(|| self.next_byte(deadline)).collect();
        (output, self.child.wait().unwrap().success())
    }

    fn next_byte(&mut self, deadline: Instant) -> Option<u8> {
        let received = self
            .bytes
            .recv_timeout(deadline.saturating_duration_since(Instant::now()));
        assert!(
            received != Err(RecvTimeoutError::Timeout) && Instant::now() < deadline,
            "QEMU gave no answer in time"
        );
        received.ok()
    }

    pub fn send(&mut self, text: &str) {
        self.child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(text.as_bytes())
            .unwrap();
    }

    /// A byte that has come already.
    pub fn ready_byte(&mut self) -> Option<u8> {
        self.bytes.try_recv().ok()
    }

    /// Everything up to and with `end`.
    pub fn until(&mut self, end: &str) -> String {
        let (mut text, deadline) = (String::new(), Instant::now() + PATIENCE);
        while !text.ends_with(end) {
            text.push(
                self.next_byte(deadline)
                    .unwrap_or_else(|| panic!("QEMU ended after {text:?}"))
                    .into(),
            );
        }
        text
    }

    /// Types a line, and returns what comes between its echo and the next prompt.
    pub fn ask(&mut self, line: &str) -> String {
        self.send(&format!("{line}\r"));
        let text = self.until("> ");
        let lines: Vec<_> = text.lines().collect();
        lines[1..lines.len() - 1].join("\n")
    }
}

impl Drop for Qemu {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

/// The `key=value` words of a reply.
pub fn fields(reply: &str) -> HashMap<&str, &str> {
    reply
        .split_whitespace()
        .filter_map(|word| word.split_once('='))
        .collect()
}

pub fn number(reply: &str, key: &str) -> f64 {
    fields(reply)
        .get(key)
        .and_then(|value| value.parse().ok())
        .unwrap_or_else(|| panic!("no {key} in {reply}"))
}
