//! Shell completions and man pages, made from the same definitions as `--help`.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use clap::Command;
use clap_complete::Shell;

use crate::failure::{Failure, printed};

pub(crate) fn print_completions(mut command: Command, shell: Shell) -> Result<(), Failure> {
    // The generator panics if its writer fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "sanpan", &mut script);
    printed(io::stdout().write_all(&script))
}

pub(crate) fn write_pages(command: Command, folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(command, folder))
        .map_err(|error| Failure::at(folder.display(), &error))
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;
    use crate::Arguments;

    #[test]
    fn every_command_has_a_page_and_every_argument_has_help() {
        let folder = tempfile::tempdir().unwrap();
        let pages = folder.path().join("man/man1");
        write_pages(Arguments::command(), &pages).unwrap();

        let mut unchecked = vec![("sanpan".to_owned(), Arguments::command())];
        while let Some((name, command)) = unchecked.pop() {
            let page = fs::read_to_string(pages.join(format!("{name}.1"))).unwrap();
            assert!(page.contains(".SH DESCRIPTION"), "{name}");
            for argument in command.get_arguments() {
                assert!(argument.get_help().is_some(), "{name}: {}", argument.get_id());
            }
            let named = |inner: &Command| (format!("{name}-{}", inner.get_name()), inner.clone());
            unchecked.extend(command.get_subcommands().map(named));
        }

        let refusal = write_pages(Arguments::command(), &pages.join("sanpan.1")).unwrap_err();
        assert!(refusal.to_string().contains("sanpan.1: "), "{refusal}");
    }
}
