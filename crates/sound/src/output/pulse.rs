//! A kira back end that speaks the PulseAudio protocol, which PipeWire also serves.

use std::io::{BufReader, Read};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, thread};

use kira::backend::{Backend, Renderer};
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

const SAMPLE_RATE: u32 = 48_000;
const CHANNELS: u8 = 2;
const FRAME_BYTES: usize = CHANNELS as usize * size_of::<f32>();

/// 40 ms, for the server's buffer and the device's together. The default is two seconds.
const LATENCY_FRAMES: usize = SAMPLE_RATE as usize / 25;

/// How long the server may take over each step of connecting.
const GREETING_TIMEOUT: Duration = Duration::from_secs(3);

/// Where a sound server listens, and the secret that it may ask for.
pub(super) struct Server {
    socket: PathBuf,
    cookie: Option<Vec<u8>>,
}

impl Server {
    pub(super) fn from_env() -> Option<Self> {
        let socket = pulseaudio::socket_path_from_env()?;
        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| fs::read(path).ok());
        Some(Self { socket, cookie })
    }
}

/// One playback stream, fed by a thread of its own.
pub(super) struct PulseBackend {
    socket: UnixStream,
    /// Until [`Backend::start`] hands it to the thread.
    stream: Option<(Connection, CreatePlaybackStreamReply)>,
}

impl Backend for PulseBackend {
    type Settings = Server;
    type Error = ProtocolError;

    fn setup(server: Server, _internal_buffer_size: usize) -> Result<(Self, u32), ProtocolError> {
        let socket = UnixStream::connect(server.socket)?;
        socket.set_read_timeout(Some(GREETING_TIMEOUT))?;
        let mut connection = Connection {
            socket: BufReader::new(socket.try_clone()?),
            version: protocol::MAX_VERSION,
        };
        connection.greet(server.cookie)?;
        let stream = connection.ask(&Command::CreatePlaybackStream(stream_params()))?;
        socket.set_read_timeout(None)?;
        Ok((Self { socket, stream: Some((connection, stream)) }, SAMPLE_RATE))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), ProtocolError> {
        if let Some((connection, stream)) = self.stream.take() {
            // Any error ends the thread. The device thread notices that the mixer has stopped running.
            thread::Builder::new()
                .name("sound".into())
                .spawn(move || connection.feed(&stream, renderer))?;
        }
        Ok(())
    }
}

impl Drop for PulseBackend {
    fn drop(&mut self) {
        // Wakes and ends the thread, even if the server hangs.
        _ = self.socket.shutdown(Shutdown::Both);
    }
}

fn stream_params() -> PlaybackStreamParams {
    let mut props = Props::new();
    props.set(Prop::MediaName, c"Sanpan");
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: CHANNELS,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::stereo(),
        buffer_attr: BufferAttr {
            target_length: (LATENCY_FRAMES * FRAME_BYTES) as u32,
            ..BufferAttr::default()
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}

struct Connection {
    socket: BufReader<UnixStream>,
    version: u16,
}

impl Connection {
    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn greet(&mut self, cookie: Option<Vec<u8>>) -> Result<(), ProtocolError> {
        // Servers that ignore the cookie still insist on its length.
        let cookie = cookie.filter(|cookie| cookie.len() == 256).unwrap_or_else(|| vec![0; 256]);
        let auth = AuthParams {
            version: self.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        self.version = self.ask::<AuthReply>(&Command::Auth(auth))?.version.min(self.version);
        let mut props = Props::new();
        props.set(Prop::ApplicationName, c"Sanpan");
        self.ask::<SetClientNameReply>(&Command::SetClientName(props))?;
        Ok(())
    }

    /// Renders as much as the server asks for, whenever it asks, until the stream ends.
    fn feed(
        mut self,
        stream: &CreatePlaybackStreamReply,
        mut renderer: Renderer,
    ) -> Result<(), ProtocolError> {
        let mut samples = [0.0; LATENCY_FRAMES * CHANNELS as usize];
        let mut bytes = Vec::new();
        let mut owed = stream.requested_bytes as usize;
        loop {
            while owed >= FRAME_BYTES {
                let frames = (owed / FRAME_BYTES).min(LATENCY_FRAMES);
                let samples = &mut samples[..frames * usize::from(CHANNELS)];
                renderer.on_start_processing();
                renderer.process(samples, CHANNELS.into());
                bytes.clear();
                bytes.extend(samples.iter().flat_map(|sample| sample.to_le_bytes()));
                protocol::write_memblock(self.socket.get_mut(), stream.channel, &bytes, 0)?;
                owed -= bytes.len();
            }
            match self.next_message()? {
                Some(Command::Request(request)) => owed += request.length as usize,
                Some(Command::PlaybackStreamKilled(_)) => return Ok(()),
                _ => {}
            }
        }
    }

    /// Reads a whole message before parsing it, so that one the library does not understand (`None`),
    /// or reads only part of, cannot put the connection out of step.
    fn next_message(&mut self) -> Result<Option<Command>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = Vec::new();
        self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
        Ok(Command::read_tag_prefixed(&mut message.as_slice(), self.version)
            .ok()
            .map(|(_, command)| command))
    }
}

#[cfg(test)]
mod tests;
