(* What a solvable board looks like: two patterns, in balance. *)
From Chessboard Require Export Minimal.

Lemma ones_and_zeros len s : ones len s + zeros len s = len.
Proof.
  unfold zeros. induction len; [easy|]. rewrite !ones_succ. unfold inverse at 2.
  destruct (s len); simpl; lia.
Qed.

Lemma ones_stripes len :
  2 * ones len (stripes false) + bit (odd len) = len /\
  2 * ones len (stripes true) = len + bit (odd len).
Proof.
  induction len; [easy|]. rewrite !ones_succ, odd_next. unfold stripes at 2 4.
  destruct (odd len); simpl in *; lia.
Qed.

Lemma balanced_iff len s : balanced len s <-> exists c, ones len s = ones len (stripes c).
Proof.
  unfold balanced. rewrite <- Nat.negb_odd. generalize (ones_and_zeros len s), (ones_stripes len).
  destruct (odd len); simpl; intros; (split; [|intros [[] ?]; lia]).
  - intros []; [exists true|exists false]; lia.
  - exists true. lia.
Qed.

Lemma free_line_cost len s t :
  match line_cost len false unrestricted s t with
  | Some k => ones len s = ones len t /\ differing_places len s t = 2 * k
  | None => ones len s <> ones len t
  end.
Proof. exact (all_free_cost (seq 0 len) s t). Qed.

Lemma balanced_has_cost len s :
  balanced len s -> exists k, axis_cost len false unrestricted s = Some k.
Proof.
  intros [c H]%balanced_iff. unfold axis_cost.
  generalize (free_line_cost len s (stripes false)), (free_line_cost len s (stripes true)).
  do 2 destruct (line_cost _ _ _ _ _); simpl; eauto. now destruct c.
Qed.

Lemma single_line_cost neighbours_only axis s : axis_cost 1 neighbours_only axis s = Some 0.
Proof. apply (law_zero _ _ _ _ (axis_measures _ _ _)). intros i ?. lia. Qed.

Lemma two_distinct_rows b j : j < 2 -> b 0 j <> b 1 j -> two_balanced_kinds_of_row 2 2 b.
Proof.
  intros Hj Hdiffer. exists odd. split; [auto|split; [easy|]].
  intros [|[]] [|[]] ? ?; try lia; split; try easy; intros E; now specialize (E j Hj); elim Hdiffer.
Qed.

Section Board.
  Context {m n : nat} (Hm : 0 < m) (Hn : 0 < n).

  Lemma patterns_iff_product b : has_two_patterns m n b <-> exists r c, product m n b r c.
  Proof.
    unfold has_two_patterns, same_line, inverse, row, column. split.
    - intros [H _]. exists (fun i => xorb (b i 0) (b 0 0)), (b 0). intros i j Hi ?.
      destruct (H i Hi) as [E|E]; rewrite (E j), (E 0) by auto; now destruct (b 0 0), (b 0 j).
    - intros (r & c & H). split; intros x ?.
      + destruct (r x) eqn:E, (r 0) eqn:E0; [left|right|right|left];
          intros j ?; rewrite !H, E, E0 by auto; now destruct (c j).
      + destruct (c x) eqn:E, (c 0) eqn:E0; [left|right|right|left];
          intros i ?; rewrite !H, E, E0 by auto; now destruct (r i).
  Qed.

  Lemma patterns_iff_rectangles b : has_two_patterns m n b <->
    forall i1 i2 j1 j2, i1 < m -> i2 < m -> j1 < n -> j2 < n ->
      even (zero_corners b i1 i2 j1 j2) = true.
  Proof.
    rewrite patterns_iff_product. unfold zero_corners. split.
    - intros (r & c & H) i1 i2 j1 j2 ? ? ? ?. rewrite !H by auto.
      now destruct (r i1), (r i2), (c j1), (c j2).
    - intros H. exists (fun i => xorb (b i 0) (b 0 0)), (b 0). intros i j Hi Hj.
      generalize (H 0 i 0 j Hm Hi Hn Hj). now destruct (b 0 0), (b 0 j), (b i 0), (b i j).
  Qed.

  Lemma solved_has_patterns r b : swaps_lines r -> can_be_solved m n r b -> has_two_patterns m n b.
  Proof.
    destruct r; [|easy]. intros _ [k [H _]%solve_some]%solved_iff; auto.
    now apply patterns_iff_product, splits_iff.
  Qed.

  Lemma solved_fits neighbours_only rows columns b :
    can_be_solved m n (LineSwaps neighbours_only rows columns) b ->
    (exists t, alternating m t /\ fits m neighbours_only rows (column b 0) t) /\
    (exists t, alternating n t /\ fits n neighbours_only columns (row b 0) t).
  Proof.
    intros [k (_ & x & y & []%axis_cost_fits & []%axis_cost_fits & _)%solve_some]%solved_iff;
      eauto 6 using stripes_alternating.
  Qed.

  Lemma solved_is_balanced r b : swaps_lines r -> can_be_solved m n r b ->
    balanced n (row b 0) /\ balanced m (column b 0).
  Proof.
    destruct r; [|easy]. intros _ [(s & Hs & _ & Es & _) (t & Ht & _ & Et & _)]%solved_fits.
    rewrite !balanced_iff, Es, Et. split; eexists; now apply ones_ext, alternating_stripes.
  Qed.

  Lemma classic_solved_iff b : can_be_solved m n classic b <->
    has_two_patterns m n b /\ balanced n (row b 0) /\ balanced m (column b 0).
  Proof.
    split; [split; [apply (solved_has_patterns classic)|apply (solved_is_balanced classic)]; easy|].
    rewrite solved_iff, patterns_iff_product, <- splits_iff by auto. simpl.
    intros (-> & [y ->]%balanced_has_cost & [x ->]%balanced_has_cost). simpl. eauto.
  Qed.

  Lemma solve_by_axes r b k : swaps_lines r -> solve m n r b = Some k ->
    exists x y, solve m 1 r (fun i _ => b i 0) = Some x /\
                solve 1 n r (fun _ j => b 0 j) = Some y /\ k = x + y.
  Proof.
    destruct r; [|easy]. intros _ (_ & x & y & Ex & Ey & ->)%solve_some. exists x, y.
    rewrite (solve_product m 1) with (r := column b 0) (c := fun _ => false),
            (solve_product 1 n) with (r := fun _ => false) (c := row b 0); auto.
    - rewrite !single_line_cost, Ex, Ey. simpl. auto.
    - intros i j _ _. now rewrite xorb_false_l.
    - intros i j _ _. now rewrite xorb_false_r.
  Qed.
End Board.
