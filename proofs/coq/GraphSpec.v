(* Rules that allow only the swaps along the edges of a graph. Definitions only, on top of Spec.v.

   A graph is a list of pairs, each in either order. It only takes swaps away: a swap must be
   allowed by the [loose] rules too, and those also give the goal. [None] is "no list". *)
From Coq Require Import Bool List Nat.
From Chessboard Require Import Spec.
Import ListNotations.

Definition cell : Type := nat * nat.

Record graph_rules := {
  loose : rules;
  row_pairs : option (list (nat * nat));
  column_pairs : option (list (nat * nat));
  cell_pairs : option (list (cell * cell))
}.

Definition joined {A} (pairs : option (list (A * A))) (x y : A) : Prop :=
  match pairs with
  | Some edges => In (x, y) edges \/ In (y, x) edges
  | None => True
  end.

Definition allowed_on (m n : nat) (g : graph_rules) (s : swap) : Prop :=
  allowed m n (loose g) s /\
  match s with
  | Rows x y => joined (row_pairs g) x y
  | Columns x y => joined (column_pairs g) x y
  | Cells i1 j1 i2 j2 => joined (cell_pairs g) (i1, j1) (i2, j2)
  end.

(* These swaps are allowed, and lead from b to the goal. *)
Definition solves (m n : nat) (g : graph_rules) (b : board) (swaps : list swap) : Prop :=
  Forall (allowed_on m n g) swaps /\ goal m n (loose g) (play swaps b).

(* ---- The two kinds of such rules that the library has ---- *)

Definition listed_pairs neighbours_only rows columns row_list column_list : graph_rules :=
  {| loose := LineSwaps neighbours_only rows columns;
     row_pairs := row_list; column_pairs := column_list; cell_pairs := None |}.

(* Each cell is paired with the one to its right and the one below. Past the edge of the board there
   is no cell, so the loose rules forbid that swap. *)
Definition adjacent_cells (m n : nat) (target : option board) : graph_rules :=
  {| loose := CellSwaps target; row_pairs := None; column_pairs := None;
     cell_pairs := Some (flat_map (fun '(i, j) => [((i, j), (i, j + 1)); ((i, j), (i + 1, j))])
                                  (list_prod (seq 0 m) (seq 0 n))) |}.
