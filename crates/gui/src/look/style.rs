//! Makes the few stock widgets (labels, sliders, number and text fields) match the rest.

use egui::style::HandleShape;
use egui::{CornerRadius, Stroke, Style, TextStyle, vec2};

use super::{Palette, bold, regular};

pub(super) fn restyle(style: &mut Style) {
    let palette = Palette::for_dark(style.visuals.dark_mode);
    style.text_styles.insert(TextStyle::Body, regular(16.0));
    style.text_styles.insert(TextStyle::Button, bold(17.0));
    style.interaction.selectable_labels = false;
    style.spacing.item_spacing = vec2(8.0, 8.0);
    style.spacing.slider_rail_height = 8.0;
    style.spacing.interact_size = vec2(44.0, 28.0);

    let visuals = &mut style.visuals;
    visuals.override_text_color = Some(palette.text);
    visuals.panel_fill = palette.background;
    visuals.window_fill = palette.card;
    visuals.popup_shadow = palette.shadow;
    visuals.menu_corner_radius = CornerRadius::same(8);
    visuals.extreme_bg_color = palette.background;
    visuals.selection.bg_fill = palette.action.gamma_multiply(0.45);
    visuals.selection.stroke = Stroke::new(2.0, palette.text);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = HandleShape::Circle;
    let widgets = &mut visuals.widgets;
    for (state, ring) in
        [(&mut widgets.inactive, 0.0), (&mut widgets.hovered, 1.0), (&mut widgets.active, 2.0)]
    {
        state.bg_fill = palette.soft;
        state.weak_bg_fill = palette.background;
        state.bg_stroke = Stroke::new(ring, palette.action);
        state.fg_stroke = Stroke::new(3.0 + ring, palette.action);
        state.corner_radius = CornerRadius::same(10);
        state.expansion = 0.0;
    }
}
