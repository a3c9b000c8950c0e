(* Cell swaps are free swaps among the places of one long line. *)
From Chessboard Require Export AnySwaps.

Lemma cells_swapped i1 j1 i2 j2 b : (i1, j1) <> (i2, j2) ->
  swapped (i1, j1) (i2, j2) (colour b) (colour (after (Cells i1 j1 i2 j2) b)).
Proof.
  intros H. unfold colour.
  repeat split; [easy| | |intros [i j] ? ?]; simpl; compare_all; congruence.
Qed.

Theorem cells_measures m n any_target target :
  measures (allowed m n (CellSwaps any_target)) after
           (fun b => same_board m n b target) (fun b => cell_swaps_cost m n b target).
Proof.
  destruct (any_swaps_measures (allowed m n (CellSwaps any_target)) after
              (cells m n) (fun _ => true) colour (colour target)) as [Hzero ? ?];
    unfold movable, swaps_at.
  - apply cells_distinct.
  - intros [| |i1 j1 i2 j2] H; try easy. exists (i1, j1), (i2, j2). rewrite !in_cells.
    simpl in H. intuition auto using cells_swapped.
  - intros [i1 j1] [i2 j2]. rewrite !in_cells. exists (Cells i1 j1 i2 j2).
    split; [simpl; tauto|auto using cells_swapped].
  - split; auto. intros b. rewrite same_board_cells. apply Hzero.
Qed.

Lemma cell_cost_iff m n a b k : solve m n (CellSwaps (Some b)) a = Some k <->
  board_ones m n a = board_ones m n b /\ differing_cells m n a b = 2 * k.
Proof.
  generalize (all_free_cost (cells m n) (colour a) (colour b)).
  unfold solve, cell_swaps_cost, board_ones, differing_cells.
  destruct (any_swaps_cost _ _ _ _); [|easy]. intros H.
  split; [now intros [= <-]|intros; f_equal; lia].
Qed.

Lemma cell_cost_half m n a b : board_ones m n a = board_ones m n b ->
  exists k, solve m n (CellSwaps (Some b)) a = Some k /\ differing_cells m n a b = 2 * k.
Proof.
  intros E. exists (misplaced (cells m n) (colour a) (colour b)). rewrite cell_cost_iff.
  pose proof (twice_misplaced _ _ _ E). auto.
Qed.

Lemma cell_cost_defined m n a b :
  (exists k, solve m n (CellSwaps (Some b)) a = Some k) <-> board_ones m n a = board_ones m n b.
Proof. split; [now intros [k ?%cell_cost_iff]|intros (k & ? & _)%cell_cost_half; eauto]. Qed.

Lemma cell_cost_sym m n a b : solve m n (CellSwaps (Some b)) a = solve m n (CellSwaps (Some a)) b.
Proof.
  apply at_most_antisym; intros k [? ?]%cell_cost_iff; exists k;
    rewrite cell_cost_iff, differing_sym; auto.
Qed.

Lemma cell_cost_triangle m n a b c x y :
  solve m n (CellSwaps (Some b)) a = Some x -> solve m n (CellSwaps (Some c)) b = Some y ->
  exists z, solve m n (CellSwaps (Some c)) a = Some z /\ z <= x + y.
Proof.
  intros []%cell_cost_iff []%cell_cost_iff.
  destruct (cell_cost_half m n a c) as (z & ? & ?); [lia|].
  exists z. split; auto. pose proof (differing_triangle m n a b c). lia.
Qed.
