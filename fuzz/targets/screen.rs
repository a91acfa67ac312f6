//! No key, click or window size causes a panic, or a move that was not pointed at.

#![no_main]

use hotseat::testing::screen::ScreenHarness;

libfuzzer_sys::fuzz_target!(|input: (bool, bool, Vec<[u8; 3]>)| {
    let (coloured, unicode, events) = input;
    let mut screen = ScreenHarness::new("5", (80, 24), coloured, unicode);
    events.into_iter().for_each(|event| screen.feed(event));
});
