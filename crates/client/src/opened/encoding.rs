//! Text in the encodings that editors and spreadsheets save in.

/// Reads UTF-8, UTF-16 in either order, or GBK. A character that cannot be read becomes U+FFFD,
/// which costs a title nothing and is reported where a cell should be.
pub fn decode_text(bytes: &[u8]) -> Option<String> {
    // Without a byte-order mark, UTF-16 shows in the zero halves of its digits.
    let zeros_from = |start| bytes.iter().skip(start).step_by(2).filter(|&&byte| byte == 0).count();
    let label = match bytes {
        [0xFF, 0xFE, ..] => "utf-16le",
        [0xFE, 0xFF, ..] => "utf-16be",
        _ if zeros_from(1) > 2 * zeros_from(0) + 1 => "utf-16le",
        _ if zeros_from(0) > 2 * zeros_from(1) + 1 => "utf-16be",
        _ if bytes.starts_with("\u{FEFF}".as_bytes()) || str::from_utf8(bytes).is_ok() => "utf-8",
        _ => "gb18030",
    };
    decode_as(label, bytes)
}

#[cfg(not(target_arch = "wasm32"))]
fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    Some(encoding_rs::Encoding::for_label(label.as_bytes())?.decode(bytes).0.into_owned())
}

/// The browser has the same decoders, so the page need not carry their tables.
#[cfg(target_arch = "wasm32")]
fn decode_as(label: &str, bytes: &[u8]) -> Option<String> {
    web_sys::TextDecoder::new_with_label(label).ok()?.decode_with_u8_array(bytes).ok()
}
