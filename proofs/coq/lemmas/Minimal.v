(* The solver obeys the three laws under every rule, so it is the distance. *)
From Chessboard Require Export LineSwaps CellSwaps.

Section Board.
  Context {m n : nat} (Hm : 0 < m) (Hn : 0 < n).

  Theorem solve_measures r : measures (allowed m n r) after (goal m n r) (solve m n r).
  Proof.
    destruct r as [neighbours_only rows columns|[target|]].
    - now apply lines_measures.
    - apply cells_measures.
    - apply (measures_least _ _ _ _ _ (fun c => cells_measures m n None (chequered c))).
      apply chessboard_chequered.
  Qed.

  Lemma solve_fewest r b k : solve m n r b = Some k <-> fewest_swaps m n r b k.
  Proof. exact (is_distance _ _ (solve_measures r) b k). Qed.

  Lemma solved_iff r b : can_be_solved m n r b <-> exists k, solve m n r b = Some k.
  Proof.
    etransitivity; [exact (has_path _ _ (solve_measures r) b)|].
    destruct (solve m n r b); split; eauto; easy || now intros [].
  Qed.

  Lemma solve_impossible r b : solve m n r b = None <-> ~ can_be_solved m n r b.
  Proof.
    rewrite solved_iff.
    destruct (solve m n r b); split; try easy; [intros []; eauto|now intros _ []].
  Qed.

  Lemma solved_kept r b s :
    allowed m n r s -> can_be_solved m n r (after s b) <-> can_be_solved m n r b.
  Proof.
    intros H%(law_step _ _ _ _ (solve_measures r) b). rewrite !solved_iff.
    destruct (solve m n r b), (solve m n r (after s b)); try easy. split; eauto.
  Qed.

  Lemma solve_after r b s k : allowed m n r s -> solve m n r b = Some k ->
    exists k', solve m n r (after s b) = Some k' /\ k' <= k + 1 /\ k <= k' + 1.
  Proof.
    intros H%(law_step _ _ _ _ (solve_measures r) b) E. rewrite E in H.
    destruct (solve m n r (after s b)) as [k'|]; [|easy]. exists k'. now destruct H.
  Qed.

  Lemma solve_restricted loose strict b : swaps_lines loose -> swaps_lines strict ->
    (forall s, allowed m n strict s -> allowed m n loose s) ->
    at_most (solve m n loose b) (solve m n strict b).
  Proof.
    intros ? ? Hsubset. apply (simulation eq (solve_measures strict) (solve_measures loose)); auto.
    - intros ? ? ->. now destruct loose, strict.
    - intros ? ? s -> ?. eauto.
  Qed.
End Board.
