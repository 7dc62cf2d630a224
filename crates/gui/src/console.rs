//! The console that Windows opens for a program that is started by a double click.
//!
//! The program is a console one, so that a prompt waits for its commands and can run the terminal game.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// Closes the console unless it belongs to a prompt.
#[expect(unsafe_code, reason = "the standard library cannot let go of a console")]
pub(crate) fn close_if_own() {
    let mut processes = [0; 2];
    // SAFETY: The length is that of the buffer, and `FreeConsole` takes nothing.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
