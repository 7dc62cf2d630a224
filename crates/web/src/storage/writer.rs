//! Stores changes so that tabs keep each other's work, by the same rules as copies on a desktop.
//!
//! Results are only ever added. A save that another tab has written meanwhile is replaced whole,
//! and if that had moves of its own it becomes the previous game.

use std::collections::BTreeMap;

use sanpan_client::storage::{Change, StorageError, previous_name};
use sanpan_play::is_worth_keeping;

use super::database::{Piece, Transaction};

pub(super) struct Writer {
    /// The last piece of each text when this tab last saw it.
    seen: BTreeMap<String, Piece>,
    /// The texts that this tab has written, in case another overwrites one.
    own: BTreeMap<String, String>,
}

/// What a batch does to one text.
#[derive(Default)]
struct Edit {
    is_replaced: bool,
    added: String,
}

/// Texts keep the order of their first changes, as a displaced game must be written last.
fn edit_of<'a, 'b>(edits: &'b mut Vec<(&'a str, Edit)>, name: &'a str) -> &'b mut Edit {
    let place = edits.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
        edits.push((name, Edit::default()));
        edits.len() - 1
    });
    &mut edits[place].1
}

impl Writer {
    pub(super) fn new(seen: impl Iterator<Item = (String, Piece)>) -> Self {
        Self { seen: seen.collect(), own: BTreeMap::new() }
    }

    /// Stores all of the changes or none.
    pub(super) async fn write(&mut self, changes: &[Change]) -> Result<(), StorageError> {
        let (transaction, mut edits) = (Transaction::writing().await?, Vec::new());
        for change in changes {
            match change {
                Change::Replace { name, text } => {
                    *edit_of(&mut edits, name) = Edit { is_replaced: true, added: text.clone() };
                }
                Change::Append { name, lines } => edit_of(&mut edits, name).added += lines,
                Change::Log { name, lines } => _ = transaction.append(name, lines).await?,
                Change::SetAside { name, kept_as } => {
                    // The archive is not read at the start.
                    transaction.archive(kept_as, &transaction.text(name).await?)?;
                    transaction.replace(name, "").await?;
                }
                Change::Archive { name, text } => transaction.archive(name, text)?,
                Change::Remove { name } => transaction.remove(name)?,
            }
        }
        let mut seen = Vec::new();
        for (name, edit) in &edits {
            let is_clearing = edit.is_replaced && edit.added.is_empty();
            if is_clearing && !self.is_untouched(&transaction, name).await? {
                // What this tab meant to clear away is no longer what is there.
                continue;
            }
            seen.push(((*name).to_owned(), self.edit(&transaction, name, edit).await?));
        }
        transaction.commit().await?;
        self.seen.extend(seen);
        for (name, Edit { is_replaced, added }) in edits {
            let own = self.own.entry(name.to_owned()).or_default();
            if is_replaced { *own = added } else { *own += &added }
        }
        Ok(())
    }

    async fn is_untouched(&self, within: &Transaction, name: &str) -> Result<bool, StorageError> {
        Ok(within.last_piece(name).await? == self.seen.get(name).copied())
    }

    async fn edit(
        &self,
        transaction: &Transaction,
        name: &str,
        edit: &Edit,
    ) -> Result<Piece, StorageError> {
        if self.is_untouched(transaction, name).await? {
            return if edit.is_replaced {
                transaction.replace(name, &edit.added).await
            } else {
                transaction.append(name, &edit.added).await
            };
        }
        let kept = self.own.get(name).filter(|_| !edit.is_replaced);
        let text = kept.cloned().unwrap_or_default() + &edit.added;
        let theirs = transaction.text(name).await?;
        if is_worth_keeping(&theirs, &text) {
            transaction.replace(&previous_name(name), &theirs).await?;
        }
        transaction.replace(name, &text).await
    }
}
