(* The words that Theorems.v uses beyond those of Spec.v. Definitions only. *)
From Coq Require Import Bool List Nat.
From Chessboard Require Import Spec.
Import ListNotations.

(* ---- Counting ---- *)

Fixpoint sum {A} (f : A -> nat) (places : list A) : nat :=
  match places with
  | [] => 0
  | x :: rest => f x + sum f rest
  end.

Definition bit (c : bool) : nat := if c then 1 else 0.
Definition count {A} (f : A -> bool) (places : list A) : nat := sum (fun x => bit (f x)) places.

(* ---- Lines. [seq from len] lists len numbers, counting up from [from]. ---- *)

Definition line := nat -> bool.
Definition row (b : board) (i : nat) : line := fun j => b i j.
Definition column (b : board) (j : nat) : line := fun i => b i j.
Definition inverse (s : line) : line := fun i => negb (s i).

(* Each of these looks at the first [len] places. *)
Definition same_line len (s t : line) : Prop := forall i, i < len -> s i = t i.
Definition alternating len (s : line) : Prop := forall i, i + 1 < len -> s i <> s (i + 1).
Definition ones len (s : line) : nat := count s (seq 0 len).
Definition zeros len (s : line) : nat := ones len (inverse s).
Definition differing_places len (s t : line) : nat := ones len (fun i => xorb (s i) (t i)).

Definition balanced len (s : line) : Prop :=
  if even len then ones len s = zeros len s
  else ones len s = zeros len s + 1 \/ zeros len s = ones len s + 1.

(* The most swaps that an axis of this length can need in the classic puzzle. *)
Definition worst_cost (len : nat) : nat := if even len then len / 4 else len / 2.

(* No allowed swap touches line x. So it is with a pinned line, every line of an axis that does
   not swap, and a free line that has no partner. *)
Definition cannot_move len neighbours_only axis (x : nat) : Prop :=
  x < len /\ forall y, ~ may_swap len neighbours_only axis x y.

(* t agrees with s at every line that cannot move and has as many ones. If only neighbours swap,
   it also has as many before each such line, and between each two. *)
Definition fits len neighbours_only axis (s t : line) : Prop :=
  let fixed := cannot_move len neighbours_only axis in
  (forall x, fixed x -> s x = t x) /\
  ones len s = ones len t /\
  (neighbours_only = true ->
     (forall x, fixed x -> ones x s = ones x t) /\
     (forall x y, fixed x -> fixed y -> x < y ->
        let between := seq (x + 1) (y - x - 1) in count s between = count t between)).

(* ---- Boards ---- *)

Definition cells (m n : nat) : list (nat * nat) := list_prod (seq 0 m) (seq 0 n).
Definition colour (b : board) (cell : nat * nat) : bool := b (fst cell) (snd cell).
Definition board_ones m n (b : board) : nat := count (colour b) (cells m n).
Definition differing_cells m n (a b : board) : nat :=
  count (fun cell => xorb (colour a cell) (colour b cell)) (cells m n).

Definition has_two_patterns m n (b : board) : Prop :=
  (forall i, i < m ->
     same_line n (row b i) (row b 0) \/ same_line n (row b i) (inverse (row b 0))) /\
  (forall j, j < n ->
     same_line m (column b j) (column b 0) \/ same_line m (column b j) (inverse (column b 0))).

Definition zero_corners (b : board) (i1 i2 j1 j2 : nat) : nat :=
  count negb [b i1 j1; b i1 j2; b i2 j1; b i2 j2].

Definition flip (x y : nat) (b : board) : board :=
  fun i j => if (i =? x) && (j =? y) then negb (b i j) else b i j.

(* A board written out, as in [of_rows [[0; 1]; [1; 0]]]. *)
Definition of_rows (rows : list (list nat)) : board := fun i j => nth j (nth i rows []) 0 =? 1.

(* ---- Symmetries, of a board and of the rules that go with it ---- *)

Definition transpose (b : board) : board := fun i j => b j i.
Definition mirror_rows m (b : board) : board := fun i j => b (m - 1 - i) j.
Definition mirror_columns n (b : board) : board := fun i j => b i (n - 1 - j).
Definition invert (b : board) : board := fun i j => negb (b i j).

Definition mirror_axis len (axis : axis_rules) : axis_rules :=
  {| swappable := swappable axis; pinned := fun i => pinned axis (len - 1 - i) |}.

Definition transpose_rules (r : rules) : rules :=
  match r with
  | LineSwaps neighbours_only rows columns => LineSwaps neighbours_only columns rows
  | CellSwaps target => CellSwaps (option_map transpose target)
  end.

Definition mirror_row_rules m (r : rules) : rules :=
  match r with
  | LineSwaps neighbours_only rows columns => LineSwaps neighbours_only (mirror_axis m rows) columns
  | CellSwaps target => CellSwaps (option_map (mirror_rows m) target)
  end.

Definition mirror_column_rules n (r : rules) : rules :=
  match r with
  | LineSwaps neighbours_only rows columns => LineSwaps neighbours_only rows (mirror_axis n columns)
  | CellSwaps target => CellSwaps (option_map (mirror_columns n) target)
  end.

Definition invert_rules (r : rules) : rules :=
  match r with
  | LineSwaps _ _ _ => r
  | CellSwaps target => CellSwaps (option_map invert target)
  end.

Definition swaps_lines (r : rules) : Prop :=
  match r with LineSwaps _ _ _ => True | CellSwaps _ => False end.

(* ---- As near as it gets ---- *)

(* Some k allowed swaps leave b differing from a chessboard in [wrong] cells. *)
Definition leaves m n (r : rules) (b : board) (wrong k : nat) : Prop :=
  exists swaps c, length swaps = k /\ Forall (allowed m n r) swaps /\
    chessboard m n c /\ differing_cells m n (play swaps b) c = wrong.

(* Wrong cells are compared first, then swaps. *)
Definition no_worse (wrong k wrong' k' : nat) : Prop :=
  wrong < wrong' \/ (wrong = wrong' /\ k <= k').

Definition nearest m n (r : rules) (b : board) (wrong k : nat) : Prop :=
  leaves m n r b wrong k /\
  forall wrong' k', leaves m n r b wrong' k' -> no_worse wrong k wrong' k'.

(* ---- For the false claims ---- *)

(* The board has exactly two distinct rows, in balanced numbers. *)
Definition two_balanced_kinds_of_row m n (b : board) : Prop :=
  exists kind : line, 1 < m /\ balanced m kind /\
    forall x y, x < m -> y < m -> (same_line n (row b x) (row b y) <-> kind x = kind y).

Definition copies_of_row m n (b : board) (s : line) : nat :=
  count (fun i => differing_places n (row b i) s =? 0) (seq 0 m).
