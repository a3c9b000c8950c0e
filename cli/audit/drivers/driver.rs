// Calls a Rust solution; languages.hpp describes the protocol. The audit adds a call of
// `chessboard_audit_drive` to the solution.

use std::any::Any;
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
        let cell = |digit: &u8| Form::Cell::try_from(digit & 1).ok().unwrap();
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

/// What is no integer becomes one that is never right.
pub fn answer_to<Answer: 'static>(
    solve: impl Fn(Question) -> Answer,
    rows: usize,
    columns: usize,
    cells: *const u8,
) -> i64 {
    let digits = unsafe { std::slice::from_raw_parts(cells, rows * columns) };
    let answer: &dyn Any = &solve(Question { rows, columns, digits });
    macro_rules! try_as {
        ($($integer:ty),*) => {$(
            if let Some(&number) = answer.downcast_ref::<$integer>() {
                return number as i64;
            }
        )*};
    }
    try_as!(i8, i16, i32, i64, isize);
    -2
}

/// Defines `main`, and what the prover calls in place of that.
macro_rules! chessboard_audit_drive {
    ($solve:expr) => {
        fn main() {
            chessboard_audit::serve($solve)
        }
        // An older compiler cannot even read the newer attribute, unless it is left in a macro.
        #[cfg(edition2024)]
        chessboard_audit_drive!($solve, unsafe(no_mangle));
        #[cfg(not(edition2024))]
        chessboard_audit_drive!($solve, no_mangle);
    };
    ($solve:expr, $($attribute:tt)*) => {
        #[$($attribute)*]
        pub extern "C" fn chessboard_audit_entry(rows: usize, columns: usize, cells: *const u8) -> i64 {
            chessboard_audit::answer_to($solve, rows, columns, cells)
        }
    };
}
