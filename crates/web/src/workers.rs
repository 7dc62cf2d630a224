//! Jobs in Web Workers: the page's pool of them, and what each one runs.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;

use js_sys::{Array, Date, Function, Uint8Array, WebAssembly};
use sanpan_client::Parcel;
use wasm_bindgen::prelude::*;
use web_sys::{Event, MessageEvent, Worker};

use crate::dom::{self, listen};

/// Enough that a deal or a hint need not wait for a long review.
const MAX_WORKERS: usize = 3;
/// How long the coach goes without weights that failed to come.
const RETRY_MILLISECONDS: f64 = 30_000.0;

#[derive(Default)]
struct Pool {
    /// Once this has failed, jobs run on the page.
    make_worker: Option<Function>,
    /// Each worker, with the job that it is doing.
    workers: Vec<(Worker, Option<Parcel>)>,
    waiting: VecDeque<Parcel>,
}

thread_local! {
    static POOL: RefCell<Pool> = RefCell::default();
    static FETCH: RefCell<Option<Function>> = const { RefCell::new(None) };
    static RETRY_AT: Cell<f64> = const { Cell::new(0.0) };
}

/// Starts a first worker, so that the first deal finds it ready.
pub(crate) fn install(make_worker: Function) {
    POOL.with_borrow_mut(|pool| {
        pool.make_worker = Some(make_worker);
        pool.add_worker();
    });
}

pub(crate) fn post(parcel: Parcel) {
    POOL.with_borrow_mut(|pool| {
        pool.waiting.push_back(parcel);
        pool.hand_out();
    });
}

impl Pool {
    fn add_worker(&mut self) -> Option<usize> {
        let Ok(worker) = self.make_worker.as_ref()?.call0(&JsValue::NULL) else {
            self.make_worker = None;
            return None;
        };
        let worker: Worker = worker.unchecked_into();
        let answering = worker.clone();
        let failing = worker.clone();
        listen(&worker, "message", move |message: MessageEvent| {
            POOL.with_borrow_mut(|pool| pool.finish(&answering, message.data().as_string()));
        });
        listen(&worker, "error", move |_: Event| {
            POOL.with_borrow_mut(|pool| {
                pool.make_worker = None;
                let parcel = pool.remove_worker(&failing);
                pool.waiting.extend(parcel);
                pool.hand_out();
            });
        });
        self.workers.push((worker, None));
        Some(self.workers.len() - 1)
    }

    fn remove_worker(&mut self, worker: &Worker) -> Option<Parcel> {
        worker.terminate();
        let place = self.workers.iter().position(|(known, _)| known == worker)?;
        self.workers.remove(place).1
    }

    /// No answer means that the job has panicked, which leaves its worker unfit for another.
    fn finish(&mut self, worker: &Worker, answer: Option<String>) {
        let Some(answer) = answer else {
            self.remove_worker(worker);
            return self.hand_out();
        };
        let doing = self.workers.iter_mut().find(|(known, _)| known == worker);
        if let Some(parcel) = doing.and_then(|(_, parcel)| parcel.take()) {
            dom::log_failure(parcel.deliver(&answer).map_err(JsError::from));
        }
        self.hand_out();
    }

    /// An idle worker, or else a new one. A full pool first ends a worker whose answer is not wanted.
    fn free_worker(&mut self) -> Option<usize> {
        if let Some(idle) = self.workers.iter().position(|(_, parcel)| parcel.is_none()) {
            return Some(idle);
        }
        if self.workers.len() == MAX_WORKERS {
            let is_stale =
                |parcel: &Option<Parcel>| !parcel.as_ref().is_some_and(Parcel::is_wanted);
            let stale = self.workers.iter().rfind(|(_, parcel)| is_stale(parcel))?.0.clone();
            self.remove_worker(&stale);
        }
        self.add_worker()
    }

    fn hand_out(&mut self) {
        self.waiting.retain(Parcel::is_wanted);
        while let Some(parcel) = self.waiting.pop_front() {
            match self.free_worker() {
                Some(place) => {
                    let (worker, doing) = &mut self.workers[place];
                    let address = JsValue::from(parcel.summon as usize);
                    let message = Array::of2(&address, &parcel.request.as_str().into());
                    dom::log_failure(worker.post_message(&message));
                    *doing = Some(parcel);
                }
                None if self.workers.is_empty() => {
                    dom::log_failure(parcel.work_here().map_err(JsError::from));
                }
                None => return self.waiting.push_front(parcel),
            }
        }
    }
}

/// Readies a worker. `fetch` takes the name of a file of weights, and returns its bytes or throws.
#[wasm_bindgen(js_name = prepareWorker)]
pub fn prepare_worker(fetch: Function) {
    std::panic::set_hook(Box::new(|panic| web_sys::console::error_1(&panic.to_string().into())));
    FETCH.set(Some(fetch));
    sanpan_play::merge::fetch_weights_with(|name| {
        let fetch = FETCH.with_borrow(Clone::clone).filter(|_| Date::now() >= RETRY_AT.get())?;
        let bytes = fetch.call1(&JsValue::NULL, &name.into());
        let bytes = bytes.inspect_err(|_| RETRY_AT.set(Date::now() + RETRY_MILLISECONDS)).ok()?;
        Some(Uint8Array::new(&bytes).to_vec())
    });
}

/// Does a job in a worker. In WebAssembly a function's address is its place in the module's table.
#[wasm_bindgen]
pub fn work(address: u32, request: &str) -> Result<String, JsValue> {
    let functions: WebAssembly::Table = wasm_bindgen::function_table().unchecked_into();
    functions.get(address)?.call0(&JsValue::NULL)?;
    let work = Parcel::summoned().ok_or("that is not the address of a job")?;
    Ok(work(request).map_err(JsError::from)?)
}
