//! Stores changes so that tabs keep each other's work, by the same rules as copies on a desktop.
//!
//! Results are only ever added. Any other text that another tab has written meanwhile is reconciled.

use std::collections::BTreeMap;

use sanpan_client::storage::{Change, Contents, Listing, Reconciled, StorageError, reconcile};

use super::database::{Piece, Transaction};

#[derive(Default)]
pub(super) struct Writer {
    /// The last piece of each text when this tab last saw it.
    seen: BTreeMap<String, Piece>,
    /// The texts that this tab has written, in case another overwrites one.
    own: BTreeMap<String, String>,
    /// The texts that the profile last read or wrote whole, which its next ones are made from.
    base: BTreeMap<String, String>,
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
    /// Reads storage for the first time.
    pub(super) async fn open() -> Result<(Self, Listing), StorageError> {
        let mut writer = Self::default();
        let (pieces, listing) = writer.read().await?;
        writer.seen = pieces;
        Ok((writer, listing))
    }

    /// Reads everything, and gives each text's last piece too.
    pub(super) async fn read(
        &mut self,
    ) -> Result<(BTreeMap<String, Piece>, Listing), StorageError> {
        let transaction = Transaction::reading().await?;
        let texts = transaction.texts().await?;
        let archived = transaction.archived().await?;
        let mut pieces = BTreeMap::new();
        let mut contents = Contents::new();
        for (name, (last, text)) in texts {
            pieces.insert(name.clone(), last);
            contents.insert(name.clone(), Ok(text.clone().into()));
            self.base.insert(name, text);
        }
        Ok((pieces, (contents, archived)))
    }

    /// Stores all of the changes or none.
    pub(super) async fn write(&mut self, changes: &[Change]) -> Result<(), StorageError> {
        let transaction = Transaction::writing().await?;
        let mut edits = Vec::new();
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
            let piece = self.edit(&transaction, name, edit).await?;
            seen.extend(piece.map(|piece| ((*name).to_owned(), piece)));
        }
        transaction.commit().await?;
        self.seen.extend(seen);
        for (name, Edit { is_replaced, added }) in edits {
            let own = self.own.entry(name.to_owned()).or_default();
            if is_replaced {
                self.base.insert(name.to_owned(), added.clone());
                *own = added;
            } else {
                *own += &added;
            }
        }
        Ok(())
    }

    /// Gives the text's last piece, unless what is stored now differs from this tab's own text. It
    /// then still counts as another tab's, so that the next write is reconciled too.
    async fn edit(
        &self,
        transaction: &Transaction,
        name: &str,
        edit: &Edit,
    ) -> Result<Option<Piece>, StorageError> {
        if transaction.last_piece(name).await? == self.seen.get(name).copied() {
            return Ok(Some(if edit.is_replaced {
                transaction.replace(name, &edit.added).await?
            } else {
                transaction.append(name, &edit.added).await?
            }));
        }
        let kept = self.own.get(name).filter(|_| !edit.is_replaced);
        let ours = kept.cloned().unwrap_or_default() + &edit.added;
        let theirs = transaction.text(name).await?;
        let base = self.base.get(name).map_or("", String::as_str);
        let Reconciled { text, keep_theirs_as, .. } = reconcile(name, base, &ours, &theirs);
        if let Some(kept) = keep_theirs_as {
            transaction.replace(&kept, &theirs).await?;
        }
        if text == theirs && text != ours {
            return Ok(None);
        }
        let piece = transaction.replace(name, &text).await?;
        Ok((text == ours).then_some(piece))
    }
}
