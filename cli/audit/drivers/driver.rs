// Calls a Rust solution; docs/audit.md describes the protocol. The audit adds a main to the
// solution, which calls `serve`.

use std::fmt::Debug;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;

/// Each form in which a solution may take a board.
pub trait Board {
    type Cell: TryFrom<u8>;
    fn of(rows: Vec<Vec<Self::Cell>>) -> Self;
}

macro_rules! borrowed_board {
    ($($form:ty),*) => {$(
        impl<'a, Cell: TryFrom<u8>> Board for $form {
            type Cell = Cell;
            fn of(rows: Vec<Vec<Cell>>) -> Self {
                let kept: &'a mut Vec<Vec<Cell>> = Box::leak(Box::new(rows));
                kept
            }
        }
    )*};
}
borrowed_board!(&'a Vec<Vec<Cell>>, &'a mut Vec<Vec<Cell>>, &'a [Vec<Cell>], &'a mut [Vec<Cell>]);

impl<Cell: TryFrom<u8>> Board for Vec<Vec<Cell>> {
    type Cell = Cell;
    fn of(rows: Self) -> Self {
        rows
    }
}

pub struct Question<'a> {
    pub rows: usize,
    pub columns: usize,
    digits: &'a [u8],
}

impl Question<'_> {
    pub fn board<Form: Board>(&self, number: usize) -> Form {
        let rows = self.digits.chunks(self.columns).skip(number * self.rows).take(self.rows);
        let cell = |digit: &u8| Form::Cell::try_from(digit - b'0').ok().unwrap();
        Form::of(rows.map(|row| row.iter().map(cell).collect()).collect())
    }
}

pub fn serve<Answer: Debug>(solve: impl Fn(Question) -> Answer) {
    let (mut answers, questions) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    answers.write_all(b"ready\n").unwrap();
    for line in BufReader::new(questions).lines().map(Result::unwrap) {
        let words: Vec<&str> = line.split(' ').collect();
        let answer = solve(Question {
            rows: words[0].parse().unwrap(),
            columns: words[1].parse().unwrap(),
            digits: words[2].as_bytes(),
        });
        answers.write_all(format!("{:?}\n", answer).as_bytes()).unwrap();
    }
}
