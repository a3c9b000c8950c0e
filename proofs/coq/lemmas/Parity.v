(* Under any line rules the answer is at least half the lines that are out of place. *)
From Chessboard Require Export Minimal.

Lemma differences_even len s t : ones len t = ones len s -> Nat.Even (differing_places len s t).
Proof. intros H. eexists. now apply twice_misplaced. Qed.

Lemma swap_mends_two len s t x y : x < len -> y < len ->
  differing_places len s t <= differing_places len (swap_places (x, y) s) t + 2.
Proof.
  intros Hx%in_range Hy%in_range. destruct (Nat.eq_dec x y) as [->|Hxy].
  - apply Nat.le_trans with (2 := Nat.le_add_r _ 2), Nat.eq_le_incl, ones_ext.
    intros i _. unfold swap_places, exchange. simpl. compare_all; congruence.
  - generalize (tally_swapped (fun i c => xorb c (t i)) _ _ _ _ _
                  (seq_NoDup len 0) Hx Hy (swap_places_swapped x y s Hxy)).
    unfold differing_places, ones. destruct (s x), (s y), (t x), (t y); cbn [bit xorb]; lia.
Qed.

Lemma free_axis_misplaced len s k : axis_cost len false unrestricted s = Some k ->
  exists t, alternating len t /\ ones len t = ones len s /\ differing_places len s t = 2 * k.
Proof.
  intros H.
  assert (exists c, any_swaps_cost (seq 0 len) (fun _ => true) s (stripes c) = Some k) as [c E].
  { destruct (least_some _ _ _ H); [now exists false|now exists true]. }
  generalize (all_free_cost (seq 0 len) s (stripes c)). rewrite E. intros [? ?].
  exists (stripes c). split; [apply stripes_alternating|now split].
Qed.

Lemma solve_mends_lines m n r b k : 0 < m -> 0 < n -> swaps_lines r -> solve m n r b = Some k ->
  exists across down,
    alternating n across /\ ones n across = ones n (row b 0) /\
    alternating m down /\ ones m down = ones m (column b 0) /\
    differing_places n (row b 0) across + differing_places m (column b 0) down <= 2 * k.
Proof.
  intros Hm Hn Hlines H.
  apply (solve_restricted Hm Hn classic r b I Hlines) in H as (free & E & ?).
  - apply solve_some in E as (_ & x & y & (down & ? & ? & ?)%free_axis_misplaced &
                              (across & ? & ? & ?)%free_axis_misplaced & ->).
    exists across, down. repeat split; auto. lia.
  - destruct r; [|easy]. intros []; try easy; intros (? & ? & ? & _); now repeat split.
Qed.
