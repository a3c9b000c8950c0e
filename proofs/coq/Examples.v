(* Worked examples. Each is a statement in the words of Spec.v, which shows that the specification
   is not empty and that each rule has the effect that its name promises. *)
From Chessboard Require Import Spec Vocabulary Solver GraphSpec Checker Theorems.
From Coq Require Import Arith List ZArith.
Import ListNotations.

Local Ltac by_solver := apply minimal; [repeat constructor..|vm_compute; reflexivity].

Definition blocks := of_rows [[0; 1; 1; 0]; [0; 1; 1; 0]; [1; 0; 0; 1]; [1; 0; 0; 1]].
Definition strip := of_rows [[1; 0; 0; 0; 0; 0; 1; 1; 1; 1]].

(* From the specification alone, without the solver. *)
Example by_hand : reachable_in 4 4 classic blocks 2.
Proof.
  exists [Columns 0 1; Rows 1 2]. split; [reflexivity|split].
  - repeat constructor; easy.
  - split; intros [|[|[|[|i]]]] [|[|[|[|j]]]] Hi%Nat.ltb_lt Hj%Nat.ltb_lt; easy.
Qed.

(* ---- The classic puzzle ---- *)

Example two_swaps : fewest_swaps 4 4 classic blocks 2.
Proof. by_solver. Qed.

Example already_solved : fewest_swaps 2 2 classic (of_rows [[0; 1]; [1; 0]]) 0.
Proof. by_solver. Qed.

Example impossible : ~ can_be_solved 2 2 classic (of_rows [[1; 0]; [1; 0]]).
Proof. by_solver. Qed.

Example one_row : fewest_swaps 1 10 classic strip 2.
Proof. by_solver. Qed.

(* ---- Constraints ---- *)

Definition frozen := {| swappable := false; pinned := fun _ => false |}.
Definition pin (lines : list nat) :=
  {| swappable := true; pinned := fun i => existsb (Nat.eqb i) lines |}.

Example rows_only : ~ can_be_solved 4 4 (LineSwaps false unrestricted frozen) blocks.
Proof. by_solver. Qed.

Example columns_only : fewest_swaps 1 10 (LineSwaps false frozen unrestricted) strip 2.
Proof. by_solver. Qed.

Example neighbours_only : fewest_swaps 1 10 (LineSwaps true unrestricted unrestricted) strip 7.
Proof. by_solver. Qed.

Example pin_forces_the_farther_goal :
  fewest_swaps 1 10 (LineSwaps false unrestricted (pin [7])) strip 3.
Proof. by_solver. Qed.

Example pin_is_a_wall_for_neighbours :
  ~ can_be_solved 1 10 (LineSwaps true unrestricted (pin [7])) strip.
Proof. by_solver. Qed.

(* ---- Cell swaps ---- *)

Example cells_to_a_target :
  fewest_swaps 3 3 (CellSwaps (Some (of_rows [[0; 0; 1]; [0; 1; 0]; [1; 1; 0]])))
               (of_rows [[1; 1; 0]; [0; 0; 1]; [0; 1; 0]]) 3.
Proof. by_solver. Qed.

Example cells_with_too_few_ones :
  ~ can_be_solved 4 2 (CellSwaps (Some (of_rows [[1; 1]; [1; 1]; [0; 1]; [0; 0]])))
                  (of_rows [[1; 1]; [0; 1]; [1; 0]; [0; 0]]).
Proof. by_solver. Qed.

Example cells_to_a_chessboard : fewest_swaps 2 2 (CellSwaps None) (of_rows [[1; 0]; [1; 0]]) 1.
Proof. by_solver. Qed.

(* ---- On a graph. The check accepts something, and not everything. ---- *)

Definition halves := of_rows [[0; 0; 1; 1]].
Definition only (pairs : list (nat * nat)) :=
  listed_pairs false unrestricted unrestricted None (Some pairs).
Definition on_the_columns (to_zero to_one : list Z) := {|
  of_rows_to := fun _ _ => 0%Z;
  of_columns_to := fun (start : bool) j => nth j (if start then to_one else to_zero) 0%Z;
  of_cells_to := fun _ _ => 0%Z |}.
Definition by_way_of_column_0 := [Columns 0 2; Columns 0 1].

Example a_detour : forall other, solves 1 4 (only [(0, 1); (0, 2)]) halves other -> 2 <= length other.
Proof.
  apply (certified 1 4 _ _ (Shortest by_way_of_column_0 (on_the_columns [1; 0; 2; 0] [0; 0; 0; 2])%Z));
    auto.
Qed.

Example a_steep_potential_is_refused :
  accepts 1 4 (only [(0, 1); (0, 2); (1, 2)]) halves
          (Shortest by_way_of_column_0 (on_the_columns [1; 0; 2; 0] [0; 0; 0; 2])%Z) = false.
Proof. reflexivity. Qed.

Example two_parts : forall swaps, ~ solves 1 4 (only [(0, 1); (2, 3)]) halves swaps.
Proof. apply (certified 1 4 _ _ (ColumnParts (fun _ j => j <? 2))); auto. Qed.

Example a_walk_of_three : forall other,
  solves 2 3 (adjacent_cells 2 3 (Some (of_rows [[0; 0; 0]; [0; 0; 1]])))
         (of_rows [[1; 0; 0]; [0; 0; 0]]) other -> 3 <= length other.
Proof.
  apply (certified 2 3 _ _ (Shortest [Cells 0 0 0 1; Cells 0 1 0 2; Cells 0 2 1 2]
    {| of_rows_to := fun _ _ => 0%Z; of_columns_to := fun _ _ => 0%Z;
       of_cells_to := fun _ '(i, j) => (- Z.of_nat (i + j))%Z |})); auto.
Qed.
