//! Connects a mixer to the platform's sound device.

#[cfg(not(target_arch = "wasm32"))]
mod device_thread;
#[cfg(target_os = "linux")]
mod pulse;

use kira::backend::Backend;
use kira::track::MainTrackBuilder;
use kira::{AudioManager, AudioManagerSettings, Capacities};

use crate::mixer::{Mixer, Remote};
use crate::volume::Volumes;

#[cfg(target_arch = "wasm32")]
pub(crate) use browser::Output;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use device_thread::DeviceThread as Output;

#[cfg(not(target_os = "linux"))]
type Platform = kira::backend::cpal::CpalBackend;
#[cfg(target_os = "linux")]
type Platform = pulse::PulseBackend;

/// An open device with a mixer playing on it. Dropping it closes the device.
struct Device {
    remote: Remote,
    _manager: AudioManager<Platform>,
}

impl Device {
    /// May block for as long as the platform takes to answer.
    fn open(backend_settings: <Platform as Backend>::Settings, volumes: Volumes) -> Option<Self> {
        let (mixer, remote) = Mixer::new(volumes);
        let settings = AudioManagerSettings {
            capacities: Capacities::default(),
            main_track_builder: MainTrackBuilder::new().with_built_effect(Box::new(mixer)),
            internal_buffer_size: 128,
            backend_settings,
        };
        Some(Self { remote, _manager: AudioManager::new(settings).ok()? })
    }

    fn open_default(volumes: Volumes) -> Option<Self> {
        #[cfg(not(target_os = "linux"))]
        let settings = kira::backend::cpal::CpalBackendSettings::default();
        #[cfg(target_os = "linux")]
        let settings = pulse::Server::from_env()?;
        Self::open(settings, volumes)
    }
}

#[cfg(target_arch = "wasm32")]
mod browser {
    use super::{Device, Volumes};
    use crate::mixer::Message;

    /// Web Audio never blocks, and may only be opened after a touch, so it is opened once and kept.
    pub(crate) struct Output(Device);

    impl Output {
        pub(crate) fn open() -> Option<Self> {
            Device::open_default(Volumes::INITIAL).map(Self)
        }

        pub(crate) fn send(&self, message: Message) {
            self.0.remote.send(message);
        }
    }
}
