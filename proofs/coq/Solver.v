(* The solver that the theorems speak of and that proofs/model extracts. Definitions only.
   [Some k] is k swaps; [None] is "impossible". *)
From Coq Require Import Bool List Nat.
From Chessboard Require Import Spec Vocabulary.

Definition least (a b : option nat) : option nat :=
  match a, b with
  | Some x, Some y => Some (min x y)
  | Some _, None => a
  | None, _ => b
  end.

Definition both (a b : option nat) : option nat :=
  match a, b with
  | Some x, Some y => Some (x + y)
  | _, _ => None
  end.

(* ---- From s to t when any two free places may swap: a swap for each misplaced one ---- *)

Definition misplaced {A} (places : list A) (s t : A -> bool) : nat :=
  count (fun x => s x && negb (t x)) places.

Definition any_swaps_cost {A} (places : list A) (free s t : A -> bool) : option nat :=
  if forallb (fun x => free x || Bool.eqb (s x) (t x)) places && (count s places =? count t places)
  then Some (misplaced places s t)
  else None.

(* ---- When only neighbours may swap: a swap each time a one crosses a border ---- *)

(* Border k lies just before place k. This many ones have to cross it. *)
Definition traffic (s t : line) (k : nat) : nat :=
  let has := ones k s in let needs := ones k t in (has - needs) + (needs - has).

Definition open_border len (free : nat -> bool) (k : nat) : bool :=
  (0 <? k) && (k <? len) && free (k - 1) && free k.

Definition neighbour_swaps_cost len (free : nat -> bool) (s t : line) : option nat :=
  let borders := seq 0 (S len) in
  if forallb (fun k => open_border len free k || (traffic s t k =? 0)) borders
  then Some (sum (traffic s t) borders)
  else None.

(* ---- An axis: the nearer of the two alternating lines ---- *)

Definition stripes (first : bool) : line := fun i => xorb first (odd i).

Definition is_free (axis : axis_rules) (i : nat) : bool := swappable axis && negb (pinned axis i).

Definition line_cost len (neighbours_only : bool) axis (s t : line) : option nat :=
  if neighbours_only then neighbour_swaps_cost len (is_free axis) s t
  else any_swaps_cost (seq 0 len) (is_free axis) s t.

Definition axis_cost len neighbours_only axis (s : line) : option nat :=
  least (line_cost len neighbours_only axis s (stripes false))
        (line_cost len neighbours_only axis s (stripes true)).

(* ---- A board ---- *)

(* The first row and the first column decide every other cell. *)
Definition splits m n (b : board) : bool :=
  forallb (fun '(i, j) => Bool.eqb (b i j) (xorb (b i 0) (xorb (b 0 j) (b 0 0)))) (cells m n).

Definition chequered (corner : bool) : board :=
  fun i j => xorb (stripes corner i) (stripes false j).

Definition cell_swaps_cost m n (b target : board) : option nat :=
  any_swaps_cost (cells m n) (fun _ => true) (colour b) (colour target).

Definition solve (m n : nat) (r : rules) (b : board) : option nat :=
  match r with
  | LineSwaps neighbours_only rows columns =>
      if splits m n b
      then both (axis_cost m neighbours_only rows (column b 0))
                (axis_cost n neighbours_only columns (row b 0))
      else None
  | CellSwaps (Some target) => cell_swaps_cost m n b target
  | CellSwaps None =>
      least (cell_swaps_cost m n b (chequered false)) (cell_swaps_cost m n b (chequered true))
  end.
