//! A child process that ends with its owner, together with all that it has started. KataHex, for one, is
//! run by a script, and ending only the script would leave the engine running.

use std::io;
use std::process::{Child, Command, Stdio};

pub(crate) struct Process {
    pub child: Child,
    /// Leads the child's process group, and ends that group when its input closes. The system closes it
    /// however this process ends, even by a kill.
    #[cfg(unix)]
    guard: Child,
}

fn piped(command: &mut Command) -> &mut Command {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped())
}

#[cfg(unix)]
impl Process {
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::unix::process::CommandExt;

        let script = ["-c", "read -r _; kill -s KILL 0"];
        let mut guard = piped(Command::new("/bin/sh").args(script)).process_group(0).spawn()?;
        match piped(&mut command).process_group(guard.id().cast_signed()).spawn() {
            Ok(child) => Ok(Self { child, guard }),
            Err(error) => guard.wait().and(Err(error)),
        }
    }

    fn end_family(&mut self) {
        // Waiting closes its input first.
        self.guard.wait().ok();
    }
}

#[cfg(windows)]
impl Process {
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;

    pub fn spawn(mut command: Command) -> io::Result<Self> {
        use std::os::windows::process::CommandExt;

        Ok(Self { child: piped(&mut command).creation_flags(Self::CREATE_NO_WINDOW).spawn()? })
    }

    fn end_family(&mut self) {
        use std::os::windows::process::CommandExt;

        if matches!(self.child.try_wait(), Ok(None)) {
            let arguments = ["/T", "/F", "/PID", &self.child.id().to_string()];
            Command::new("taskkill").args(arguments).creation_flags(Self::CREATE_NO_WINDOW).output().ok();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end_family();
        // Either call fails only if the process is already gone.
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
