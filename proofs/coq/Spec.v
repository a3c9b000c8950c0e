(* The rules of the puzzle. Everything else is proved against this file.

   To read it: [nat] is 0, 1, 2, ...; [f x y] is a call; [/\] is "and", [\/] "or",
   [->] "implies", [<>] "differs from"; [=?] compares two numbers. *)
From Coq Require Import Bool List Nat.
Import ListNotations.

(* [b i j] is the colour of the cell in row i and column j, both counted from 0.
   Of an m x n board, only the cells with i < m and j < n are ever looked at. *)
Definition board := nat -> nat -> bool.

(* No two cells that share a side are equal. *)
Definition chessboard (m n : nat) (b : board) : Prop :=
  (forall i j, i + 1 < m -> j < n -> b i j <> b (i + 1) j) /\
  (forall i j, i < m -> j + 1 < n -> b i j <> b i (j + 1)).

Definition same_board (m n : nat) (a b : board) : Prop :=
  forall i j, i < m -> j < n -> a i j = b i j.

(* ---- Swaps ---- *)

Inductive swap :=
| Rows (x y : nat)
| Columns (x y : nat)
| Cells (i1 j1 i2 j2 : nat).

(* The line that stands at place i once lines x and y have changed places. *)
Definition exchange (x y i : nat) : nat := if i =? x then y else if i =? y then x else i.

Definition after (s : swap) (b : board) : board := fun i j =>
  match s with
  | Rows x y => b (exchange x y i) j
  | Columns x y => b i (exchange x y j)
  | Cells i1 j1 i2 j2 =>
      if (i =? i1) && (j =? j1) then b i2 j2
      else if (i =? i2) && (j =? j2) then b i1 j1
      else b i j
  end.

Fixpoint play (swaps : list swap) (b : board) : board :=
  match swaps with
  | [] => b
  | first :: rest => play rest (after first b)
  end.

(* ---- Rules ---- *)

(* For the rows, or for the columns: whether they swap at all, and which never move. *)
Record axis_rules := { swappable : bool; pinned : nat -> bool }.

Inductive rules :=
| LineSwaps (neighbours_only : bool) (rows columns : axis_rules)
| CellSwaps (target : option board).

Definition unrestricted := {| swappable := true; pinned := fun _ => false |}.
Definition classic := LineSwaps false unrestricted unrestricted.

(* Lines x and y, of [len] lines in all, may change places. *)
Definition may_swap (len : nat) (neighbours_only : bool) (axis : axis_rules) (x y : nat) : Prop :=
  x < len /\ y < len /\ x <> y /\
  swappable axis = true /\ pinned axis x = false /\ pinned axis y = false /\
  (neighbours_only = true -> y = x + 1 \/ x = y + 1).

Definition allowed (m n : nat) (r : rules) (s : swap) : Prop :=
  match r, s with
  | LineSwaps neighbours_only rows _, Rows x y => may_swap m neighbours_only rows x y
  | LineSwaps neighbours_only _ columns, Columns x y => may_swap n neighbours_only columns x y
  | CellSwaps _, Cells i1 j1 i2 j2 => i1 < m /\ j1 < n /\ i2 < m /\ j2 < n /\ (i1, j1) <> (i2, j2)
  | _, _ => False
  end.

(* The target if the rules name one, else either chessboard. *)
Definition goal (m n : nat) (r : rules) (b : board) : Prop :=
  match r with
  | CellSwaps (Some target) => same_board m n b target
  | _ => chessboard m n b
  end.

(* ---- The question ---- *)

(* Some k allowed swaps lead from b to the goal. *)
Definition reachable_in (m n : nat) (r : rules) (b : board) (k : nat) : Prop :=
  exists swaps, length swaps = k /\ Forall (allowed m n r) swaps /\ goal m n r (play swaps b).

(* k swaps do, and no fewer. *)
Definition fewest_swaps (m n : nat) (r : rules) (b : board) (k : nat) : Prop :=
  reachable_in m n r b k /\ forall other, reachable_in m n r b other -> k <= other.

Definition can_be_solved (m n : nat) (r : rules) (b : board) : Prop :=
  exists k, reachable_in m n r b k.
