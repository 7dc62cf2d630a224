//! The desktop window.

use egui::{IconData, ViewportBuilder};
use sanpan_client::storage::data_folder;
use sanpan_client::{Jobs, Profile, Waker, fresh_seed, system_language};
use sanpan_sound::Speaker;

use crate::look::{icons, system_fonts};
use crate::{App, FileDialogs, Network, Opening, Platform};

/// Opens the window and returns when it closes, or with the reason why it could not open.
pub fn run(opening: Opening, network: Network) -> Result<(), String> {
    let viewport = ViewportBuilder::default()
        .with_title("三盘 Sanpan")
        .with_app_id("sanpan")
        .with_icon(icon())
        .with_inner_size([1180.0, 740.0])
        .with_min_inner_size([320.0, 320.0]);
    let options =
        eframe::NativeOptions { viewport, system_font_fallback: false, ..Default::default() };
    let create = move |creation: &eframe::CreationContext<'_>| {
        let ctx = &creation.egui_ctx;
        system_fonts::install(ctx);
        let to_wake = ctx.clone();
        let waker = Waker::new(move || to_wake.request_repaint());
        let platform = Platform {
            profile: Profile::in_folder(&data_folder(), waker.clone()),
            jobs: Jobs::background(waker),
            files: FileDialogs::System,
            speaker: Speaker::open(),
            network,
            language: system_language(),
            draws_any_script: false,
            today: sanpan_client::today,
            seed: fresh_seed(),
        };
        let app = App::new(ctx, platform, opening);
        #[cfg(target_os = "linux")]
        crate::look::system_theme::follow(ctx.clone());
        // Until here the window could fail, and the console would be needed for the terminal game.
        #[cfg(windows)]
        crate::console::close_if_own();
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("sanpan", options, Box::new(create)).map_err(|error| error.to_string())
}

fn icon() -> IconData {
    const SIDE: u32 = 128;
    let rgba = icons::LOGO
        .image(SIDE)
        .pixels()
        .iter()
        .flat_map(egui::Color32::to_srgba_unmultiplied)
        .collect();
    IconData { rgba, width: SIDE, height: SIDE }
}
