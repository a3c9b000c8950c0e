(* Only neighbours may swap. A swap changes the traffic of one border, and by one at most. *)
From Chessboard Require Export Distance.

Definition legal_pair len neighbours_only axis (move : nat * nat) : Prop :=
  may_swap len neighbours_only axis (fst move) (snd move).

Lemma is_free_iff axis i : is_free axis i = true <-> swappable axis = true /\ pinned axis i = false.
Proof. unfold is_free. now rewrite andb_true_iff, negb_true_iff. Qed.

Lemma may_swap_sym len neighbours_only axis x y :
  may_swap len neighbours_only axis x y -> may_swap len neighbours_only axis y x.
Proof. unfold may_swap. intuition. Qed.

Lemma open_border_iff len axis a :
  open_border len (is_free axis) (S a) = true <-> may_swap len true axis a (S a).
Proof.
  unfold open_border, may_swap. replace (S a - 1) with a by lia.
  rewrite !andb_true_iff, !is_free_iff, !Nat.ltb_lt. intuition lia.
Qed.

Lemma neighbour_move len axis move : legal_pair len true axis move ->
  exists a, may_swap len true axis a (S a) /\ forall s, swapped a (S a) s (swap_places move s).
Proof.
  destruct move as [x y]. unfold legal_pair. simpl. intros H.
  assert (y = S x \/ x = S y) as [-> | ->] by (unfold may_swap in H; intuition lia).
  - exists x. auto using swap_places_swapped.
  - exists y. split; [now apply may_swap_sym|]. intros s.
    destruct (swap_places_swapped (S y) y s) as (? & ? & ? & ?); repeat split; auto.
Qed.

Lemma ones_elsewhere a s s' k : swapped a (S a) s s' -> k <> S a -> ones k s' = ones k s.
Proof.
  intros H ?. destruct (le_lt_dec k a).
  - apply ones_ext. intros i ?. apply H; lia.
  - apply (count_swapped _ a (S a)); auto using seq_NoDup; apply in_range; lia.
Qed.

Section Towards.
  Context (len : nat) (axis : axis_rules) (t : line).

  Let total s := sum (traffic s t) (seq 0 (S len)).
  Let test s :=
    forallb (fun k => open_border len (is_free axis) k || (traffic s t k =? 0)) (seq 0 (S len)).

  Lemma neighbour_test s : test s = true <->
    forall k, k <= len -> open_border len (is_free axis) k = false -> ones k s = ones k t.
  Proof.
    unfold test, traffic. rewrite forallb_forall.
    split; intros H k; specialize (H k); rewrite in_range, orb_true_iff, Nat.eqb_eq in *;
      destruct (open_border _ _ k); intuition (congruence || lia).
  Qed.

  Lemma total_swapped a s s' : S a < len -> swapped a (S a) s s' ->
    total s' + traffic s t (S a) = total s + traffic s' t (S a) /\
    ones (S a) s' + bit (s a) = ones (S a) s + bit (s (S a)).
  Proof.
    intros ? H. split.
    - apply sum_except_one; [apply seq_NoDup|apply in_range; lia|].
      intros k _ ?. unfold traffic. now rewrite (ones_elsewhere a s s').
    - rewrite !ones_succ, (ones_elsewhere a s s' a H) by lia. destruct H as (_ & -> & _). lia.
  Qed.

  (* Before border k, s has more of colour c than t has. *)
  Definition surplus (c : bool) s k := if c then ones k t < ones k s else ones k s < ones k t.

  (* Walk left from a surplus to a place of its colour ... *)
  Lemma surplus_source c s k : surplus c s k -> exists a, a < k /\ s a = c /\ surplus c s (S a).
  Proof.
    induction k as [|k IH]; intros H; [now destruct c|].
    destruct (bool_dec (s k) c); [exists k; auto|].
    destruct IH as (a & ? & ?); [|exists a; auto].
    unfold surplus in *. rewrite !ones_succ in H. destruct c, (s k), (t k); simpl in H; easy || lia.
  Qed.

  (* ... then right to the end of its run. A swap there shrinks the surplus. *)
  Lemma surplus_edge c s : ones len s = ones len t -> forall rest a,
    S a + rest = len -> s a = c -> surplus c s (S a) ->
    exists e, S e < len /\ s e = c /\ s (S e) <> c /\ surplus c s (S e).
  Proof.
    intros E. induction rest as [|rest IH]; intros a Hlen Hc H.
    - replace (S a) with len in H by lia. destruct c; simpl in H; lia.
    - destruct (bool_dec (s (S a)) c) as [Hnext|]; [|exists a; repeat split; auto; lia].
      apply (IH (S a)); [lia|auto|]. unfold surplus in *. rewrite !(ones_succ (S a)), Hnext.
      destruct c, (t (S a)); simpl; lia.
  Qed.

  Lemma neighbour_descent s : test s = true -> 0 < total s ->
    exists move, legal_pair len true axis move /\ total (swap_places move s) < total s.
  Proof.
    rewrite neighbour_test. intros Hclosed (k & Hk%in_range & Htraffic)%sum_positive.
    assert (exists c, surplus c s k) as [c (a & ? & Ha & Hs)%surplus_source].
    { unfold traffic in Htraffic.
      destruct (le_lt_dec (ones k s) (ones k t)); [exists false|exists true]; simpl; lia. }
    assert (E : ones len s = ones len t).
    { apply Hclosed; auto. unfold open_border. now rewrite Nat.ltb_irrefl, andb_false_r. }
    destruct (surplus_edge c s E (len - S a) a) as (e & He & Hc & Hnext & Hsurplus); auto; [lia|].
    exists (e, S e). split.
    - apply open_border_iff, not_false_is_true. cbn [fst]. intros Hshut.
      apply Hclosed in Hshut; unfold surplus in Hsurplus; destruct c; lia.
    - generalize (total_swapped e s _ He (swap_places_swapped e (S e) s (n_Sn e))).
      unfold traffic, surplus in *. rewrite Hc. destruct c, (s (S e)); cbn [bit]; easy || lia.
  Qed.

  Theorem neighbour_swaps_measures :
    measures (legal_pair len true axis) swap_places
             (fun s => same_line len s t) (fun s => neighbour_swaps_cost len (is_free axis) s t).
  Proof.
    apply (measures_guarded _ _ _ test total); [intros s..|exact neighbour_descent].
    - unfold total, traffic. rewrite neighbour_test, sum_zero. setoid_rewrite in_range. split.
      + intros [_ H] i ?. generalize (H i), (H (S i)). rewrite !ones_succ.
        destruct (s i), (t i); simpl; auto; lia.
      + intros H. split; intros k ?; rewrite (ones_ext k s t); try lia; intros i ?; apply H; lia.
    - intros move (a & Ha & H)%neighbour_move. specialize (H s). split.
      + apply open_border_iff in Ha. rewrite !neighbour_test.
        split; intros Hclosed k ? ?; rewrite <- Hclosed, (ones_elsewhere _ _ _ _ H) by congruence;
          auto.
      + assert (He : S a < len) by apply Ha. generalize (total_swapped a s _ He H).
        unfold traffic. destruct (s a), (s (S a)); cbn [bit]; lia.
  Qed.
End Towards.
