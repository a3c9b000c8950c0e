(* Transposing, mirroring and inverting keep the nearest answer: each game can copy the other's
   swaps, and the image of a chessboard is a chessboard with as many wrong cells. *)
From Chessboard Require Export Symmetry Nearest.

Lemma leaves_copies m n r m' n' r' R : copies m n r m' n' r' R ->
  (forall a b c, R a b -> chessboard m n c ->
     exists c', chessboard m' n' c' /\ differing_cells m' n' b c' = differing_cells m n a c) ->
  forall a b wrong k, R a b -> leaves m n r a wrong k -> leaves m' n' r' b wrong k.
Proof.
  intros [_ Hcopy] Hend a b wrong k HR (swaps & c & <- & Hallowed & Hc & <-). revert a b HR.
  induction Hallowed as [|s rest Hs _ IH]; intros a b HR.
  - destruct (Hend a b c HR Hc) as (c' & ? & ?). exists [], c'. auto.
  - destruct (Hcopy a b s HR Hs) as (s' & Hs' & HR').
    exact (leaves_after _ _ _ _ Hs' (IH _ _ HR')).
Qed.

Lemma nearest_same_leaves m n r a m' n' r' b :
  (forall wrong k, leaves m' n' r' b wrong k <-> leaves m n r a wrong k) ->
  forall wrong k, nearest m' n' r' b wrong k <-> nearest m n r a wrong k.
Proof. intros E wrong k. split; intros [L%E Hbest]; split; auto; intros ? ? ?%E; auto. Qed.

(* ---- Transposing ---- *)

Lemma sum_add {A} (f g : A -> nat) l : sum (fun x => f x + g x) l = sum f l + sum g l.
Proof. induction l; simpl; lia. Qed.

Lemma sum_commute {A B} (f : A -> B -> nat) xs ys :
  sum (fun x => sum (f x) ys) xs = sum (fun y => sum (fun x => f x y) xs) ys.
Proof.
  induction xs as [|x xs IH]; simpl; [symmetry; now apply sum_zero|]. now rewrite sum_add, IH.
Qed.

Lemma leaves_transpose m n r b wrong k :
  leaves m n r b wrong k -> leaves n m (transpose_rules r) (transpose b) wrong k.
Proof.
  apply (leaves_copies _ _ _ _ _ _ _ (transpose_copies m n r)); [|easy].
  intros a a' c E [Hdown Hacross]. exists (transpose c). unfold transpose. split; [split; auto|].
  unfold differing_cells, count, colour. rewrite !sum_cells, sum_commute.
  do 2 (apply sum_ext; intros ? _). simpl. now rewrite E.
Qed.

Lemma nearest_transpose m n r b wrong k :
  nearest n m (transpose_rules r) (transpose b) wrong k <-> nearest m n r b wrong k.
Proof.
  apply nearest_same_leaves. split; [|apply leaves_transpose].
  intros L%leaves_transpose. destruct r as [|[]]; exact L.
Qed.

(* ---- Mirroring and inverting ---- *)

Lemma sum_mirror len : forall f, sum (fun i => f (len - 1 - i)) (seq 0 len) = sum f (seq 0 len).
Proof.
  induction len as [|len IH]; intros f; [easy|].
  transitivity (f 0 + sum (fun i => f (S i)) (seq 0 len)).
  - rewrite seq_S, sum_app, <- (IH (fun i => f (S i))), Nat.add_comm. f_equal.
    + cbn [sum]. rewrite Nat.add_0_r. f_equal. lia.
    + apply sum_ext. intros i ?%in_range. f_equal. lia.
  - simpl. f_equal. rewrite <- seq_shift. clear. induction (seq 0 len); simpl; auto.
Qed.

Section Reflect.
  Context (m n : nat) (mirrored inverted : bool).
  Let related := reflects m n mirrored inverted.
  Let alike := matching m (place m mirrored) related.

  Lemma differing_reflects a b c d :
    related a b -> related c d -> differing_cells m n b d = differing_cells m n a c.
  Proof.
    intros Hab Hcd. unfold differing_cells, count, colour. rewrite !sum_cells. simpl.
    set (in_row i := sum (fun j => bit (xorb (a i j) (c i j))) (seq 0 n)).
    transitivity (sum (fun i => in_row (place m mirrored i)) (seq 0 m)).
    - do 2 (apply sum_ext; intros ? ?%in_range). rewrite Hab, Hcd by assumption.
      now destruct (a _ _), (c _ _), inverted.
    - unfold place. destruct mirrored; [apply sum_mirror|reflexivity].
  Qed.

  Lemma leaves_reflect r r' a b wrong k :
    alike r r' -> related a b -> leaves m n r a wrong k -> leaves m n r' b wrong k.
  Proof.
    intros M. apply (leaves_copies _ _ _ _ _ _ _ (reflect_copies _ _ _ _ _ _ M)).
    intros x y c E Hc. set (image i j := xorb (c (place m mirrored i) j) inverted).
    assert (related c image) as Himage by easy. exists image.
    split; [exact (reflects_chessboard _ _ _ _ _ _ Himage Hc)|now apply differing_reflects].
  Qed.

  Lemma nearest_reflect r r' a b wrong k :
    alike r r' -> related a b -> nearest m n r' b wrong k <-> nearest m n r a wrong k.
  Proof.
    intros M E. apply nearest_same_leaves. split; apply leaves_reflect; try assumption.
    - now apply matching_sym.
    - now apply reflects_sym.
  Qed.
End Reflect.

Lemma nearest_invert m n r b wrong k :
  nearest m n (invert_rules r) (invert b) wrong k <-> nearest m n r b wrong k.
Proof. apply (nearest_reflect m n false true); [apply invert_matches|apply invert_reflects]. Qed.

Lemma nearest_mirror_rows m n r b wrong k :
  nearest m n (mirror_row_rules m r) (mirror_rows m b) wrong k <-> nearest m n r b wrong k.
Proof. apply (nearest_reflect m n true false); [apply mirror_matches|apply mirror_reflects]. Qed.

Lemma nearest_mirror_columns m n r b wrong k :
  nearest m n (mirror_column_rules n r) (mirror_columns n b) wrong k <-> nearest m n r b wrong k.
Proof.
  rewrite <- (nearest_transpose m n r), <- (nearest_mirror_rows n m), <- nearest_transpose.
  now destruct r as [|[]].
Qed.
