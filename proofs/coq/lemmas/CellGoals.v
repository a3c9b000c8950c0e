(* Cell swaps to either kind of goal: a target, or the nearer chessboard that has as many ones. *)
From Chessboard Require Export Minimal.

Section Goals.
  Context {m n : nat} (Hm : 0 < m) (Hn : 0 < n) (target : option board).
  Let r := CellSwaps target.

  Lemma goal_same a b : same_board m n a b -> goal m n r b -> goal m n r a.
  Proof.
    intros E. unfold r. destruct target; simpl.
    - intros H i j ? ?. rewrite E by assumption. now apply H.
    - intros [Hdown Hacross]. split; intros; rewrite !E by lia; auto.
  Qed.

  (* Aiming at one goal is never quicker than taking any. *)
  Lemma one_goal_no_quicker b g : goal m n r g ->
    at_most (solve m n r b) (solve m n (CellSwaps (Some g)) b).
  Proof.
    intros Hg. apply (simulation eq (solve_measures Hm Hn _) (solve_measures Hm Hn r)); auto.
    - intros a ? <- E. exact (goal_same a g E Hg).
    - intros a ? s <- H. exists s. split; [exact H|reflexivity].
  Qed.

  Lemma cell_goal_reached b k : solve m n r b = Some k ->
    exists g, goal m n r g /\ board_ones m n b = board_ones m n g /\
              differing_cells m n b g = 2 * k.
  Proof.
    unfold r. destruct target as [g|]; intros H.
    - exists g. split; [easy|now apply cell_cost_iff].
    - assert (exists c, solve m n (CellSwaps (Some (chequered c))) b = Some k) as [c Hc].
      { destruct (least_some _ _ _ H); [now exists false|now exists true]. }
      exists (chequered c). split; [|now apply cell_cost_iff].
      apply chessboard_chequered. now exists c.
  Qed.

  Lemma cell_goal_bound b g : goal m n r g -> board_ones m n b = board_ones m n g ->
    exists k, solve m n r b = Some k /\ 2 * k <= differing_cells m n b g.
  Proof.
    intros Hg (direct & E & ?)%cell_cost_half.
    destruct (one_goal_no_quicker b g Hg _ E) as (k & ? & ?). exists k. split; [assumption|lia].
  Qed.

  Lemma cell_goal_count b :
    can_be_solved m n r b <-> exists g, goal m n r g /\ board_ones m n b = board_ones m n g.
  Proof.
    rewrite solved_iff by assumption. split.
    - intros (k & (g & ? & ? & _)%cell_goal_reached). eauto.
    - intros (g & Hg & E). destruct (cell_goal_bound b g Hg E) as (k & ? & _). eauto.
  Qed.
End Goals.
