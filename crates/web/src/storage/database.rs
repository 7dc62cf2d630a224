//! The tables in IndexedDB, and transactions on them.
//!
//! `texts` holds each text in numbered pieces under `[name, number]`, so that adding a move writes
//! only that move. `archive` holds whole texts under their names.

use std::cell::RefCell;
use std::collections::BTreeMap;

use js_sys::{Array, Promise};
use sanpan_client::storage::StorageError;
use wasm_bindgen::prelude::*;
use web_sys::{
    DomException, Event, IdbCursor, IdbCursorDirection, IdbDatabase, IdbKeyRange, IdbObjectStore,
    IdbRequest, IdbTransaction, IdbTransactionMode,
};

use crate::dom::{self, listen, window};

const TEXTS: &str = "texts";
const ARCHIVE: &str = "archive";

/// A piece's number. Every write of a text raises it, so the last one shows whether it has changed.
pub(super) type Piece = u32;
type Outcome<T> = Result<T, StorageError>;

thread_local! {
    static CONNECTION: RefCell<Option<IdbDatabase>> = const { RefCell::new(None) };
}

/// One transaction. Dropping it uncommitted undoes its writes.
pub(super) struct Transaction {
    inner: IdbTransaction,
    texts: IdbObjectStore,
    archive: IdbObjectStore,
}

fn failure(error: JsValue) -> StorageError {
    match error.dyn_into::<DomException>().map(|error| (error.name(), error.message())) {
        Ok((name, _)) if name == "QuotaExceededError" => StorageError::Full,
        Ok((name, message)) if name != "SecurityError" => StorageError::Other(message),
        _ => StorageError::Denied,
    }
}

async fn answer(request: Result<IdbRequest, JsValue>) -> Outcome<JsValue> {
    let request = request.map_err(failure)?;
    let settled = Promise::new(&mut |resolve, reject| {
        request.set_onsuccess(Some(&resolve));
        request.set_onerror(Some(&reject));
    });
    match settled.await {
        Ok(_) => request.result().map_err(failure),
        Err(_) => Err(failure(request.error().ok().flatten().into())),
    }
}

async fn connect() -> Outcome<IdbDatabase> {
    let factory = window().indexed_db().map_err(failure)?.ok_or(StorageError::Denied)?;
    let request = factory.open_with_u32("sanpan", 1).map_err(failure)?;
    let opening = request.clone();
    listen(&request, "upgradeneeded", move |_: Event| {
        for table in [TEXTS, ARCHIVE] {
            let database = opening.result().map(JsCast::unchecked_into::<IdbDatabase>);
            dom::log_failure(database.and_then(|database| database.create_object_store(table)));
        }
    });
    let database: IdbDatabase = answer(Ok(request.into())).await?.unchecked_into();
    // A newer version in another tab waits until this one lets go.
    let held = database.clone();
    listen(&database, "versionchange", move |_: Event| held.close());
    CONNECTION.set(Some(database.clone()));
    Ok(database)
}

fn key(name: &str, piece: impl Into<JsValue>) -> Array {
    Array::of2(&name.into(), &piece.into())
}

fn pieces(name: &str) -> Outcome<IdbKeyRange> {
    IdbKeyRange::bound(&key(name, 0), &key(name, Piece::MAX)).map_err(failure)
}

fn piece_of(key: &Array) -> Piece {
    key.get(1).as_f64().unwrap_or_default() as Piece
}

fn strings(list: JsValue) -> impl Iterator<Item = String> {
    list.unchecked_into::<Array>().into_iter().map(|item| item.as_string().unwrap_or_default())
}

impl Transaction {
    pub(super) async fn reading() -> Outcome<Self> {
        Self::begin(IdbTransactionMode::Readonly).await
    }

    pub(super) async fn writing() -> Outcome<Self> {
        Self::begin(IdbTransactionMode::Readwrite).await
    }

    async fn begin(mode: IdbTransactionMode) -> Outcome<Self> {
        let begin = |database: IdbDatabase| {
            let tables = Array::of2(&TEXTS.into(), &ARCHIVE.into());
            let transaction = database.transaction_with_str_sequence_and_mode(&tables, mode)?;
            let texts = transaction.object_store(TEXTS)?;
            let archive = transaction.object_store(ARCHIVE)?;
            Ok::<_, JsValue>(Self { inner: transaction, texts, archive })
        };
        // A phone may close the connection of a page that is out of sight.
        match CONNECTION.with_borrow(Clone::clone).map(begin) {
            Some(Ok(transaction)) => Ok(transaction),
            _ => begin(connect().await?).map_err(failure),
        }
    }

    pub(super) async fn commit(self) -> Outcome<()> {
        let ended = Promise::new(&mut |resolve, reject| {
            self.inner.set_oncomplete(Some(&resolve));
            self.inner.set_onabort(Some(&reject));
        });
        ended.await.map(drop).map_err(|_| failure(self.inner.error().into()))
    }

    /// Every text by its name, with its last piece.
    pub(super) async fn texts(&self) -> Outcome<BTreeMap<String, (Piece, String)>> {
        let keys: Array = answer(self.texts.get_all_keys()).await?.unchecked_into();
        let mut texts = BTreeMap::<_, (_, String)>::new();
        for (key, piece) in keys.into_iter().zip(strings(answer(self.texts.get_all()).await?)) {
            let key: Array = key.unchecked_into();
            let (last, text) = texts.entry(key.get(0).as_string().unwrap_or_default()).or_default();
            *last = piece_of(&key);
            *text += &piece;
        }
        Ok(texts)
    }

    pub(super) async fn text(&self, name: &str) -> Outcome<String> {
        let pieces = pieces(name)?;
        Ok(strings(answer(self.texts.get_all_with_key(&pieces)).await?).collect())
    }

    pub(super) async fn last_piece(&self, name: &str) -> Outcome<Option<Piece>> {
        let pieces = pieces(name)?;
        let backward = IdbCursorDirection::Prev;
        let cursor = answer(self.texts.open_key_cursor_with_range_and_direction(&pieces, backward));
        let key = cursor.await?.dyn_into::<IdbCursor>().and_then(|cursor| cursor.key());
        Ok(key.ok().map(|key| piece_of(key.unchecked_ref())))
    }

    pub(super) async fn append(&self, name: &str, text: &str) -> Outcome<Piece> {
        let piece = self.last_piece(name).await?.map_or(0, |last| last + 1);
        self.texts.put_with_key(&text.into(), &key(name, piece)).map_err(failure)?;
        Ok(piece)
    }

    pub(super) async fn replace(&self, name: &str, text: &str) -> Outcome<Piece> {
        let piece = self.append(name, text).await?;
        let earlier = IdbKeyRange::bound(&key(name, -1), &key(name, f64::from(piece) - 1.0));
        earlier.and_then(|earlier| self.texts.delete(&earlier)).map_err(failure)?;
        Ok(piece)
    }

    pub(super) async fn archived(&self) -> Outcome<Vec<String>> {
        Ok(strings(answer(self.archive.get_all_keys()).await?).collect())
    }

    pub(super) async fn fetch(&self, name: &str) -> Outcome<Option<String>> {
        Ok(answer(self.archive.get(&name.into())).await?.as_string())
    }

    pub(super) fn archive(&self, name: &str, text: &str) -> Outcome<()> {
        self.archive.put_with_key(&text.into(), &name.into()).map(drop).map_err(failure)
    }

    pub(super) fn remove(&self, name: &str) -> Outcome<()> {
        self.archive.delete(&name.into()).map(drop).map_err(failure)
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        // It fails, and need do nothing, if the transaction has ended.
        _ = self.inner.abort();
    }
}
