(* Every board has a nearest answer, so the theorems about it are not empty.
   Without the law of the excluded middle this takes a finite search: a list of swaps that visits
   no board twice is shorter than the list of all boards. *)
From Coq Require Import Decidable.
From Chessboard Require Export Nearest.

Lemma search_below (P : nat -> Prop) : (forall k, decidable (P k)) -> forall bound,
  (exists k, k < bound /\ P k /\ forall j, P j -> k <= j) \/ (forall k, P k -> bound <= k).
Proof.
  intros D. induction bound as [|bound [(k & ? & ?)|H]]; [right; lia|left; eauto|].
  destruct (D bound); [left; eauto|right]. intros k Hk.
  assert (k <> bound) by congruence. apply H in Hk. lia.
Qed.

Lemma decide_below (P : nat -> Prop) bound :
  (forall k, decidable (P k)) -> decidable (exists k, k < bound /\ P k).
Proof.
  intros D. destruct (search_below P D bound) as [(k & ? & ? & _)|H]; [left; eauto|].
  right. intros (k & ? & ?%H). lia.
Qed.

Lemma least_witness (P : nat -> Prop) k :
  (forall k, decidable (P k)) -> P k -> exists k, P k /\ forall j, P j -> k <= j.
Proof.
  intros D Hk. destruct (search_below P D (S k)) as [(j & _ & ?)|H]; [eauto|]. apply H in Hk. lia.
Qed.

Lemma decide_may_swap len neighbours_only axis x y :
  decidable (may_swap len neighbours_only axis x y).
Proof.
  unfold may_swap. repeat apply dec_and; try apply dec_imp; unfold decidable;
    lia || decide equality.
Qed.

Fixpoint all_strings (len : nat) : list (list bool) :=
  match len with
  | 0 => [[]]
  | S shorter => map (cons false) (all_strings shorter) ++ map (cons true) (all_strings shorter)
  end.

Lemma in_all_strings s : In s (all_strings (length s)).
Proof. induction s as [|[] s]; simpl; auto using in_or_app, in_map. Qed.

Section Lines.
  Context {m n : nat} {r : rules} (Hlines : swaps_lines r).

  Lemma leaves_at_once b wrong :
    leaves m n r b wrong 0 <-> exists c, differing_cells m n b (chequered c) = wrong.
  Proof.
    split.
    - intros ([] & c & [=] & _ & [corner E]%chessboard_chequered & <-). exists corner.
      apply count_ext. intros cell ?. f_equal. symmetry.
      now apply (proj1 (same_board_cells m n _ _) E).
    - intros [c ?]. exists [], (chequered c). rewrite chessboard_chequered. repeat split; auto.
      now exists c.
  Qed.

  Lemma decide_leaves wrong k : forall b, decidable (leaves m n r b wrong k).
  Proof.
    induction k as [|k IH]; intros b.
    - unfold decidable. rewrite leaves_at_once.
      destruct (Nat.eq_dec (differing_cells m n b (chequered false)) wrong); eauto.
      destruct (Nat.eq_dec (differing_cells m n b (chequered true)) wrong); eauto.
      right. now intros [[] ?].
    - set (helps s := allowed m n r s /\ leaves m n r (after s b) wrong k).
      assert (decidable (exists x, x < m + n /\ exists y, y < m + n /\
                         (helps (Rows x y) \/ helps (Columns x y)))) as [(x & _ & y & _ & H)|H].
      + do 2 (apply decide_below; intro).
        apply dec_or; apply dec_and; auto; destruct r; try easy; apply decide_may_swap.
      + left. destruct H as [[]|[]]; eauto using leaves_after.
      + right. intros ([|s swaps] & c & [=] & Hallowed & ?).
        apply Forall_cons_iff in Hallowed as [Hs ?].
        assert (helps s) by (split; [|exists swaps, c]; auto).
        apply H. destruct r, s as [x y|x y|]; try easy; destruct Hs as (? & ? & _);
          exists x; (split; [lia|]); exists y; (split; [lia|]); auto.
  Qed.

  Let picture (b : board) := map (colour b) (cells m n).

  Lemma same_picture a b : picture a = picture b <-> differing_cells m n a b = 0.
  Proof. rewrite differing_zero, same_board_cells. apply map_ext_in_iff. Qed.

  Lemma picture_play swaps a b : Forall (allowed m n r) swaps ->
    picture a = picture b -> picture (play swaps a) = picture (play swaps b).
  Proof. intros H. now rewrite !same_picture, (differing_play Hlines swaps H). Qed.

  Fixpoint visits swaps b : list (list bool) :=
    picture b :: match swaps with [] => [] | s :: rest => visits rest (after s b) end.

  Lemma visits_ext swaps : Forall (allowed m n r) swaps ->
    forall a b, picture a = picture b -> visits swaps a = visits swaps b.
  Proof.
    induction 1 as [|s ? ? _ IH]; simpl; intros; f_equal; auto. apply IH, (picture_play [s]); auto.
  Qed.

  Definition direct b (last : list bool) swaps :=
    Forall (allowed m n r) swaps /\ NoDup (visits swaps b) /\ picture (play swaps b) = last.

  Lemma direct_suffix b last swaps : forall a,
    direct a last swaps -> In (picture b) (visits swaps a) -> exists suffix, direct b last suffix.
  Proof.
    induction swaps as [|s rest IH]; intros a (Hallowed & Hnew & <-) [E|Hlater].
    1: exists []. 3: exists (s :: rest).
    1, 3: split; auto; now rewrite <- (visits_ext _ Hallowed a b), (picture_play _ a b).
    - easy.
    - inversion Hallowed. inversion Hnew. now apply (IH (after s a)).
  Qed.

  Lemma without_loops swaps : Forall (allowed m n r) swaps ->
    forall b, exists short, direct b (picture (play swaps b)) short.
  Proof.
    induction 1 as [|s rest ? _ IH]; intros b.
    - exists []. repeat constructor. easy.
    - destruct (IH (after s b)) as [short Hshort].
      destruct (in_dec (list_eq_dec bool_dec) (picture b) (visits short (after s b))).
      + eauto using direct_suffix.
      + exists (s :: short). destruct Hshort as (? & ? & ?). repeat constructor; auto.
  Qed.

  Let boards := length (all_strings (length (cells m n))).

  Lemma leaves_soon b wrong k :
    leaves m n r b wrong k -> exists k, k < boards /\ leaves m n r b wrong k.
  Proof.
    intros (swaps & c & _ & Hallowed & ? & <-).
    destruct (without_loops swaps Hallowed b) as (short & ? & Hnew & E). exists (length short).
    split.
    - assert (length (visits short b) = S (length short)) as Hlength.
      { clear. revert b. induction short; simpl; auto. }
      unfold lt. rewrite <- Hlength. apply NoDup_incl_length; auto. clear. revert b.
      induction short as [|s rest IH]; intros b p [<-|Hlater]; [|easy| |exact (IH _ _ Hlater)];
        rewrite <- (map_length (colour b)); apply in_all_strings.
    - exists short, c. do 3 (split; auto). apply count_ext. intros cell Hcell.
      now rewrite (ext_in_map E cell Hcell).
  Qed.

  Theorem nearest_total b : exists wrong k, nearest m n r b wrong k.
  Proof.
    destruct (least_witness (fun wrong => exists k, k < boards /\ leaves m n r b wrong k)
                (differing_cells m n b (chequered false))) as (wrong & (some & _ & L) & Hfewest).
    - intros. apply decide_below. intros. apply decide_leaves.
    - apply (leaves_soon _ _ 0), leaves_at_once. eauto.
    - destruct (least_witness _ _ (fun k => decide_leaves wrong k b) L) as (k & ? & Hshortest).
      exists wrong, k. split; auto. intros wrong' k' L'. unfold no_worse.
      pose proof (Hfewest _ (leaves_soon _ _ _ L')).
      destruct (Nat.eq_dec wrong wrong') as [<-|]; [auto|lia].
  Qed.
End Lines.
