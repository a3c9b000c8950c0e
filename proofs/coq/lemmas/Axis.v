(* One axis, under any constraints: [axis_cost] is the distance to an alternating line. *)
From Chessboard Require Export AnySwaps NeighbourSwaps.

Lemma odd_next i : odd (S i) = negb (odd i).
Proof. now rewrite Nat.odd_succ, Nat.negb_odd. Qed.

Lemma stripes_next c i : stripes c (S i) = negb (stripes c i).
Proof. unfold stripes. rewrite odd_next. now destruct c, (odd i). Qed.

Lemma stripes_alternating len c : alternating len (stripes c).
Proof. intros i _. rewrite Nat.add_1_r, stripes_next. now destruct (stripes c i). Qed.

Lemma alternating_stripes len s : alternating len s -> same_line len s (stripes (s 0)).
Proof.
  intros H i. induction i as [|i IH]; intros Hi; [now destruct (s 0)|].
  rewrite stripes_next, <- IH by lia. specialize (H i). rewrite Nat.add_1_r in H.
  destruct (s i), (s (S i)); intuition.
Qed.

Section Axis.
  Context (len : nat) (neighbours_only : bool) (axis : axis_rules).

  Lemma line_measures t :
    measures (legal_pair len neighbours_only axis) swap_places
             (fun s => same_line len s t) (fun s => line_cost len neighbours_only axis s t).
  Proof.
    destruct neighbours_only; [apply neighbour_swaps_measures|].
    destruct (any_swaps_measures (legal_pair len false axis) swap_places
                (seq 0 len) (is_free axis) (fun s => s) t) as [Hzero ? ?];
      unfold movable, swaps_at, legal_pair, may_swap.
    - apply seq_NoDup.
    - intros [x y] H. exists x, y. rewrite !in_range, !is_free_iff. simpl in H.
      intuition auto using swap_places_swapped.
    - intros x y. rewrite !in_range, !is_free_iff. exists (x, y). simpl.
      intuition (easy || auto using swap_places_swapped).
    - split; auto. intros s. simpl. rewrite Hzero. now setoid_rewrite in_range.
  Qed.

  Theorem axis_measures :
    measures (legal_pair len neighbours_only axis) swap_places
             (alternating len) (axis_cost len neighbours_only axis).
  Proof.
    apply (measures_least _ _ _ _ _ (fun c => line_measures (stripes c))). intros s. split.
    - eauto using alternating_stripes.
    - intros [c H] i Hi. rewrite !H by lia. now apply (stripes_alternating len).
  Qed.

  (* A line and its inverse cost the same. *)
  Lemma axis_cost_xor c s t : (forall i, i < len -> t i = xorb (s i) c) ->
    axis_cost len neighbours_only axis t = axis_cost len neighbours_only axis s.
  Proof.
    set (R := fun s t : line => forall i, i < len -> t i = xorb (s i) c).
    assert (Hle : forall s t, R s t ->
      at_most (axis_cost len neighbours_only axis t) (axis_cost len neighbours_only axis s)).
    { apply (simulation R axis_measures axis_measures); intros u v.
      - intros HR H i Hi. rewrite !HR by lia. specialize (H i Hi).
        now destruct (u i), (u (i + 1)), c.
      - intros move HR H. exists move. split; auto. intros i ?.
        apply HR, exchange_range; auto; apply H. }
    intros H. apply at_most_antisym; apply Hle; auto.
    intros i ?. rewrite H by auto. now destruct (s i), c.
  Qed.

  Lemma line_cost_fits s t k :
    line_cost len neighbours_only axis s t = Some k -> fits len neighbours_only axis s t.
  Proof.
    intros Hcost.
    pose proof (fun B f H => kept_to_goal _ _ (line_measures t) (B := B) f s k H Hcost) as kept.
    assert (Hplace : forall x, cannot_move len neighbours_only axis x -> s x = t x).
    { intros x [Hx Hfixed]. destruct (kept _ (fun s => s x)) as (g & Hg & <-); auto.
      intros u [a b] H. apply swap_places_swapped; [apply H|..]; intros ->.
      - now apply (Hfixed b).
      - now apply (Hfixed a), may_swap_sym. }
    split; [exact Hplace|split].
    - destruct (kept _ (ones len)) as (g & Hg & <-); auto using ones_ext.
      intros u [a b] (? & ? & ? & _).
      apply (count_swapped _ a b); auto using seq_NoDup, swap_places_swapped; now apply in_range.
    - intros ->. assert (Hbefore : forall x, cannot_move len true axis x -> ones x s = ones x t).
      { intros x [Hx Hfixed]. destruct (kept _ (ones x)) as (g & Hg & <-).
        - intros u move (a & Ha & H)%neighbour_move. apply (ones_elsewhere a); auto.
          intros ->. now apply (Hfixed a), may_swap_sym.
        - apply ones_ext. intros i ?. apply Hg. lia. }
      split; auto. intros x y Hx Hy ? between.
      assert (E : forall u, ones y u = ones (S x) u + count u between).
      { intros u. unfold ones, count, between. rewrite <- sum_app, Nat.add_1_r, <- seq_app.
        do 2 f_equal. lia. }
      generalize (Hbefore y Hy). rewrite !E, !ones_succ, (Hbefore x), (Hplace x) by auto. lia.
  Qed.

  Lemma axis_cost_fits s k : axis_cost len neighbours_only axis s = Some k ->
    exists c, fits len neighbours_only axis s (stripes c).
  Proof. intros [H|H]%least_some; eauto using line_cost_fits. Qed.
End Axis.
