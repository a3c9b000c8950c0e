(* Each part of Circuit.v reads as the part of Solver.v that it copies. *)
From Coq Require Import Arith Bool Lia List.
From Chessboard Require Import Spec Vocabulary Solver Circuit.
Import ListNotations.

Section Wires.
Context {wire : Type} (g : gates wire) (level : wire -> bool) (works : gates_work g level).
Notation number := (number level).
Notation reading := (reading level).

Lemma level_on : level (on g) = true. Proof. apply works. Qed.
Lemma level_off : level (off g) = false. Proof. apply works. Qed.
Lemma level_choose c a b : level (choose g c a b) = if level c then level a else level b.
Proof. apply works. Qed.

Ltac gate := unfold xor_w, not_w, and_w, or_w; rewrite ?level_choose, ?level_on, ?level_off.

Lemma level_fixed b : level (fixed g b) = b.
Proof. destruct b; apply works. Qed.
Lemma level_not a : level (not_w g a) = negb (level a).
Proof. gate. reflexivity. Qed.
Lemma level_and a b : level (and_w g a b) = level a && level b.
Proof. gate. reflexivity. Qed.
Lemma level_or a b : level (or_w g a b) = level a || level b.
Proof. gate. reflexivity. Qed.
Lemma level_xor a b : level (xor_w g a b) = xorb (level a) (level b).
Proof. gate. now destruct (level a), (level b). Qed.

Hint Rewrite level_on level_off level_fixed level_xor level_not level_and level_or : wires.

Lemma level_all {A} (f : A -> wire) f' places :
  (forall x, level (f x) = f' x) -> level (all g f places) = forallb f' places.
Proof.
  intros same. unfold all. rewrite <- (andb_true_l (forallb _ _)), <- level_on. generalize (on g).
  induction places as [|x rest IH]; intros w; simpl; [now rewrite andb_true_r|].
  now rewrite IH, level_and, same, andb_assoc.
Qed.

(* ---- Numbers ---- *)

Lemma number_low x : number x = bit (level (low g x)) + 2 * number (tl x).
Proof. destruct x; simpl; [now rewrite level_off | reflexivity]. Qed.

Lemma width_tl (x y : list wire) d : width x y <= S d -> width (tl x) (tl y) <= d.
Proof. unfold width. destruct x, y; cbn [tl length]; lia. Qed.

Lemma width_0 (x y : list wire) : width x y <= 0 -> x = [] /\ y = [].
Proof. unfold width. destruct x, y; simpl; auto; lia. Qed.

Lemma number_add d : forall c x y, width x y <= d ->
  number (add g d c x y) = bit (level c) + number x + number y.
Proof.
  induction d as [|d IH]; intros c x y fits.
  - destruct (width_0 _ _ fits) as [-> ->]. simpl. lia.
  - rewrite (number_low x), (number_low y). cbn [add Circuit.number].
    rewrite IH, level_choose, !level_xor by now apply width_tl.
    destruct (level c), (level (low g x)), (level (low g y)); simpl; lia.
Qed.

Lemma number_subtract d : forall c x y, width x y <= d ->
  let r := subtract g d c x y in
  level (snd r) = (number x <? number y + bit (level c)) /\
  (level (snd r) = false -> number (fst r) + number y + bit (level c) = number x).
Proof.
  induction d as [|d IH]; intros c x y fits.
  - destruct (width_0 _ _ fits) as [-> ->]. simpl. now destruct (level c).
  - rewrite (number_low x), (number_low y). cbn [subtract].
    specialize (IH (choose g (xor_w g (low g x) (low g y)) (low g y) c) _ _ (width_tl _ _ _ fits)).
    destruct (subtract g d _ _ _) as [high less]. cbn [fst snd Circuit.number] in *.
    rewrite level_choose, !level_xor in *. destruct IH as [borrows rest]. split.
    + rewrite borrows. apply eq_true_iff_eq. rewrite !Nat.ltb_lt.
      destruct (level c), (level (low g x)), (level (low g y)); simpl; lia.
    + intros none. specialize (rest none).
      destruct (level c), (level (low g x)), (level (low g y)); simpl in *; lia.
Qed.

Lemma number_pick c x y : number (pick g c x y) = if level c then number x else number y.
Proof.
  unfold pick. generalize (le_n (width x y)). generalize (width x y) at 2 3 as d. intros d.
  revert x y. induction d as [|d IH]; intros x y fits.
  - destruct (width_0 _ _ fits) as [-> ->]. now destruct (level c).
  - rewrite (number_low x), (number_low y). cbn [choose_digits Circuit.number].
    rewrite IH, level_choose by now apply width_tl. now destruct (level c).
Qed.

Lemma number_plus x y : number (plus_w g x y) = number x + number y.
Proof. unfold plus_w. now rewrite number_add, level_off. Qed.

Lemma number_minus x y :
  level (snd (minus_w g x y)) = (number x <? number y) /\
  (number y <= number x -> number (fst (minus_w g x y)) = number x - number y).
Proof.
  destruct (number_subtract _ (off g) x y (le_n _)) as [borrows rest]. fold (minus_w g x y) in *.
  rewrite level_off, Nat.add_0_r in *. rewrite borrows, Nat.ltb_ge in rest. split; [easy | lia].
Qed.

Lemma number_gap x y : number (gap g x y) = (number x - number y) + (number y - number x).
Proof.
  destruct (number_minus x y) as [less down], (number_minus y x) as [_ up].
  unfold gap. rewrite number_pick, less. destruct (Nat.ltb_spec (number x) (number y)); lia.
Qed.

Lemma level_is_zero x : level (is_zero g x) = (number x =? 0).
Proof.
  unfold is_zero. rewrite (level_all _ _ _ level_not).
  induction x as [|digit high IH]; [easy|]. cbn [forallb Circuit.number]. rewrite IH.
  now destruct (level digit), (number high).
Qed.

Fixpoint sum_in_pairs terms : sum number (in_pairs g terms) = sum number terms.
Proof.
  destruct terms as [|x [|y rest]]; try reflexivity.
  simpl. rewrite sum_in_pairs, number_plus. lia.
Qed.

Lemma number_sum {A} (f : A -> list wire) f' places :
  (forall x, number (f x) = f' x) -> number (sum_w g f places) = sum f' places.
Proof.
  intros same. unfold sum_w.
  assert (total : forall terms, number (fold_right (plus_w g) [] terms) = sum number terms).
  { induction terms as [|x rest IH]; [reflexivity|]. cbn [fold_right]. now rewrite number_plus, IH. }
  rewrite total. induction (length places) as [|rounds IH]; simpl.
  - induction places as [|x rest IH]; simpl; [reflexivity|]. now rewrite same, IH.
  - now rewrite sum_in_pairs.
Qed.

Lemma number_count {A} (f : A -> wire) f' places :
  (forall x, level (f x) = f' x) -> number (count_w g f places) = count f' places.
Proof. intros same. apply number_sum. intros x. simpl. rewrite same. lia. Qed.

(* ---- Answers ---- *)

Lemma reading_only_if c x : reading (only_if g c x) = if level c then Some (number x) else None.
Proof. unfold Circuit.reading. simpl. rewrite number_pick. now destruct (level c). Qed.

Lemma reading_least a b : reading (least_w g a b) = least (reading a) (reading b).
Proof.
  unfold Circuit.reading, least_w. cbn [fst snd]. rewrite number_pick. autorewrite with wires.
  rewrite (proj1 (number_minus _ _)). destruct (level (fst a)), (level (fst b)); simpl; try easy.
  f_equal. destruct (Nat.ltb_spec (number (snd b)) (number (snd a))); lia.
Qed.

Section OneString.
Context {A : Type} (free s t : A -> wire) (free' s' t' : A -> bool).
Context (Hfree : forall x, level (free x) = free' x).
Context (Hs : forall x, level (s x) = s' x) (Ht : forall x, level (t x) = t' x).

Lemma reading_any_swaps places :
  reading (any_swaps_w g places free s t) = any_swaps_cost places free' s' t'.
Proof.
  unfold any_swaps_w, any_swaps_cost, misplaced.
  rewrite reading_only_if, level_and, level_is_zero, number_gap.
  rewrite (number_count _ _ _ Hs), (number_count _ _ _ Ht).
  rewrite (level_all _ (fun x => free' x || eqb (s' x) (t' x))).
  2: intros x; autorewrite with wires; rewrite Hfree, Hs, Ht; now destruct (s' x), (t' x).
  rewrite (number_count _ (fun x => s' x && negb (t' x))).
  2: intros x; autorewrite with wires; now rewrite Hs, Ht.
  replace (_ + _ =? 0) with (count s' places =? count t' places); [reflexivity|].
  apply eq_true_iff_eq. rewrite !Nat.eqb_eq. lia.
Qed.
End OneString.

Lemma reading_neighbour_swaps len free s t free' s' t' :
  (forall x, level (free x) = free' x) -> (forall x, level (s x) = s' x) ->
  (forall x, level (t x) = t' x) ->
  reading (neighbour_swaps_w g len free s t) = neighbour_swaps_cost len free' s' t'.
Proof.
  intros Hfree Hs Ht. unfold neighbour_swaps_w, neighbour_swaps_cost.
  assert (Htraffic : forall k,
    number (gap g (count_w g s (seq 0 k)) (count_w g t (seq 0 k))) = traffic s' t' k).
  { intros k. now rewrite number_gap, (number_count _ _ _ Hs), (number_count _ _ _ Ht). }
  rewrite reading_only_if, (number_sum _ _ _ Htraffic). erewrite level_all; [reflexivity|].
  intros k. rewrite level_or, level_is_zero, Htraffic. f_equal. unfold open_border.
  destruct ((0 <? k) && (k <? len)); autorewrite with wires; now rewrite ?Hfree.
Qed.

Lemma reading_axis len neighbours_only axis s :
  reading (axis_w g len neighbours_only axis s) =
  axis_cost len neighbours_only (axis_on level axis) (fun i => level (s i)).
Proof.
  unfold axis_w, axis_cost, line_cost. rewrite reading_least.
  destruct neighbours_only; f_equal; apply reading_neighbour_swaps || apply reading_any_swaps;
    intros x; now autorewrite with wires.
Qed.

Lemma reading_line_swaps m n neighbours_only rows columns b :
  reading (line_swaps_w g m n neighbours_only rows columns b) =
  solve m n (LineSwaps neighbours_only (axis_on level rows) (axis_on level columns))
        (board_on level b).
Proof.
  unfold line_swaps_w, solve, column, row, board_on at 2 3.
  rewrite reading_only_if, !level_and, number_plus, <- !reading_axis.
  replace (level (all g _ _)) with (splits m n (board_on level b)).
  - unfold Circuit.reading. destruct (splits _ _ _); [|easy].
    now destruct (level (fst (axis_w g m _ rows _))), (level (fst (axis_w g n _ columns _))).
  - symmetry. apply level_all. intros [i j]. autorewrite with wires. unfold board_on.
    now destruct (level (b i j)), (xorb (level (b i 0)) _).
Qed.

Lemma reading_cell_swaps m n b target :
  reading (cell_swaps_w g m n b target) =
  solve m n (CellSwaps (Some (board_on level target))) (board_on level b).
Proof. apply reading_any_swaps; intros [i j]; auto using level_on. Qed.

End Wires.
