//! Plays through the device thread and the back end to a pretend server in a temporary folder.

use std::io::Write;
use std::os::unix::net::UnixListener;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};

use pulseaudio::protocol::{MAX_VERSION, Request};
use tempfile::TempDir;

use super::*;
use crate::Effect;
use crate::mixer::Message;
use crate::output::Device;
use crate::output::device_thread::{DeviceThread, Timeouts};
use crate::volume::Volumes;

/// Only a failing test waits this long.
const FOREVER: Duration = Duration::from_mins(1);
const MOMENT: Duration = Duration::from_millis(20);
const PATIENT: Timeouts =
    Timeouts { linger: FOREVER, stall: FOREVER, retry: MOMENT, stale: FOREVER };
const MUSIC: Message = Message::SetVolumes(Volumes { effects: 100, music: 100 });

struct Rig {
    folder: TempDir,
    device_thread: DeviceThread,
    /// Whether each attempt to open the device succeeded.
    attempts: Receiver<bool>,
}

impl Rig {
    fn new(timeouts: Timeouts) -> Self {
        let folder = TempDir::new().unwrap();
        let socket = folder.path().join("native");
        let (report, attempts) = mpsc::channel();
        let open = move |volumes| {
            let device = Device::open(Server { socket: socket.clone(), cookie: None }, volumes);
            _ = report.send(device.is_some());
            device
        };
        Self { folder, device_thread: DeviceThread::spawn(timeouts, open).unwrap(), attempts }
    }

    fn listen(&self) -> UnixListener {
        UnixListener::bind(self.folder.path().join("native")).unwrap()
    }
}

/// The server's end of a connection.
struct Client(BufReader<UnixStream>);

impl Client {
    fn accept(listener: &UnixListener) -> Self {
        let (socket, _) = listener.accept().unwrap();
        socket.set_read_timeout(Some(FOREVER)).unwrap();
        Self(BufReader::new(socket))
    }

    fn greeted(mut self) -> Self {
        let auth = self.answer(&AuthReply { version: MAX_VERSION, ..Default::default() });
        assert!(matches!(auth, Command::Auth(auth) if auth.cookie == [0; 256]));
        self.answer(&SetClientNameReply { client_id: 1 });
        let PlaybackStreamParams { sample_spec, channel_map, .. } = stream_params();
        let create = self.answer(&CreatePlaybackStreamReply {
            sample_spec,
            channel_map,
            ..Default::default()
        });
        assert!(
            matches!(create, Command::CreatePlaybackStream(params) if params.flags.adjust_latency)
        );
        self
    }

    fn answer(&mut self, reply: &impl CommandReply) -> Command {
        let (tag, command) = protocol::read_command_message(&mut self.0, MAX_VERSION).unwrap();
        protocol::write_reply_message(self.0.get_mut(), tag, reply, MAX_VERSION).unwrap();
        command
    }

    /// Asks for sound until some is loud enough to hear.
    fn hears_sound(&mut self) -> bool {
        (0..5000).any(|_| {
            let mut bytes = [0; 480 * FRAME_BYTES];
            let request = Command::Request(Request { channel: 0, length: bytes.len() as u32 });
            protocol::write_command_message(self.0.get_mut(), u32::MAX, &request, MAX_VERSION)
                .unwrap();
            assert_eq!(
                protocol::read_descriptor(&mut self.0).unwrap().length as usize,
                bytes.len()
            );
            self.0.read_exact(&mut bytes).unwrap();
            thread::sleep(Duration::from_millis(1));
            bytes.as_chunks().0.iter().any(|&sample| f32::from_le_bytes(sample) > 0.05)
        })
    }

    fn hangs_up(&mut self) -> bool {
        self.0.read_to_end(&mut Vec::new()).is_ok()
    }
}

#[test]
fn an_effect_reaches_the_server_and_dropping_the_speaker_hangs_up() {
    let rig = Rig::new(PATIENT);
    let listener = rig.listen();
    rig.device_thread.send(Message::Play(Effect::Link));
    let mut client = Client::accept(&listener).greeted();
    assert!(client.hears_sound());
    drop(rig.device_thread);
    assert!(client.hangs_up());
}

#[test]
fn nothing_is_opened_until_there_is_something_to_hear() {
    let rig = Rig::new(PATIENT);
    rig.device_thread.send(Message::SetVolumes(Volumes { effects: 50, music: 0 }));
    drop(rig.device_thread);
    assert_eq!(rig.attempts.recv_timeout(FOREVER), Err(RecvTimeoutError::Disconnected));
}

#[test]
fn the_device_is_closed_after_a_silence() {
    let rig = Rig::new(Timeouts { linger: MOMENT, ..PATIENT });
    let listener = rig.listen();
    rig.device_thread.send(Message::Play(Effect::Tick));
    assert!(Client::accept(&listener).greeted().hangs_up());
}

#[test]
fn with_no_server_a_flood_of_effects_makes_one_attempt() {
    let rig = Rig::new(Timeouts { retry: FOREVER, ..PATIENT });
    for effect in Effect::ONE_OF_EACH {
        rig.device_thread.send(Message::Play(effect));
    }
    drop(rig.device_thread);
    assert_eq!(rig.attempts.iter().collect::<Vec<_>>(), [false]);
}

#[test]
fn music_starts_when_a_server_appears() {
    let rig = Rig::new(PATIENT);
    rig.device_thread.send(MUSIC);
    assert_eq!(rig.attempts.recv_timeout(FOREVER), Ok(false));
    assert!(Client::accept(&rig.listen()).greeted().hears_sound());
}

#[test]
fn a_server_that_never_answers_delays_no_caller_and_is_given_up() {
    let rig = Rig::new(PATIENT);
    let listener = rig.listen();
    rig.device_thread.send(MUSIC);
    let _unanswered = Client::accept(&listener);
    for effect in Effect::ONE_OF_EACH.repeat(10) {
        rig.device_thread.send(Message::Play(effect));
    }
    assert!(rig.attempts.try_recv().is_err(), "the calls returned only after the attempt");
    assert_eq!(rig.attempts.recv_timeout(FOREVER), Ok(false));
}

#[test]
fn music_returns_after_the_server_dies_or_hangs() {
    let rig = Rig::new(Timeouts { stall: Duration::from_secs(1), ..PATIENT });
    let listener = rig.listen();
    rig.device_thread.send(MUSIC);
    drop(Client::accept(&listener).greeted());
    assert!(Client::accept(&listener).greeted().hangs_up());
    assert!(Client::accept(&listener).greeted().hears_sound());
}

#[test]
fn an_unknown_message_is_skipped() {
    let rig = Rig::new(PATIENT);
    let listener = rig.listen();
    rig.device_thread.send(MUSIC);
    let mut client = Client::accept(&listener).greeted();
    let header = protocol::Descriptor {
        length: 7,
        channel: u32::MAX,
        offset: 0,
        flags: protocol::DescriptorFlags::empty(),
    };
    protocol::write_descriptor(client.0.get_mut(), &header).unwrap();
    client.0.get_mut().write_all(b"unknown").unwrap();
    assert!(client.hears_sound());
}
