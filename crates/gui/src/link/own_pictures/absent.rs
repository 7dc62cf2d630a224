//! In a browser there is no folder to take pictures from.

use std::sync::Arc;

use egui::{Context, Ui};
use sanpan_play::Language;

use crate::look::picture::NamedPicture;

#[derive(Default)]
pub(crate) struct OwnPictures {}

#[expect(clippy::unused_self, reason = "it stands in for the desktop's type")]
impl OwnPictures {
    pub(crate) fn follow(
        &mut self,
        _folder: Option<&str>,
        _ctx: &Context,
        _language: Language,
    ) -> Option<String> {
        None
    }

    pub(crate) fn pictures(&self) -> Option<Arc<[NamedPicture]>> {
        None
    }
}

pub(crate) fn folder_choice<Shell>(_ui: &mut Ui, _shell: &mut Shell) {}
