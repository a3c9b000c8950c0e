(* Worked examples. Each is a statement in the words of Spec.v, which shows that the specification
   is not empty and that each rule has the effect that its name promises. *)
From Chessboard Require Import Spec Vocabulary Solver Theorems.
From Coq Require Import Arith List.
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
