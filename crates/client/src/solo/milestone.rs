//! The wins that are events: the end of a chapter, and of a campaign.

use sanpan_link::Chapter;
use sanpan_play::{Language, Mode, link, t};

/// What the first win of a level has completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Milestone {
    /// The chapter of Lianliankan with this id.
    Chapter(&'static str),
    /// All of a game's levels.
    Campaign,
}

impl Milestone {
    /// What ends with the level of `mode`, if anything does.
    pub(super) fn at(mode: &Mode) -> Option<Self> {
        if Mode::levels(mode.game()).last().as_ref() == Some(mode) {
            return Some(Self::Campaign);
        }
        let Mode::Link(link::Mode::Level(number)) = *mode else { return None };
        let ends_here =
            |chapter: &Chapter| chapter.levels.last().is_some_and(|last| last.number == number);
        Chapter::all().find(ends_here).map(|chapter| Self::Chapter(chapter.id))
    }

    /// The news in a few words.
    pub fn text(self, language: Language) -> String {
        match self {
            Self::Chapter(id) => {
                t!(language, "chapter-complete", chapter = link::chapter_name(id, language))
            }
            Self::Campaign => t!(language, "campaign-cleared"),
        }
    }
}

#[cfg(test)]
mod tests {
    use sanpan_play::GameId;

    use super::*;

    #[test]
    fn only_the_last_level_of_a_chapter_or_a_campaign_is_a_milestone() {
        let milestones = |game| -> Vec<_> {
            let levels = (1..).zip(Mode::levels(game));
            levels.filter_map(|(number, mode)| Some((number, Milestone::at(&mode)?))).collect()
        };
        let link = milestones(GameId::Link);
        assert_eq!(link.iter().map(|it| it.0).collect::<Vec<_>>(), [10, 20, 30, 40, 50, 60]);
        assert_eq!([link[0].1, link[5].1], [Milestone::Chapter("orchard"), Milestone::Campaign]);
        assert_eq!(milestones(GameId::Mines), [(40, Milestone::Campaign)]);
        assert_eq!(Milestone::at(&link::Mode::default().into()), None);
    }
}
