(* Every theorem. Spec.v, GraphSpec.v and Vocabulary.v give the words, and Solver.v, Checker.v and
   Circuit.v the subjects. Proofs are in lemmas/.

   Throughout, b is an m x n board and r the rules. [solve] answers [Some k] for k swaps and [None]
   for "impossible". The first theorem says what that answer means, so there is no need to read
   the solver. A theorem with no condition on r holds under every combination of rules.
   Coverage.v holds each theorem to what is claimed of it. *)
From Chessboard Require Import Spec Vocabulary Solver Circuit GraphSpec Checker.
From Chessboard.lemmas Require Import Minimal Shape Parity Diameter Symmetry CellGoals.
From Chessboard.lemmas Require Import Nearest NearestExists NearestSymmetry Wires Certificates.

(* ---- The main theorem ---- *)

(* The solver answers k exactly when k swaps reach the goal and no fewer do,
   and "impossible" exactly when no list of swaps does. *)
Theorem minimal : forall m n r b, 0 < m -> 0 < n ->
  (forall k, solve m n r b = Some k <-> fewest_swaps m n r b k) /\
  (solve m n r b = None <-> ~ can_be_solved m n r b).
Proof. auto using solve_fewest, solve_impossible. Qed.

(* ---- On a graph there is no formula, so it is the check that is proved ---- *)

(* Take any graph g and any certificate c, from anywhere. If the check accepts a list of swaps, they
   solve the board and no shorter list does. If it accepts anything else, no list does. *)
Theorem certified : forall m n g b c, 0 < m -> 0 < n -> accepts m n g b c = true ->
  match c with
  | Shortest swaps _ =>
      solves m n g b swaps /\ forall other, solves m n g b other -> length swaps <= length other
  | _ => forall swaps, ~ solves m n g b swaps
  end.
Proof. intros m n g b c Hm Hn. now apply accepts_sound. Qed.

(* Potentials that fall by as much as some allowed swaps number show that no solution is shorter. *)
Theorem potential : forall m n g b swaps p, 0 < m -> 0 < n ->
  Forall (allowed_on m n g) swaps -> none_is_shorter m n g b swaps p = true ->
  forall other, solves m n g b other -> length swaps <= length other.
Proof. eauto using bound_sound. Qed.

(* The graph that is called [adjacent_cells] joins exactly the cells that are one step apart. *)
Theorem adjacent_cells_share_a_side : forall m n target i1 j1 i2 j2,
  allowed_on m n (adjacent_cells m n target) (Cells i1 j1 i2 j2) <->
  i1 < m /\ j1 < n /\ i2 < m /\ j2 < n /\ (i1 - i2) + (i2 - i1) + (j1 - j2) + (j2 - j1) = 1.
Proof. exact adjacent_cells_iff. Qed.

(* ---- The circuit that the compiled library is compared with gives the solver's answer ---- *)

Theorem line_circuit : forall wire (g : gates wire) level, gates_work g level ->
  forall m n neighbours_only rows columns b,
  reading level (line_swaps_w g m n neighbours_only rows columns b) =
  solve m n (LineSwaps neighbours_only (axis_on level rows) (axis_on level columns))
        (board_on level b).
Proof. exact @reading_line_swaps. Qed.

Theorem cell_circuit : forall wire (g : gates wire) level, gates_work g level ->
  forall m n b target,
  reading level (cell_swaps_w g m n b target) =
  solve m n (CellSwaps (Some (board_on level target))) (board_on level b).
Proof. exact @reading_cell_swaps. Qed.

(* ---- The laws that [minimal] follows from ---- *)

(* A solvable board stays solvable after an allowed swap, and an unsolvable one unsolvable. *)
Theorem verdict_kept : forall m n r b s, 0 < m -> 0 < n -> allowed m n r s ->
  (can_be_solved m n r (after s b) <-> can_be_solved m n r b).
Proof. auto using solved_kept. Qed.

(* Only the goal needs no swap. *)
Theorem zero : forall m n r b, 0 < m -> 0 < n -> (solve m n r b = Some 0 <-> goal m n r b).
Proof. intros m n r b Hm Hn. apply (solve_measures Hm Hn). Qed.

(* One allowed swap moves the answer up or down by one at most. *)
Theorem one_step : forall m n r b s k,
  0 < m -> 0 < n -> allowed m n r s -> solve m n r b = Some k ->
  exists k', solve m n r (after s b) = Some k' /\ k' <= k + 1 /\ k <= k' + 1.
Proof. auto using solve_after. Qed.

(* Away from the goal there is always a swap that makes progress. *)
Theorem descent : forall m n r b k, 0 < m -> 0 < n -> solve m n r b = Some (S k) ->
  exists s, allowed m n r s /\ solve m n r (after s b) = Some k.
Proof. intros m n r b k Hm Hn. apply (solve_measures Hm Hn). Qed.

(* ---- What a solvable board looks like ---- *)

(* If line swaps solve a board, each line copies or inverts the first line of its kind. *)
Theorem two_patterns : forall m n r b, 0 < m -> 0 < n -> swaps_lines r ->
  can_be_solved m n r b -> has_two_patterns m n b.
Proof. eauto using solved_has_patterns. Qed.

(* Any board has that shape exactly when no rectangle has one or three zeros at its corners. *)
Theorem even_rectangles : forall m n b, 0 < m -> 0 < n ->
  (has_two_patterns m n b <->
   forall i1 i2 j1 j2, i1 < m -> i2 < m -> j1 < n -> j2 < n ->
     even (zero_corners b i1 i2 j1 j2) = true).
Proof. auto using patterns_iff_rectangles. Qed.

(* If line swaps solve a board, its first row and first column are as evenly split as can be. *)
Theorem balance : forall m n r b, 0 < m -> 0 < n -> swaps_lines r ->
  can_be_solved m n r b -> balanced n (row b 0) /\ balanced m (column b 0).
Proof. eauto using solved_is_balanced. Qed.

(* The classic puzzle asks for nothing more. *)
Theorem solvable : forall m n b, 0 < m -> 0 < n ->
  (can_be_solved m n classic b <->
   has_two_patterns m n b /\ balanced n (row b 0) /\ balanced m (column b 0)).
Proof. auto using classic_solved_iff. Qed.

(* A line t with as many ones as the first row, alternating or not, differs from it in an even
   number of places, and a swap of columns removes two at most. The same for the first column.
   So line swaps number at least half the places that differ from two such alternating lines. *)
Theorem parity : forall m n b t,
  (ones n t = ones n (row b 0) ->
     Nat.Even (differing_places n (row b 0) t) /\
     forall x y, x < n -> y < n ->
       differing_places n (row b 0) t <=
       differing_places n (row (after (Columns x y) b) 0) t + 2) /\
  (ones m t = ones m (column b 0) ->
     Nat.Even (differing_places m (column b 0) t) /\
     forall x y, x < m -> y < m ->
       differing_places m (column b 0) t <=
       differing_places m (column (after (Rows x y) b) 0) t + 2) /\
  (forall r k, 0 < m -> 0 < n -> swaps_lines r -> solve m n r b = Some k ->
     exists across down,
       alternating n across /\ ones n across = ones n (row b 0) /\
       alternating m down /\ ones m down = ones m (column b 0) /\
       differing_places n (row b 0) across + differing_places m (column b 0) down <= 2 * k).
Proof.
  split; [|split; [|intros r k; apply solve_mends_lines]];
    (split; [now apply differences_even|exact (swap_mends_two _ _ t)]).
Qed.

(* The answer is that of the first column as an m x 1 board plus that of the first row as 1 x n. *)
Theorem axes_add : forall m n r b k, 0 < m -> 0 < n -> swaps_lines r -> solve m n r b = Some k ->
  exists x y, solve m 1 r (fun i _ => b i 0) = Some x /\ solve 1 n r (fun _ j => b 0 j) = Some y /\
              k = x + y.
Proof. auto using solve_by_axes. Qed.

(* On a solvable board, one alternating line fits the first column at every row that cannot move,
   and one fits the first row at every column that cannot. *)
Theorem pinned_lines : forall m n neighbours_only rows columns b, 0 < m -> 0 < n ->
  can_be_solved m n (LineSwaps neighbours_only rows columns) b ->
  (exists t, alternating m t /\ fits m neighbours_only rows (column b 0) t) /\
  (exists t, alternating n t /\ fits n neighbours_only columns (row b 0) t).
Proof. auto using solved_fits. Qed.

(* ---- How answers compare ---- *)

(* The answer survives transposing, mirroring either way, and inverting. So does the nearest. *)
Theorem symmetry : forall m n r b, 0 < m -> 0 < n ->
  solve n m (transpose_rules r) (transpose b) = solve m n r b /\
  solve m n (mirror_row_rules m r) (mirror_rows m b) = solve m n r b /\
  solve m n (mirror_column_rules n r) (mirror_columns n b) = solve m n r b /\
  solve m n (invert_rules r) (invert b) = solve m n r b /\
  forall wrong k, let original := nearest m n r b wrong k in
    (nearest n m (transpose_rules r) (transpose b) wrong k <-> original) /\
    (nearest m n (mirror_row_rules m r) (mirror_rows m b) wrong k <-> original) /\
    (nearest m n (mirror_column_rules n r) (mirror_columns n b) wrong k <-> original) /\
    (nearest m n (invert_rules r) (invert b) wrong k <-> original).
Proof.
  intros. repeat apply conj;
    [now apply solve_transpose|now apply solve_mirror_rows|now apply solve_mirror_columns|
     now apply solve_invert|].
  intros wrong k. split; [apply nearest_transpose|]. split; [apply nearest_mirror_rows|].
  split; [apply nearest_mirror_columns|apply nearest_invert].
Qed.

(* No classic board needs more than the worst costs of its two axes, and one needs just that.
   (For one axis alone take n = 1, whose worst cost is 0.) *)
Theorem diameter : forall m n, 0 < m -> 0 < n ->
  (forall b k, solve m n classic b = Some k -> k <= worst_cost m + worst_cost n) /\
  (exists b, solve m n classic b = Some (worst_cost m + worst_cost n)).
Proof. eauto using board_bound, board_bound_attained. Qed.

(* Up to 30 x 30 the greatest answer is 28, and only 29 x 29 has it. *)
Theorem farthest_up_to_30 :
  (exists b, solve 29 29 classic b = Some 28) /\
  forall m n b k, 0 < m <= 30 -> 0 < n <= 30 -> solve m n classic b = Some k ->
    k <= 28 /\ (k = 28 -> m = 29 /\ n = 29).
Proof.
  split; [apply (@board_bound_attained 29 29); lia|intros m n b k [] []; now apply bound_up_to_30].
Qed.

(* What stricter rules solve, looser rules solve in no more swaps; and they get at least as near. *)
Theorem restriction : forall m n loose strict b, 0 < m -> 0 < n ->
  swaps_lines loose -> swaps_lines strict ->
  (forall s, allowed m n strict s -> allowed m n loose s) ->
  (forall k', solve m n strict b = Some k' -> exists k, solve m n loose b = Some k /\ k <= k') /\
  (forall wrong k wrong' k', nearest m n loose b wrong k -> nearest m n strict b wrong' k' ->
     no_worse wrong k wrong' k').
Proof. split; [now apply solve_restricted|eauto using nearest_restricted]. Qed.

(* ---- Cell swaps ---- *)

(* Cell swaps turn a into b exactly when the two have the same number of ones.
   They turn it into a chessboard exactly when some chessboard has that number. *)
Theorem cell_count : forall m n a b, 0 < m -> 0 < n ->
  (can_be_solved m n (CellSwaps (Some b)) a <-> board_ones m n a = board_ones m n b) /\
  (can_be_solved m n (CellSwaps None) a <->
   exists c, chessboard m n c /\ board_ones m n a = board_ones m n c).
Proof.
  intros m n a b Hm Hn. split; [|exact (cell_goal_count Hm Hn None a)].
  rewrite solved_iff by assumption. apply cell_cost_defined.
Qed.

(* Then each swap mends two cells. The distance is zero only between equal boards,
   is the same in both directions, and is never shortened by a detour.
   With no target, it is the distance to the nearest chessboard that has as many ones. *)
Theorem cell_distance : forall m n,
  let distance a b := solve m n (CellSwaps (Some b)) a in
  (forall a b, board_ones m n a = board_ones m n b ->
     exists k, distance a b = Some k /\ differing_cells m n a b = 2 * k) /\
  (forall a b, distance a b = Some 0 <-> same_board m n a b) /\
  (forall a b, distance a b = distance b a) /\
  (forall a b c x y, distance a b = Some x -> distance b c = Some y ->
     exists z, distance a c = Some z /\ z <= x + y) /\
  (forall a k, 0 < m -> 0 < n -> solve m n (CellSwaps None) a = Some k ->
     let candidate c := chessboard m n c /\ board_ones m n a = board_ones m n c in
     (exists c, candidate c /\ differing_cells m n a c = 2 * k) /\
     (forall c, candidate c -> 2 * k <= differing_cells m n a c)).
Proof.
  intros m n. split; [apply cell_cost_half|].
  split; [intros a b; apply (cells_measures m n None b)|].
  split; [apply cell_cost_sym|]. split; [apply cell_cost_triangle|].
  intros a k Hm Hn H. split.
  - destruct (cell_goal_reached None a k H) as (c & ? & ? & ?). now exists c.
  - intros c [Hc E]. destruct (cell_goal_bound Hm Hn None a c Hc E) as (? & ? & ?). congruence.
Qed.

(* ---- As near as it gets ---- *)

(* Every board has a nearest answer. *)
Theorem nearest_exists : forall m n r b, swaps_lines r -> exists wrong k, nearest m n r b wrong k.
Proof. auto using nearest_total. Qed.

(* It leaves no wrong cell exactly on a solvable board, and then takes the usual number of swaps. *)
Theorem nearest_zero : forall m n r b wrong k, 0 < m -> 0 < n -> swaps_lines r ->
  nearest m n r b wrong k ->
  (wrong = 0 <-> can_be_solved m n r b) /\ (wrong = 0 -> solve m n r b = Some k).
Proof. auto using nearest_solved. Qed.

(* Its wrong cells are as many after an allowed swap, and within one after a cell is flipped. *)
Theorem nearest_kept : forall m n r b wrong k wrong' k', swaps_lines r -> nearest m n r b wrong k ->
  (forall s, allowed m n r s -> nearest m n r (after s b) wrong' k' -> wrong' = wrong) /\
  (forall i j, nearest m n r (flip i j b) wrong' k' -> wrong' <= wrong + 1 /\ wrong <= wrong' + 1).
Proof. split; [eauto using nearest_after|eauto using nearest_flip]. Qed.

(* ---- Three false claims, each with its counterexample ---- *)

(* "Two kinds of row and two kinds of column, in balanced numbers, make a board solvable." *)
Theorem two_kinds_are_not_enough :
  let b := of_rows [[0; 1]; [1; 1]] in
  two_balanced_kinds_of_row 2 2 b /\ two_balanced_kinds_of_row 2 2 (transpose b) /\
  ~ can_be_solved 2 2 classic b.
Proof.
  split; [|split]; [apply (two_distinct_rows _ 0); [auto|easy]..|]. apply solve_impossible; auto.
Qed.

(* "The two patterns come equally often for odd n, and one comes once more for even n."
   Here are a solvable board of even side, and one of odd side, that show the opposite. *)
Theorem frequencies_are_not_reversed :
  (let b := of_rows [[0; 1]; [1; 0]] in can_be_solved 2 2 classic b /\
     copies_of_row 2 2 b (row b 0) = 1 /\ copies_of_row 2 2 b (inverse (row b 0)) = 1) /\
  (let b := of_rows [[0; 1; 0]; [1; 0; 1]; [0; 1; 0]] in can_be_solved 3 3 classic b /\
     copies_of_row 3 3 b (row b 0) = 2 /\ copies_of_row 3 3 b (inverse (row b 0)) = 1).
Proof. repeat split; apply solved_iff; auto; now exists 0. Qed.

(* "Cell swaps need one swap for each differing cell." *)
Theorem cell_distance_is_not_the_difference :
  let a := of_rows [[0; 1]] in let b := of_rows [[1; 0]] in
  differing_cells 1 2 a b = 2 /\ fewest_swaps 1 2 (CellSwaps (Some b)) a 1.
Proof. split; [|apply solve_fewest]; auto. Qed.
