use crate::support::*;

#[test]
fn a_lone_knight_or_bishops_of_one_colour_cannot_mate() {
    assert_ended(&from("4k3/8/8/8/8/8/3r4/1N2K3 w", "Nxd2"), "insufficient-material", "1/2-1/2");
    assert_ended(&from("4kb2/8/8/8/8/8/3r4/2B1K3 w", "Bxd2"), "insufficient-material", "1/2-1/2");
}

#[test]
fn play_goes_on_while_any_mate_is_possible() {
    assert_ended(&from("2b1k3/8/8/8/8/8/3r4/2B1K3 w", "Bxd2"), "ongoing", "*");
    assert_ended(&from("4k3/8/8/8/8/8/3r4/1N2K1N1 w", "Nxd2"), "ongoing", "*");
    assert_ended(&from("1n2k3/8/8/8/8/8/3r4/1N2K3 w", "Nxd2"), "ongoing", "*");
}
