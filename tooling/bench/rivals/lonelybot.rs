//! lonelybot DRAW_COUNT SECONDS
//! Solves the Klondike deals on standard input with lonelybot's library. A deal is a line of 52 cards: each column from
//! the bottom up, then the stock in drawing order.
//! Prints each one's verdict on a line, and last the seconds of processor time that the whole process took.
use lonelybot::card::Card;
use lonelybot::solver::{solve_with_tracking, SearchResult};
use lonelybot::state::Solitaire;
use lonelybot::tracking::{EmptySearchStats, TerminateSignal};
use std::{cell::Cell, env, ffi::c_long, io};

extern "C" {
    fn clock() -> c_long;
}

/// POSIX has `clock` count microseconds.
fn seconds_used() -> f64 {
    unsafe { clock() as f64 / 1e6 }
}

/// The search asks at every position whether to stop. Reading the clock that often would slow it.
const ASKS_PER_READING: u32 = 50_000;

struct TimeLimit {
    ends: f64,
    asks_left: Cell<u32>,
}

impl TerminateSignal for TimeLimit {
    fn is_terminated(&self) -> bool {
        let left = self.asks_left.get();
        self.asks_left.set(left.checked_sub(1).unwrap_or(ASKS_PER_READING));
        left == 0 && seconds_used() > self.ends
    }
}

fn parse_card(word: &str) -> Card {
    let index_in = |letters: &str, at: usize| letters.find(&word[at..=at]).expect("a card such as 7H") as u8;
    Card::new(index_in("A23456789TJQK", 0), index_in("HDCS", 1))
}

fn main() {
    let argument = |at| env::args().nth(at).expect("a draw count and a time limit");
    let draw_count = argument(1).parse().unwrap();
    let seconds: f64 = argument(2).parse().unwrap();
    for line in io::stdin().lines() {
        let cards: Vec<Card> = line.unwrap().split(' ').map(parse_card).collect();
        let mut game = Solitaire::new(&cards.try_into().unwrap(), draw_count);
        let limit = TimeLimit { ends: seconds_used() + seconds, asks_left: Cell::new(ASKS_PER_READING) };
        match solve_with_tracking(&mut game, &EmptySearchStats, &limit).0 {
            SearchResult::Solved => println!("winnable"),
            SearchResult::Unsolvable => println!("unwinnable"),
            _ => println!("unknown"),
        }
    }
    println!("{}", seconds_used());
}
