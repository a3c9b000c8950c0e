(* The fewest wrong cells that line swaps can leave. *)
From Chessboard Require Export Minimal.

Lemma sum_cells m n f :
  sum f (cells m n) = sum (fun i => sum (fun j => f (i, j)) (seq 0 n)) (seq 0 m).
Proof.
  unfold cells. induction (seq 0 m) as [|i rows IH]; simpl; [easy|].
  rewrite sum_app, IH. f_equal. clear. induction (seq 0 n); simpl; auto.
Qed.

Lemma sum_exchange len f x y : x < len -> y < len -> x <> y ->
  sum (fun i => f (exchange x y i)) (seq 0 len) = sum f (seq 0 len).
Proof.
  intros Hx%in_range Hy%in_range Hxy.
  apply (Nat.add_cancel_r _ _ (f x + f y)).
  rewrite (sum_except_two _ f _ x y); auto using seq_NoDup; unfold exchange; intros; compare_all.
Qed.

Lemma differing_flip m n x y b : differing_cells m n (flip x y b) b <= 1.
Proof.
  unfold differing_cells, count.
  induction (cells_distinct m n) as [|[i j] l Hnew _ IH]; simpl; [lia|].
  unfold colour at 1 2, flip at 1. simpl. compare_all; rewrite ?xorb_nilpotent; auto.
  rewrite (proj2 (sum_zero _ l)); [now destruct (b i j)|].
  intros [i' j'] ?. unfold colour, flip. simpl. compare_all; rewrite ?xorb_nilpotent; subst; easy.
Qed.

Section Lines.
  Context {m n : nat} {r : rules} (Hlines : swaps_lines r).

  Lemma differing_after s a b : allowed m n r s ->
    differing_cells m n (after s a) (after s b) = differing_cells m n a b.
  Proof.
    unfold differing_cells, count. rewrite !sum_cells. unfold colour.
    destruct r, s; try easy; intros (? & ? & ? & _); simpl.
    - now apply (sum_exchange m (fun i => sum (fun j => bit (xorb (a i j) (b i j))) _)).
    - apply sum_ext. intros i _. now apply (sum_exchange n (fun j => bit (xorb (a i j) (b i j)))).
  Qed.

  Lemma differing_play swaps : Forall (allowed m n r) swaps ->
    forall a b, differing_cells m n (play swaps a) (play swaps b) = differing_cells m n a b.
  Proof.
    induction 1 as [|s ? ? _ IH]; simpl; intros; auto. rewrite IH. now apply differing_after.
  Qed.

  (* The same swaps, played on a board that differs a little, do nearly as well. *)
  Lemma leaves_nearby a b wrong k : leaves m n r a wrong k ->
    exists wrong', leaves m n r b wrong' k /\ wrong' <= differing_cells m n b a + wrong.
  Proof.
    intros (swaps & c & ? & Hallowed & ? & <-). eexists. split; [exists swaps, c; eauto|].
    rewrite <- (differing_play swaps Hallowed b a). apply differing_triangle.
  Qed.

  Lemma leaves_after s b wrong k :
    allowed m n r s -> leaves m n r (after s b) wrong k -> leaves m n r b wrong (S k).
  Proof. intros ? (swaps & c & <- & ? & ?). exists (s :: swaps), c. auto. Qed.

  Lemma nearest_after s b wrong k wrong' k' : allowed m n r s ->
    nearest m n r b wrong k -> nearest m n r (after s b) wrong' k' -> wrong' = wrong.
  Proof.
    intros Hs [L Hbest] [L' Hbest']. apply (leaves_after _ _ _ _ Hs), Hbest in L'.
    destruct (leaves_nearby _ (after s (after s b)) _ _ L)
      as (w & ?%(leaves_after _ _ _ _ Hs)%Hbest' & Hw).
    rewrite (proj2 (differing_zero _ _ _ _)) in Hw by (intros i j _ _; apply after_twice).
    unfold no_worse in *. lia.
  Qed.

  Lemma nearest_flip x y b wrong k wrong' k' :
    nearest m n r b wrong k -> nearest m n r (flip x y b) wrong' k' ->
    wrong' <= wrong + 1 /\ wrong <= wrong' + 1.
  Proof.
    intros [L Hbest] [L' Hbest']. pose proof (differing_flip m n x y b).
    destruct (leaves_nearby _ (flip x y b) _ _ L) as (w & ?%Hbest' & ?).
    destruct (leaves_nearby _ b _ _ L') as (w' & ?%Hbest & Hw). rewrite differing_sym in Hw.
    unfold no_worse in *. lia.
  Qed.

  Lemma leaves_none b k : leaves m n r b 0 k <-> reachable_in m n r b k.
  Proof.
    unfold reachable_in. destruct r; [|easy]. split.
    - intros (swaps & c & ? & ? & [Hdown Hacross] & E%differing_zero). exists swaps.
      repeat split; auto; intros; rewrite !E by lia; auto.
    - intros (swaps & ? & ? & ?). exists swaps, (play swaps b). now rewrite differing_zero.
  Qed.

  Lemma nearest_none b k : nearest m n r b 0 k <-> fewest_swaps m n r b k.
  Proof.
    unfold nearest, fewest_swaps, no_worse. rewrite leaves_none. split; intros [? H]; split; auto.
    - intros other ?%leaves_none%H. lia.
    - intros [|wrong] other L; [apply leaves_none, H in L|]; lia.
  Qed.

  Lemma nearest_solved b wrong k : 0 < m -> 0 < n -> nearest m n r b wrong k ->
    (wrong = 0 <-> can_be_solved m n r b) /\ (wrong = 0 -> solve m n r b = Some k).
  Proof.
    intros Hm Hn H. split; [split|].
    - intros ->. exists k. apply leaves_none, H.
    - intros [other ?%leaves_none%(proj2 H)]. unfold no_worse in *. lia.
    - intros ->. now apply solve_fewest, nearest_none.
  Qed.
End Lines.

Lemma nearest_restricted m n loose strict b wrong k wrong' k' :
  (forall s, allowed m n strict s -> allowed m n loose s) ->
  nearest m n loose b wrong k -> nearest m n strict b wrong' k' -> no_worse wrong k wrong' k'.
Proof.
  intros Hsubset [_ Hbest] [(swaps & c & ? & ? & ?) _]. apply Hbest. exists swaps, c.
  eauto using Forall_impl.
Qed.
