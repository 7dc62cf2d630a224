//! A thread that does all the waiting on the sound device, so the interface never does.
//!
//! It opens the device when there is something to hear, closes it after a silence, and replaces it
//! when it stops asking for sound. With nothing to play, the thread sleeps and no device is open.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::Device;
use crate::Tune;
use crate::mixer::Message;
use crate::volume::Volumes;

/// How long the device thread waits for things.
#[derive(Clone, Copy)]
pub(super) struct Timeouts {
    /// From the last sound to closing the device. Longer than any effect.
    pub(super) linger: Duration,
    /// For a device that has stopped asking for sound. Wireless ones take seconds to wake.
    pub(super) stall: Duration,
    /// Between attempts to open a device.
    pub(super) retry: Duration,
    /// An effect kept waiting this long no longer belongs to its move, and is dropped.
    pub(super) stale: Duration,
}

impl Timeouts {
    pub(super) const USUAL: Self = Self {
        linger: Duration::from_secs(15),
        stall: Duration::from_secs(4),
        retry: Duration::from_secs(2),
        stale: Duration::from_millis(400),
    };
}

/// A handle to the thread, which ends when this is dropped.
pub(crate) struct DeviceThread(Sender<(Message, Instant)>);

impl DeviceThread {
    /// `None` if the system has no thread to spare.
    pub(crate) fn open() -> Option<Self> {
        Self::spawn(Timeouts::USUAL, Device::open_default)
    }

    pub(super) fn spawn(
        timeouts: Timeouts,
        open: impl Fn(Volumes) -> Option<Device> + Send + 'static,
    ) -> Option<Self> {
        let (sender, messages) = mpsc::channel();
        thread::Builder::new()
            .name("sound-device".into())
            .spawn(move || run(&messages, timeouts, open))
            .ok()?;
        Some(Self(sender))
    }

    pub(crate) fn send(&self, message: Message) {
        // If the thread is gone, the game plays on in silence.
        _ = self.0.send((message, Instant::now()));
    }
}

fn run(
    messages: &Receiver<(Message, Instant)>,
    timeouts: Timeouts,
    open: impl Fn(Volumes) -> Option<Device>,
) {
    let mut volumes = Volumes::INITIAL;
    let mut tune = Tune::default();
    let mut device: Option<Device> = None;
    let [mut last_wanted, mut last_ran, mut next_attempt] = [Instant::now(); 3];
    loop {
        let received = if device.is_some() || volumes.music > 0 {
            messages.recv_timeout(timeouts.retry / 4)
        } else {
            messages.recv().map_err(RecvTimeoutError::from)
        };
        let mut effect = None;
        match received {
            Ok((Message::SetVolumes(new), _)) => volumes = new,
            Ok((Message::SetTune(new), _)) => tune = new,
            Ok((play @ Message::Play(_), sent)) => effect = Some((play, sent)),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return,
        }

        let wanted = effect.is_some() || volumes.music > 0;
        if wanted {
            last_wanted = Instant::now();
        }
        if device.as_ref().is_some_and(|device| device.remote.has_run()) {
            last_ran = Instant::now();
        }
        if last_ran.elapsed() > timeouts.stall
            || (!wanted && last_wanted.elapsed() > timeouts.linger)
        {
            device = None;
        }
        if wanted && device.is_none() && Instant::now() >= next_attempt {
            device = open(volumes);
            last_ran = Instant::now();
            next_attempt = last_ran + timeouts.retry;
        }

        if let Some(device) = &device {
            device.remote.send(Message::SetVolumes(volumes));
            device.remote.send(Message::SetTune(tune));
            if let Some((play, sent)) = effect
                && sent.elapsed() < timeouts.stale
            {
                device.remote.send(play);
            }
        }
    }
}
