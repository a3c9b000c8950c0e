(* Under any line rules the answer is at least half the lines that are out of place. *)
From Chessboard Require Export Minimal.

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
  - unfold solve, classic in E. destruct (splits m n b); [|easy].
    destruct (axis_cost m _ _ _) eqn:Edown; [|easy].
    destruct (axis_cost n _ _ _) eqn:Eacross; [|easy]. injection E as <-.
    apply free_axis_misplaced in Edown as (down & ? & ? & ?).
    apply free_axis_misplaced in Eacross as (across & ? & ? & ?).
    exists across, down. repeat split; auto. lia.
  - destruct r; [|easy]. intros []; try easy; intros (? & ? & ? & _); now repeat split.
Qed.
