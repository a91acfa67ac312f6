//! Games that the program plays against itself. A seed decides everything about one.

use fastrand::Rng;
use shakmaty::fen::Fen;
use shakmaty::{
    CastlingMode, Chess, Color, EnPassantMode, File, Move, Position, Rank, Role, Square,
};

use super::conversation::Conversation;
use super::material::lead;
use super::stockfish::read_moves;

/// These levels stop at a fixed depth, so the speed of the machine does not matter.
const LEVELS: [&str; 4] = ["3", "4", "4", "5"];
/// These are random, because the levels like the same few openings.
const OPENING_PLIES: usize = 2;
const LONGEST_GAME: usize = 140;
/// A game is given up when one side has led by so many points for so many half-moves.
const DECISIVE_LEAD: i32 = 5;
const DECISIVE_PLIES: usize = 6;

/// Each position of a game, with the move that was played in it.
pub fn play(seed: u64) -> Vec<(Chess, Move)> {
    let mut random = Rng::with_seed(seed);
    let mut position = start(&mut random);
    let fen = Fen::from_position(&position, EnPassantMode::Legal).to_string();
    let mut players = ["white", "black"].map(|side| {
        let mut command = super::hotseat();
        command.args(["--fen", &fen, "--computer", side, "--movetime", "60000"]);
        command.args(["--level", LEVELS[random.usize(..LEVELS.len())]]);
        command.args(["--seed", &random.u32(..).to_string()]);
        Conversation::start(command).0
    });
    let (mut game, mut lopsided) = (Vec::new(), 0);
    loop {
        let answer = players[0].hear();
        let uci = answer["move"]["uci"].as_str().unwrap_or_else(|| panic!("no move: {answer}"));
        let mv = read_moves(&position, uci).expect("a legal move")[0];
        game.push((position.clone(), mv));
        position.play_unchecked(mv);
        lopsided = if lead(&position).abs() >= DECISIVE_LEAD { lopsided + 1 } else { 0 };
        let is_over = position.is_game_over() || !answer["claim"].is_null();
        if is_over || lopsided == DECISIVE_PLIES || game.len() == LONGEST_GAME {
            return game;
        }
        players.reverse();
        if players[0].ask(uci)["more"] != true {
            return game;
        }
    }
}

/// In half of the games both sides lack the same pieces. Open boards have more skewers,
/// promotions and mates on the back rank.
fn start(random: &mut Rng) -> Chess {
    let mut setup = Chess::default().to_setup(EnPassantMode::Legal);
    if random.bool() {
        for square in [Square::B1, Square::C1, Square::D1, Square::F1, Square::G1] {
            if random.bool() {
                setup.board.discard_piece_at(square);
                setup.board.discard_piece_at(square.flip_vertical());
            }
        }
        for _ in 0..random.usize(..3) {
            let file = File::new(random.u32(1..5));
            for side in Color::ALL {
                let rank = side.relative_rank(Rank::Second);
                setup.board.discard_piece_at(Square::from_coords(file, rank));
            }
        }
    }
    let mut position: Chess = setup.position(CastlingMode::Standard).expect("a legal position");
    for _ in 0..OPENING_PLIES {
        let mut moves = position.legal_moves();
        moves.retain(|mv| {
            mv.role() <= Role::Knight && (File::C..=File::G).contains(&mv.to().file())
        });
        position.play_unchecked(random.choice(moves).expect("a move"));
    }
    position
}
