(* Transposing, mirroring and inverting keep the answer: each game can copy the other's swaps. *)
From Chessboard Require Export Minimal.

(* Between boards that R relates, the second puzzle can copy each swap and the goal of the first. *)
Definition copies m n r m' n' r' (R : board -> board -> Prop) : Prop :=
  (forall a b, R a b -> goal m n r a -> goal m' n' r' b) /\
  (forall a b s, R a b -> allowed m n r s ->
     exists s', allowed m' n' r' s' /\ R (after s a) (after s' b)).

Lemma solve_copies m n r m' n' r' (R R' : board -> board -> Prop) a b :
  0 < m -> 0 < n -> 0 < m' -> 0 < n' ->
  copies m n r m' n' r' R -> copies m' n' r' m n r R' -> R a b -> R' b a ->
  solve m' n' r' b = solve m n r a.
Proof.
  intros Hm Hn Hm' Hn' [] [] ? ?. apply at_most_antisym.
  - now apply (simulation R (solve_measures Hm Hn r) (solve_measures Hm' Hn' r')).
  - now apply (simulation R' (solve_measures Hm' Hn' r') (solve_measures Hm Hn r)).
Qed.

(* ---- Transposing ---- *)

Lemma transpose_copies m n r :
  copies m n r n m (transpose_rules r) (fun a b => forall i j, b i j = a j i).
Proof.
  split; intros a b.
  - intros E.
    assert (chessboard m n a -> chessboard n m b) by (intros []; split; intros; rewrite !E; auto).
    destruct r as [|[target|]]; auto. intros Hsame i j ? ?. rewrite E. now apply Hsame.
  - intros [x y|x y|i1 j1 i2 j2] E H; destruct r; try easy.
    + exists (Columns x y). simpl. auto.
    + exists (Rows x y). simpl. auto.
    + exists (Cells j1 i1 j2 i2). simpl in *. split; [intuition congruence|].
      intros. now rewrite !E, (andb_comm (i =? j1)), (andb_comm (i =? j2)).
Qed.

Lemma solve_transpose m n r b : 0 < m -> 0 < n ->
  solve n m (transpose_rules r) (transpose b) = solve m n r b.
Proof.
  intros. pose proof (transpose_copies n m (transpose_rules r)) as Hback.
  replace (transpose_rules (transpose_rules r)) with r in Hback by now destruct r as [|[]].
  eapply solve_copies; [assumption..|apply transpose_copies|exact Hback|easy|easy].
Qed.

(* ---- Mirroring and inverting, which are their own inverses on the board's cells ---- *)

(* The rules agree once the targets are related by R and the rows' pins by [place]. *)
Definition matching m (place : nat -> nat) (R : board -> board -> Prop) (r r' : rules) : Prop :=
  match r, r' with
  | LineSwaps near rows columns, LineSwaps near' rows' columns' =>
      near' = near /\ columns' = columns /\ swappable rows' = swappable rows /\
      forall i, i < m -> pinned rows' (place i) = pinned rows i
  | CellSwaps (Some target), CellSwaps (Some target') => R target target'
  | CellSwaps None, CellSwaps None => True
  | _, _ => False
  end.

Section Reflect.
  Context (m n : nat) (mirrored inverted : bool).
  Definition place i := if mirrored then m - 1 - i else i.
  Definition reflects (a b : board) :=
    forall i j, i < m -> j < n -> b i j = xorb (a (place i) j) inverted.

  Local Ltac places := unfold place in *; destruct mirrored; lia.

  Lemma place_range i : i < m -> place i < m.
  Proof. places. Qed.

  Lemma place_twice i : i < m -> place (place i) = i.
  Proof. places. Qed.

  Lemma place_eqb i x : i < m -> x < m -> (i =? place x) = (place i =? x).
  Proof. intros. apply eq_iff_eq_true. rewrite !Nat.eqb_eq. places. Qed.

  Local Hint Resolve place_range exchange_range : core.

  Lemma reflects_sym a b : reflects a b -> reflects b a.
  Proof.
    intros H i j ? ?. rewrite H, place_twice by auto.
    now destruct (a i j), inverted.
  Qed.

  Lemma reflects_chessboard a b : reflects a b -> chessboard m n a -> chessboard m n b.
  Proof.
    intros E [Hdown Hacross].
    split; intros i j ? ?; rewrite !E, !(xorb_comm _ inverted) by lia; intros F%xorb_move_l_r_1;
      rewrite <- xorb_assoc, xorb_nilpotent, xorb_false_l in F.
    - assert (place (i + 1) = place i + 1 \/ place i = place (i + 1) + 1) as [P|P] by places;
        rewrite P in F; [|symmetry in F]; revert F; apply Hdown; places.
    - revert F. apply Hacross; places.
  Qed.

  Lemma reflect_copies r r' : matching m place reflects r r' -> copies m n r m n r' reflects.
  Proof.
    intros M. split; intros a b.
    - intros E. pose proof (reflects_chessboard a b E).
      destruct r as [|[t|]], r' as [|[t'|]]; try easy.
      intros Hsame i j ? ?. now rewrite E, M, Hsame by auto.
    - intros [x y|x y|i1 j1 i2 j2] E H.
      + destruct r, r'; try easy.
        destruct M as (-> & _ & Hs & Hp), H as (? & ? & ? & ? & ? & ? & Hnear).
        exists (Rows (place x) (place y)). split.
        * simpl. unfold may_swap. rewrite Hs, !Hp by auto.
          repeat split; auto; [|intros ?%Hnear]; places.
        * intros i j ? ?. simpl. rewrite E by auto. unfold exchange. rewrite !place_eqb by auto.
          destruct (place i =? x), (place i =? y); now rewrite ?place_twice.
      + destruct r, r'; try easy. destruct M as (-> & -> & _). exists (Columns x y). split; auto.
        intros i j ? ?. apply E, exchange_range; auto; apply H.
      + destruct r as [|target]; [easy|]. destruct r'; [now destruct target|].
        destruct H as (? & ? & ? & ? & Hdiffer). exists (Cells (place i1) j1 (place i2) j2). split.
        * repeat split; auto. intros [= ? ?]. apply Hdiffer. f_equal; places.
        * intros i j ? ?. simpl. rewrite !E, !place_eqb, !place_twice by auto.
          now destruct (_ && _); [|destruct (_ && _)].
  Qed.

  Lemma matching_sym r r' : matching m place reflects r r' -> matching m place reflects r' r.
  Proof.
    intros M. destruct r as [|[]], r' as [|[]]; try easy; [|now apply reflects_sym].
    destruct M as (? & ? & ? & Hp). repeat split; auto. intros i ?.
    now rewrite <- Hp, place_twice by auto.
  Qed.

  Lemma solve_reflect r r' a b : 0 < m -> 0 < n ->
    matching m place reflects r r' -> reflects a b -> solve m n r' b = solve m n r a.
  Proof.
    intros ? ? M ?. apply (solve_copies _ _ _ _ _ _ reflects reflects);
      auto using reflect_copies, reflects_sym, matching_sym.
  Qed.
End Reflect.

Lemma invert_reflects m n b : reflects m n false true b (invert b).
Proof. intros i j _ _. now rewrite xorb_true_r. Qed.

Lemma invert_matches m n r :
  matching m (place m false) (reflects m n false true) r (invert_rules r).
Proof. destruct r as [|[]]; simpl; auto using invert_reflects. Qed.

Lemma mirror_reflects m n b : reflects m n true false b (mirror_rows m b).
Proof. intros i j _ _. now rewrite xorb_false_r. Qed.

Lemma mirror_matches m n r :
  matching m (place m true) (reflects m n true false) r (mirror_row_rules m r).
Proof.
  destruct r as [|[]]; simpl; auto using mirror_reflects. repeat split. intros. f_equal. lia.
Qed.

Lemma solve_invert m n r b :
  0 < m -> 0 < n -> solve m n (invert_rules r) (invert b) = solve m n r b.
Proof.
  intros. apply (solve_reflect m n false true); auto using invert_matches, invert_reflects.
Qed.

Lemma solve_mirror_rows m n r b : 0 < m -> 0 < n ->
  solve m n (mirror_row_rules m r) (mirror_rows m b) = solve m n r b.
Proof.
  intros. apply (solve_reflect m n true false); auto using mirror_matches, mirror_reflects.
Qed.

Lemma solve_mirror_columns m n r b : 0 < m -> 0 < n ->
  solve m n (mirror_column_rules n r) (mirror_columns n b) = solve m n r b.
Proof.
  intros. rewrite <- (solve_transpose m n r), <- (solve_mirror_rows n m),
    <- solve_transpose by auto.
  now destruct r as [|[]].
Qed.
