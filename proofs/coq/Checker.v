(* The check of a certificate under the rules of GraphSpec.v, which proofs/model extracts.
   Definitions only. It finds no flow and no path: it reads each swap, edge and place once a goal.
   (Looking a swap up in a list takes longer here than in the library, which sorts it first.) *)
From Coq Require Import Bool List Nat ZArith.
From Chessboard Require Import Spec Vocabulary Solver GraphSpec.
Import ListNotations.

(* Each function takes the goal first: [false] is the chessboard that starts with 0. *)
Record potentials := {
  of_rows_to : bool -> nat -> Z;
  of_columns_to : bool -> nat -> Z;
  of_cells_to : bool -> cell -> Z
}.

Inductive certificate :=
| Shortest (swaps : list swap) (p : potentials)
(* For each goal, the lines that hold the wrong number of ones. *)
| RowParts (part : bool -> nat -> bool)
| ColumnParts (part : bool -> nat -> bool)
(* An obstruction that needs no graph. *)
| EvenIfLoose.

(* ---- On one graph ---- *)

Section Graph.
  Context {A : Type} (places : list A) (edges : list (A * A)).

  Definition gentle (p : A -> Z) : bool :=
    forallb (fun '(x, y) => Z.abs (p x - p y) <=? 1)%Z edges.

  Definition height (p : A -> Z) (s : A -> bool) : Z :=
    fold_right (fun x total => if s x then p x + total else total)%Z 0%Z places.

  (* The potential shows that it takes at least k swaps to turn s into t. *)
  Definition needs (p : A -> Z) (s t : A -> bool) (k : nat) : bool :=
    gentle p && (Z.of_nat k <=? height p s - height p t)%Z.

  (* No edge leaves the part, and it holds another number of ones in s than in t. *)
  Definition rules_out (part s t : A -> bool) : bool :=
    forallb (fun '(x, y) => Bool.eqb (part x) (part y)) edges &&
    negb (count (fun x => part x && s x) places =? count (fun x => part x && t x) places).
End Graph.

(* ---- The rules, as tests ---- *)

Definition can_swap len (neighbours_only : bool) axis '((x, y) : nat * nat) : bool :=
  (x <? len) && (y <? len) && negb (x =? y) && is_free axis x && is_free axis y &&
  (negb neighbours_only || (y =? x + 1) || (x =? y + 1)).

Definition same_cell (a b : cell) : bool := (fst a =? fst b) && (snd a =? snd b).

Definition cells_can_swap m n '((a, b) : cell * cell) : bool :=
  (fst a <? m) && (snd a <? n) && (fst b <? m) && (snd b <? n) && negb (same_cell a b).

Definition is_joined {A} (same : A -> A -> bool) (pairs : option (list (A * A))) x y : bool :=
  match pairs with
  | Some edges => existsb (fun '(a, b) => same a x && same b y || same a y && same b x) edges
  | None => true
  end.

Definition is_allowed m n (g : graph_rules) (s : swap) : bool :=
  match loose g, s with
  | LineSwaps near rows _, Rows x y =>
      can_swap m near rows (x, y) && is_joined eqb (row_pairs g) x y
  | LineSwaps near _ columns, Columns x y =>
      can_swap n near columns (x, y) && is_joined eqb (column_pairs g) x y
  | CellSwaps _, Cells i1 j1 i2 j2 =>
      cells_can_swap m n ((i1, j1), (i2, j2)) && is_joined same_cell (cell_pairs g) (i1, j1) (i2, j2)
  | _, _ => false
  end.

Definition goal_board (r : rules) (corner : bool) : board :=
  match r with CellSwaps (Some target) => target | _ => chequered corner end.

Definition for_both (test : bool -> bool) : bool := test false && test true.

Definition is_goal m n (r : rules) (b : board) : bool :=
  existsb (fun corner => differing_cells m n b (goal_board r corner) =? 0) [false; true].

(* ---- The check ---- *)

Definition on_rows (s : swap) := match s with Rows x y => [(x, y)] | _ => [] end.
Definition on_columns (s : swap) := match s with Columns x y => [(x, y)] | _ => [] end.

(* An axis with no list has the formula of Solver.v. *)
Definition axis_needs len near axis pairs (p : bool -> nat -> Z) (s : line) (k : nat) : bool :=
  match pairs, axis_cost len near axis s with
  | Some edges, _ => for_both (fun start =>
      needs (seq 0 len) (filter (can_swap len near axis) edges) (p start) s (stripes start) k)
  | None, Some cost => k <=? cost
  | None, None => false
  end.

Definition none_is_shorter m n g (b : board) (swaps : list swap) (p : potentials) : bool :=
  match loose g, cell_pairs g with
  | LineSwaps near rows columns, _ =>
      axis_needs m near rows (row_pairs g) (of_rows_to p) (column b 0)
                 (length (flat_map on_rows swaps)) &&
      axis_needs n near columns (column_pairs g) (of_columns_to p) (row b 0)
                 (length (flat_map on_columns swaps))
  | CellSwaps _, Some edges => for_both (fun corner =>
      needs (cells m n) (filter (cells_can_swap m n) edges) (of_cells_to p corner)
            (colour b) (colour (goal_board (loose g) corner)) (length swaps))
  | CellSwaps _, None => false
  end.

Definition axis_ruled_out len near axis pairs (part : bool -> nat -> bool) (s : line) : bool :=
  match pairs with
  | Some edges => for_both (fun start =>
      rules_out (seq 0 len) (filter (can_swap len near axis) edges) (part start) s (stripes start))
  | None => false
  end.

Definition accepts (m n : nat) (g : graph_rules) (b : board) (c : certificate) : bool :=
  match c, loose g with
  | Shortest swaps p, r =>
      forallb (is_allowed m n g) swaps && is_goal m n r (play swaps b) &&
      none_is_shorter m n g b swaps p
  | RowParts part, LineSwaps near rows _ =>
      axis_ruled_out m near rows (row_pairs g) part (column b 0)
  | ColumnParts part, LineSwaps near _ columns =>
      axis_ruled_out n near columns (column_pairs g) part (row b 0)
  | EvenIfLoose, r => match solve m n r b with None => true | Some _ => false end
  | _, _ => false
  end.
