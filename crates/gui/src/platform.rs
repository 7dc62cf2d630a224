//! What differs between a desktop, a browser and a test.

use sanpan_client::{Jobs, Profile};
use sanpan_play::Language;
use sanpan_play::daily::Day;
use sanpan_sound::Speaker;

use crate::{FileDialogs, Network};

/// What the application needs from the place where it runs.
pub struct Platform {
    /// The player's saved data.
    pub profile: Profile,
    /// Where slow work runs.
    pub jobs: Jobs,
    /// Where files are saved and picked.
    pub files: FileDialogs,
    /// Where sound goes.
    pub speaker: Speaker,
    /// The ways to other players.
    pub network: Network,
    /// The system's language.
    pub language: Language,
    /// Whether the place draws any script that the fonts lack, as a browser does.
    pub draws_any_script: bool,
    /// Tells the local date.
    pub today: fn() -> Day,
    /// What decides every deal.
    pub seed: u64,
}

impl Platform {
    /// A silent platform in English that stores nothing and has no threads, for tests.
    ///
    /// # Panics
    /// Later, if a job or its answer cannot be read back from JSON.
    pub fn detached(seed: u64) -> Self {
        // Jobs and answers pass through JSON, as they must in a browser.
        let post = |job: sanpan_client::Parcel| job.work_here().expect("a job survives JSON");
        let jobs = Jobs::posted(post, sanpan_client::Waker::default());
        let profile = Profile::in_memory();
        let speaker = Speaker::silent();
        let files = FileDialogs::Pile(std::rc::Rc::default());
        Self {
            profile,
            jobs,
            files,
            speaker,
            network: Network::default(),
            language: Language::English,
            draws_any_script: false,
            today: || const { Day::from_ymd_opt(2028, 3, 1).expect("the date exists") },
            seed,
        }
    }
}
