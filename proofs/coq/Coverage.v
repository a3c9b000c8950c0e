(* What is claimed of each invariant, and for which families of rules. check.sh prints its rows
   from [table], at the end, and an entry gets into that table only with a proof.

   A law is stated here a second time on purpose. It is about one puzzle, whose size, rules and
   board it does not choose: [holds] does. So a theorem of Theorems.v that is emptied, given a false
   premise or narrowed to fewer rules no longer proves its entry. Theorems.v is not imported, so it
   cannot give a word another meaning. *)
From Coq Require Import String.
From Coq Require Import List Nat.
From Chessboard Require Import Spec Vocabulary Solver Circuit GraphSpec Checker.
From Chessboard Require Theorems.
Import ListNotations.

(* ---- What an entry means ---- *)

Inductive family :=
  Classic | Constrained | CellsToTarget | CellsToChessboard | Nearest | ListedPairs | AdjacentCells.

(* A law of the fewest swaps is given a puzzle. A law of the nearest answer is also given that
   answer: the wrong cells and the swaps. *)
Inductive claim :=
| OfFewest (law : nat -> nat -> rules -> board -> Prop)
| OfNearest (law : nat -> nat -> rules -> board -> nat -> nat -> Prop)
| OfGraphs (law : nat -> nat -> graph_rules -> board -> Prop).

Definition holds (c : claim) (f : family) : Prop := forall m n b, 0 < m -> 0 < n ->
  match c, f with
  | OfFewest law, Classic => law m n classic b
  | OfFewest law, Constrained => forall neighbours_only rows columns,
      law m n (LineSwaps neighbours_only rows columns) b
  | OfFewest law, CellsToTarget => forall target, law m n (CellSwaps (Some target)) b
  | OfFewest law, CellsToChessboard => law m n (CellSwaps None) b
  | OfNearest law, Nearest => forall r, swaps_lines r ->
      (exists wrong k, nearest m n r b wrong k) /\
      (forall wrong k, nearest m n r b wrong k -> law m n r b wrong k)
  | OfGraphs law, ListedPairs => forall neighbours_only rows columns row_list column_list,
      law m n (listed_pairs neighbours_only rows columns row_list column_list) b
  | OfGraphs law, AdjacentCells => forall target, law m n (adjacent_cells m n target) b
  | _, _ => False
  end.

Record entry := Entry {
  invariant : string;
  families : list family;
  claimed : claim;
  proof : Forall (holds claimed) families
}.

Definition line_rules := [Classic; Constrained].
Definition cell_rules := [CellsToTarget; CellsToChessboard].
Definition all_rules := [Classic; Constrained; CellsToTarget; CellsToChessboard].

(* Leaves one goal for each family, about an m x n board b. *)
Local Ltac each_family m n b :=
  repeat apply Forall_cons; try apply Forall_nil; intros m n b ? ?; cbv beta iota.

(* ---- The laws ---- *)

Lemma minimal : Forall (holds (OfFewest (fun m n r b =>
  (forall k, solve m n r b = Some k <-> fewest_swaps m n r b k) /\
  (solve m n r b = None <-> ~ can_be_solved m n r b)))) all_rules.
Proof. each_family m n b; intros; now apply Theorems.minimal. Qed.

Lemma verdict_kept : Forall (holds (OfFewest (fun m n r b =>
  forall s, allowed m n r s ->
    (can_be_solved m n r (after s b) <-> can_be_solved m n r b)))) all_rules.
Proof. each_family m n b; intros; now apply Theorems.verdict_kept. Qed.

Lemma zero : Forall (holds (OfFewest (fun m n r b =>
  solve m n r b = Some 0 <-> goal m n r b))) all_rules.
Proof. each_family m n b; intros; now apply Theorems.zero. Qed.

Lemma one_step : Forall (holds (OfFewest (fun m n r b =>
  forall s k, allowed m n r s -> solve m n r b = Some k ->
    exists k', solve m n r (after s b) = Some k' /\ k' <= k + 1 /\ k <= k' + 1))) all_rules.
Proof. each_family m n b; intros; now apply Theorems.one_step. Qed.

Lemma descent : Forall (holds (OfFewest (fun m n r b =>
  forall k, solve m n r b = Some (S k) ->
    exists s, allowed m n r s /\ solve m n r (after s b) = Some k))) all_rules.
Proof. each_family m n b; intros; now apply Theorems.descent. Qed.

Lemma two_patterns : Forall (holds (OfFewest (fun m n r b =>
  can_be_solved m n r b -> has_two_patterns m n b))) line_rules.
Proof. each_family m n b; intros *; now apply Theorems.two_patterns. Qed.

Lemma even_rectangles : Forall (holds (OfFewest (fun m n r b =>
  has_two_patterns m n b <->
  forall i1 i2 j1 j2, i1 < m -> i2 < m -> j1 < n -> j2 < n ->
    even (zero_corners b i1 i2 j1 j2) = true))) [Classic].
Proof. each_family m n b. now apply Theorems.even_rectangles. Qed.

Lemma balance : Forall (holds (OfFewest (fun m n r b =>
  can_be_solved m n r b -> balanced n (row b 0) /\ balanced m (column b 0)))) line_rules.
Proof. each_family m n b; intros *; now apply Theorems.balance. Qed.

Lemma solvable : Forall (holds (OfFewest (fun m n r b =>
  can_be_solved m n r b <->
  has_two_patterns m n b /\ balanced n (row b 0) /\ balanced m (column b 0)))) [Classic].
Proof. each_family m n b. now apply Theorems.solvable. Qed.

Lemma parity : Forall (holds (OfFewest (fun m n r b =>
  (forall t, ones n t = ones n (row b 0) ->
     PeanoNat.Nat.Even (differing_places n (row b 0) t) /\
     forall x y, x < n -> y < n ->
       differing_places n (row b 0) t <=
       differing_places n (row (after (Columns x y) b) 0) t + 2) /\
  (forall t, ones m t = ones m (column b 0) ->
     PeanoNat.Nat.Even (differing_places m (column b 0) t) /\
     forall x y, x < m -> y < m ->
       differing_places m (column b 0) t <=
       differing_places m (column (after (Rows x y) b) 0) t + 2) /\
  (forall k, solve m n r b = Some k ->
     exists across down,
       alternating n across /\ ones n across = ones n (row b 0) /\
       alternating m down /\ ones m down = ones m (column b 0) /\
       differing_places n (row b 0) across + differing_places m (column b 0) down <= 2 * k))))
  line_rules.
Proof.
  each_family m n b; intros; (split; [|split]); intros x;
    try apply (Theorems.parity m n b x); now apply (Theorems.parity m n b (row b 0)).
Qed.

Lemma axes_add : Forall (holds (OfFewest (fun m n r b =>
  forall k, solve m n r b = Some k ->
    exists x y, solve m 1 r (fun i _ => b i 0) = Some x /\
                solve 1 n r (fun _ j => b 0 j) = Some y /\ k = x + y))) line_rules.
Proof. each_family m n b; intros; now apply Theorems.axes_add. Qed.

Lemma pinned_lines : Forall (holds (OfFewest (fun m n r b =>
  match r with
  | LineSwaps neighbours_only rows columns => can_be_solved m n r b ->
      (exists t, alternating m t /\ fits m neighbours_only rows (column b 0) t) /\
      (exists t, alternating n t /\ fits n neighbours_only columns (row b 0) t)
  | CellSwaps _ => False
  end))) [Constrained].
Proof. each_family m n b. intros. now apply Theorems.pinned_lines. Qed.

Lemma symmetry : Forall (holds (OfFewest (fun m n r b =>
  solve n m (transpose_rules r) (transpose b) = solve m n r b /\
  solve m n (mirror_row_rules m r) (mirror_rows m b) = solve m n r b /\
  solve m n (mirror_column_rules n r) (mirror_columns n b) = solve m n r b /\
  solve m n (invert_rules r) (invert b) = solve m n r b))) all_rules.
Proof. each_family m n b; intros; repeat apply conj; now apply Theorems.symmetry. Qed.

Lemma diameter : Forall (holds (OfFewest (fun m n r b =>
  (forall k, solve m n r b = Some k -> k <= worst_cost m + worst_cost n) /\
  (exists far, solve m n r far = Some (worst_cost m + worst_cost n)) /\
  (exists far, solve 29 29 r far = Some 28) /\
  (forall k, m <= 30 -> n <= 30 -> solve m n r b = Some k ->
     k <= 28 /\ (k = 28 -> m = 29 /\ n = 29))))) [Classic].
Proof.
  each_family m n b. destruct (Theorems.diameter m n) as [Hbound Hfar]; [assumption..|].
  destruct Theorems.farthest_up_to_30 as [H29 H30].
  refine (conj (Hbound b) (conj Hfar (conj H29 _))). intros k ? ?. now apply H30.
Qed.

Lemma restriction : Forall (holds (OfFewest (fun m n r b =>
  forall strict k', swaps_lines strict -> (forall s, allowed m n strict s -> allowed m n r s) ->
    solve m n strict b = Some k' -> exists k, solve m n r b = Some k /\ k <= k'))) line_rules.
Proof.
  each_family m n b; intros until strict; intros k' ? ?;
    now apply (Theorems.restriction m n _ strict b).
Qed.

Lemma cell_count : Forall (holds (OfFewest (fun m n r b =>
  can_be_solved m n r b <->
  match r with
  | CellSwaps (Some target) => board_ones m n b = board_ones m n target
  | _ => exists c, chessboard m n c /\ board_ones m n b = board_ones m n c
  end))) cell_rules.
Proof.
  each_family m n b; [intros target; now apply (Theorems.cell_count m n b target)|].
  now apply (Theorems.cell_count m n b b).
Qed.

Lemma cell_distance : Forall (holds (OfFewest (fun m n r b =>
  match r with
  | CellSwaps (Some target) =>
      let distance from to := solve m n (CellSwaps (Some to)) from in
      (board_ones m n b = board_ones m n target ->
         exists k, distance b target = Some k /\ differing_cells m n b target = 2 * k) /\
      (distance b target = Some 0 <-> same_board m n b target) /\
      distance b target = distance target b /\
      (forall via x y, distance b via = Some x -> distance via target = Some y ->
         exists z, distance b target = Some z /\ z <= x + y)
  | _ => forall k, solve m n r b = Some k ->
      let candidate c := chessboard m n c /\ board_ones m n b = board_ones m n c in
      (exists c, candidate c /\ differing_cells m n b c = 2 * k) /\
      (forall c, candidate c -> 2 * k <= differing_cells m n b c)
  end))) cell_rules.
Proof.
  each_family m n b;
    destruct (Theorems.cell_distance m n) as (Hhalf & Hzero & Hback & Hdetour & Hchessboard).
  - intros t. refine (conj (Hhalf b t) (conj (Hzero b t) (conj (Hback b t) _))).
    intros via. apply Hdetour.
  - intros k. now apply Hchessboard.
Qed.

(* ---- The laws of the check on a graph ---- *)

Lemma certified : Forall (holds (OfGraphs (fun m n g b => forall c, accepts m n g b c = true ->
  match c with
  | Shortest swaps _ =>
      solves m n g b swaps /\ forall other, solves m n g b other -> length swaps <= length other
  | _ => forall swaps, ~ solves m n g b swaps
  end))) [ListedPairs; AdjacentCells].
Proof. each_family m n b; intros; now apply Theorems.certified. Qed.

Lemma potential : Forall (holds (OfGraphs (fun m n g b => forall swaps p other,
  Forall (allowed_on m n g) swaps -> none_is_shorter m n g b swaps p = true ->
  solves m n g b other -> length swaps <= length other))) [ListedPairs; AdjacentCells].
Proof. each_family m n b; intros; eapply (Theorems.potential m n); eassumption. Qed.

Lemma sides : forall m n target i1 j1 i2 j2,
  allowed_on m n (adjacent_cells m n target) (Cells i1 j1 i2 j2) <->
  i1 < m /\ j1 < n /\ i2 < m /\ j2 < n /\ (i1 - i2) + (i2 - i1) + (j1 - j2) + (j2 - j1) = 1.
Proof. exact Theorems.adjacent_cells_share_a_side. Qed.

(* ---- The laws of the nearest answer ---- *)

Lemma of_nearest (law : nat -> nat -> rules -> board -> nat -> nat -> Prop) :
  (forall m n r b wrong k, 0 < m -> 0 < n -> swaps_lines r ->
     nearest m n r b wrong k -> law m n r b wrong k) ->
  Forall (holds (OfNearest law)) [Nearest].
Proof. intros Hlaw. each_family m n b. split; [now apply Theorems.nearest_exists|auto]. Qed.

Lemma nearest_symmetry : Forall (holds (OfNearest (fun m n r b wrong k =>
  nearest n m (transpose_rules r) (transpose b) wrong k /\
  nearest m n (mirror_row_rules m r) (mirror_rows m b) wrong k /\
  nearest m n (mirror_column_rules n r) (mirror_columns n b) wrong k /\
  nearest m n (invert_rules r) (invert b) wrong k))) [Nearest].
Proof.
  apply of_nearest. intros m n r b wrong k Hm Hn _ H.
  destruct (Theorems.symmetry m n r b Hm Hn) as (_ & _ & _ & _ & E).
  specialize (E wrong k). cbv zeta in E. tauto.
Qed.

Lemma nearest_restriction : Forall (holds (OfNearest (fun m n r b wrong k =>
  forall strict wrong' k', swaps_lines strict ->
    (forall s, allowed m n strict s -> allowed m n r s) ->
    nearest m n strict b wrong' k' -> no_worse wrong k wrong' k'))) [Nearest].
Proof. apply of_nearest. intros. now apply (Theorems.restriction m n r strict b). Qed.

Lemma nearest_zero : Forall (holds (OfNearest (fun m n r b wrong k =>
  (wrong = 0 <-> can_be_solved m n r b) /\ (wrong = 0 -> solve m n r b = Some k)))) [Nearest].
Proof. apply of_nearest. exact Theorems.nearest_zero. Qed.

Lemma nearest_kept : Forall (holds (OfNearest (fun m n r b wrong k => forall wrong' k',
  (forall s, allowed m n r s -> nearest m n r (after s b) wrong' k' -> wrong' = wrong) /\
  (forall i j, nearest m n r (flip i j b) wrong' k' ->
     wrong' <= wrong + 1 /\ wrong <= wrong' + 1)))) [Nearest].
Proof. apply of_nearest. intros. now apply (Theorems.nearest_kept m n r b wrong k). Qed.

(* ---- The counterexamples, which have no row ---- *)

Lemma counterexamples :
  (let b := of_rows [[0; 1]; [1; 1]] in
   two_balanced_kinds_of_row 2 2 b /\ two_balanced_kinds_of_row 2 2 (transpose b) /\
   ~ can_be_solved 2 2 classic b) /\
  ((let b := of_rows [[0; 1]; [1; 0]] in can_be_solved 2 2 classic b /\
      copies_of_row 2 2 b (row b 0) = 1 /\ copies_of_row 2 2 b (inverse (row b 0)) = 1) /\
   (let b := of_rows [[0; 1; 0]; [1; 0; 1]; [0; 1; 0]] in can_be_solved 3 3 classic b /\
      copies_of_row 3 3 b (row b 0) = 2 /\ copies_of_row 3 3 b (inverse (row b 0)) = 1)) /\
  (let a := of_rows [[0; 1]] in let b := of_rows [[1; 0]] in
   differing_cells 1 2 a b = 2 /\ fewest_swaps 1 2 (CellSwaps (Some b)) a 1).
Proof.
  exact (conj Theorems.two_kinds_are_not_enough
        (conj Theorems.frequencies_are_not_reversed Theorems.cell_distance_is_not_the_difference)).
Qed.

(* ---- Nor has the circuit a row. Its two theorems are held to their statements here. ---- *)

Lemma circuits : forall wire (g : gates wire) level, gates_work g level -> forall m n b,
  (forall neighbours_only rows columns,
     reading level (line_swaps_w g m n neighbours_only rows columns b) =
     solve m n (LineSwaps neighbours_only (axis_on level rows) (axis_on level columns))
           (board_on level b)) /\
  (forall target, reading level (cell_swaps_w g m n b target) =
                  solve m n (CellSwaps (Some (board_on level target))) (board_on level b)).
Proof. split; intros; [now apply Theorems.line_circuit | now apply Theorems.cell_circuit]. Qed.

(* ---- The table. Coq reads the families of each entry off the statement of its lemma. ---- *)

Arguments Entry _ {_ _} _.

Definition table : list entry := [
  Entry "two-patterns" two_patterns;
  Entry "even-rectangles" even_rectangles;
  Entry "balance" balance;
  Entry "solvable" solvable;
  Entry "pinned-lines" pinned_lines;
  Entry "cell-count" cell_count;
  Entry "cell-distance" cell_distance;
  Entry "zero" zero;
  Entry "parity" parity;
  Entry "axes-add" axes_add;
  Entry "verdict-kept" verdict_kept;
  Entry "one-step" one_step;
  Entry "descent" descent;
  Entry "symmetry" symmetry;
  Entry "symmetry" nearest_symmetry;
  Entry "diameter" diameter;
  Entry "restriction" restriction;
  Entry "restriction" nearest_restriction;
  Entry "minimal" minimal;
  Entry "potential" potential;
  Entry "certified" certified;
  Entry "nearest-zero" nearest_zero;
  Entry "nearest-kept" nearest_kept
].

Definition family_name (f : family) : string :=
  match f with
  | Classic => "classic"
  | Constrained => "constrained"
  | CellsToTarget => "cells-to-target"
  | CellsToChessboard => "cells-to-chessboard"
  | Nearest => "nearest"
  | ListedPairs => "listed-pairs"
  | AdjacentCells => "adjacent-cells"
  end.

Definition table_rows : list (string * string) :=
  flat_map (fun e => map (fun f => (invariant e, family_name f)) (families e)) table.

(* Prints one line for each row. check.sh calls it. *)
Ltac print_rows :=
  let rec print rows :=
    lazymatch rows with
    | [] => idtac
    | (?name, ?rules) :: ?rest => idtac name rules; print rest
    end in
  let rows := eval lazy in table_rows in print rows.
