//! Skips, without lexing it, the movetext in which no game can end.

/// The bytes that are tested at once, which the compiler does with vector instructions.
const BLOCK: usize = 32;

/// A stretch of movetext that cannot end a game.
pub(super) struct Stretch {
    /// It ends between two tokens.
    pub(super) length: usize,
    /// What stopped it lies here, so there is no use in trying again any earlier.
    pub(super) obstacle: usize,
}

/// The stretch at the start of `text`, which must not be inside a token.
pub(super) fn skip(text: &[u8]) -> Stretch {
    let mut obstacle = 0;
    while let Some(block) = text[obstacle..].first_chunk::<{ BLOCK + 2 }>() {
        let is_notable = |at: usize| may_end_game(block[at], block[at + 1], block[at + 2]);
        // `any` would stop early, and so test one byte at a time.
        if (0..BLOCK).fold(false, |found, at| found | is_notable(at)) {
            obstacle += (0..BLOCK).take_while(|&at| !is_notable(at)).count();
            break;
        }
        obstacle += BLOCK;
    }
    let after_comments = memchr::memrchr(b'}', &text[..obstacle]).map_or(0, |brace| brace + 1);
    let rest = &text[after_comments..obstacle];
    // A result may have spaces in it, so the last word with a letter is left to the lexer too.
    let last_token = memchr::memchr(b'{', rest).or_else(|| {
        memchr::memrchr(b' ', &rest[..rest.iter().rposition(u8::is_ascii_alphabetic)?])
    });
    Stretch { length: after_comments + last_token.unwrap_or(0), obstacle }
}

/// Whether `byte` may be part of a result or a tag, a bracket or a line end, or may hide one. The
/// clock comments of exported games, such as `[%clk 0:05:00]`, hold none.
fn may_end_game(byte: u8, next: u8, next_but_one: u8) -> bool {
    // No operator here may branch.
    (byte.cast_signed() < b' '.cast_signed())
        | ((byte.wrapping_sub(b'(') <= b'/' - b'(') & (byte != b'+') & (byte != b'.'))
        | (byte == b';')
        | ((byte == b'[') & (next != b'%'))
        | ((byte == b':') & (next.wrapping_sub(b'0').max(next_but_one.wrapping_sub(b'0')) > 9))
        | ((byte == b'.') & (next == b'5'))
}
