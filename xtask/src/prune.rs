//! Takes code that the page can never run out of its module.
//!
//! egui can draw any font, and the linker cannot know that the page has only two plain TrueType
//! ones, painted in one colour. So the code for other kinds of font is linked, and never reached.

use walrus::ir::Unreachable;
use walrus::{FunctionKind, Module};

/// Parts of the names of the functions that are never reached. One that matches nothing, after a
/// change in a dependency, only leaves the page larger.
const NEVER_REACHED: [&str; 17] = [
    // Fonts in PostScript's formats, variable fonts and colour fonts.
    "read_fonts::ps::",
    "skrifa::outline::cff::",
    "read_fonts::tables::gvar::",
    "read_fonts::tables::varc::",
    "skrifa::outline::varc::",
    "read_fonts::model::glyph::color::",
    // Apple's tables for shaping.
    "harfrust::aat::morx::apply_mor",
    // Painting a glyph with anything but one colour, or as an outline.
    "::indexed_fill",
    "::blend::mix",
    "::compose::ComposeExt>",
    "vello_cpu::fine::common::gradient::",
    "vello_cpu::fine::common::image::",
    "vello_cpu::fine::lowp::gradient::",
    "vello_cpu::fine::lowp::image::",
    "kurbo::offset::",
    // Copying a picture to the clipboard.
    "png::encoder::",
    "image::codecs::png::",
];
/// The compiler merges functions with the same code under one of their names. Only small ones
/// are ever the same by chance, so they are left alone.
const LEAST_INSTRUCTIONS: u64 = 300;

/// Makes those functions trap. `wasm-bindgen` then drops whatever only they called.
pub(crate) fn unreached_code(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = rustc_demangle::demangle(function.name.as_deref().unwrap_or_default());
        let name = format!("{name:#}");
        if let FunctionKind::Local(code) = &mut function.kind
            && NEVER_REACHED.iter().any(|part| name.contains(part))
            && code.size() >= LEAST_INSTRUCTIONS
        {
            let mut body = code.builder_mut().func_body();
            body.instrs_mut().clear();
            body.instr(Unreachable {});
        }
    }
}

#[cfg(test)]
mod tests {
    use walrus::FunctionBuilder;

    use super::*;

    #[test]
    fn only_a_large_function_with_a_listed_name_is_emptied() {
        let mut module = Module::default();
        let functions = [
            ("_ZN3png7encoder5write17h0123456789abcdefE", 400),
            ("_ZN3png7encoder4size17h0123456789abcdefE", 4),
            ("_ZN6epaint4text6layout17h0123456789abcdefE", 400),
        ];
        let ids = functions.map(|(name, length)| {
            let mut builder = FunctionBuilder::new(&mut module.types, &[], &[]);
            builder.name(name.into());
            (0..length / 2).for_each(|_| _ = builder.func_body().i32_const(1).drop());
            builder.finish(Vec::new(), &mut module.funcs)
        });
        unreached_code(&mut module);
        assert_eq!(ids.map(|id| module.funcs.get(id).kind.unwrap_local().size()), [1, 4, 400]);
    }

    /// This is what makes the list above true.
    #[test]
    fn the_fonts_have_none_of_the_tables_whose_code_is_taken_out() {
        for font in [ttf_noto_sans::REGULAR, ttf_noto_sans::BOLD] {
            let font = read_fonts::FontRef::new(font).unwrap();
            let has = |tag: &[u8; 4]| font.table_data(read_fonts::types::Tag::new(tag)).is_some();
            assert!(has(b"glyf"));
            assert!(
                ![b"CFF ", b"CFF2", b"gvar", b"VARC", b"COLR", b"morx", b"mort"]
                    .into_iter()
                    .any(has)
            );
        }
    }
}
