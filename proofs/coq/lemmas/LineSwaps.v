(* A board under line swaps is two axes that do not disturb each other. *)
From Chessboard Require Export Axis.

(* Each cell of b is the colour of its row xor the colour of its column. *)
Definition product m n (b : board) (r c : line) : Prop :=
  forall i j, i < m -> j < n -> b i j = xorb (r i) (c j).

Lemma chessboard_chequered m n b : chessboard m n b <-> exists c, same_board m n b (chequered c).
Proof.
  unfold chequered. split.
  - intros [Hdown Hacross]. exists (b 0 0). intros i j Hi Hj.
    rewrite (alternating_stripes n (b i)), (alternating_stripes m (fun i => b i 0)) with (i := i);
      try (intros ? ?; apply Hdown || apply Hacross); try lia.
    unfold stripes. now rewrite xorb_false_l.
  - intros [c H]. split; intros i j ? ?; rewrite !H, Nat.add_1_r, stripes_next by lia;
      now destruct (stripes c i), (stripes false j).
Qed.

Lemma product_rows m n b r c x y : x < m -> y < m ->
  product m n b r c -> product m n (after (Rows x y) b) (swap_places (x, y) r) c.
Proof. intros ? ? H i j ? ?. apply H; auto using exchange_range. Qed.

Lemma product_columns m n b r c x y : x < n -> y < n ->
  product m n b r c -> product m n (after (Columns x y) b) r (swap_places (x, y) c).
Proof. intros ? ? H i j ? ?. apply H; auto using exchange_range. Qed.

Lemma after_twice s b i j : after s (after s b) i j = b i j.
Proof. destruct s; simpl; rewrite ?exchange_twice; compare_all; congruence. Qed.

Section Board.
  Context (m n : nat) (Hm : 0 < m) (Hn : 0 < n).

  Lemma splits_iff b : splits m n b = true <-> exists r c, product m n b r c.
  Proof.
    unfold splits. rewrite forallb_forall. split.
    - intros H. exists (column b 0), (fun j => xorb (b 0 j) (b 0 0)). intros i j ? ?.
      now apply eqb_prop, (H (i, j)), in_cells.
    - intros (r & c & H) [i j] []%in_cells. rewrite !H by auto.
      now destruct (r i), (r 0), (c j), (c 0).
  Qed.

  Lemma chessboard_product b r c :
    product m n b r c -> chessboard m n b <-> alternating m r /\ alternating n c.
  Proof.
    intros H. split; intros [Hdown Hacross]; split.
    - intros i ? E. apply (Hdown i 0); auto. rewrite !H, E by lia. easy.
    - intros j ? E. apply (Hacross 0 j); auto. rewrite !H, E by lia. easy.
    - intros i j Hi ?. rewrite !H by lia. specialize (Hdown i Hi).
      now destruct (r i), (r (i + 1)), (c j).
    - intros i j ? Hj. rewrite !H by lia. specialize (Hacross j Hj).
      now destruct (r i), (c j), (c (j + 1)).
  Qed.

  Context (neighbours_only : bool) (rows columns : axis_rules).
  Local Notation lines := (LineSwaps neighbours_only rows columns).
  Local Notation row_cost := (axis_cost m neighbours_only rows).
  Local Notation column_cost := (axis_cost n neighbours_only columns).

  Lemma solve_product b r c :
    product m n b r c -> solve m n lines b = both (row_cost r) (column_cost c).
  Proof.
    intros H. simpl. rewrite (proj2 (splits_iff b)) by eauto. f_equal.
    - apply (axis_cost_xor _ _ _ (c 0)). intros. now apply H.
    - apply (axis_cost_xor _ _ _ (r 0)). intros. rewrite xorb_comm. now apply H.
  Qed.

  Lemma solve_some b k : solve m n lines b = Some k ->
    splits m n b = true /\
    exists x y, row_cost (column b 0) = Some x /\ column_cost (row b 0) = Some y /\ k = x + y.
  Proof. simpl. destruct (splits m n b), (row_cost _), (column_cost _); intros [= <-]; eauto 6. Qed.

  Lemma splits_kept b s :
    allowed m n lines s -> splits m n b = true -> splits m n (after s b) = true.
  Proof.
    rewrite !splits_iff. intros Hs (r & c & H).
    destruct s; [| |easy]; destruct Hs as (? & ? & _); eauto using product_rows, product_columns.
  Qed.

  Lemma lines_zero b : solve m n lines b = Some 0 <-> chessboard m n b.
  Proof.
    assert (Hproduct : forall r c,
      product m n b r c -> solve m n lines b = Some 0 <-> chessboard m n b).
    { intros r c H. rewrite (solve_product b r c H), (chessboard_product b r c H).
      rewrite <- (law_zero _ _ _ _ (axis_measures m neighbours_only rows)).
      rewrite <- (law_zero _ _ _ _ (axis_measures n neighbours_only columns)).
      destruct (row_cost r) as [[]|], (column_cost c) as [[]|]; simpl; intuition congruence. }
    split; intros H.
    - destruct (solve_some _ _ H) as [(r & c & P)%splits_iff _]. now apply (Hproduct r c).
    - destruct (proj1 (chessboard_chequered m n b) H) as [c P]. now apply (Hproduct _ _ P).
  Qed.

  Lemma lines_step b s : allowed m n lines s ->
    close (solve m n lines b) (solve m n lines (after s b)).
  Proof.
    intros Hs. destruct (splits m n b) eqn:E.
    - apply splits_iff in E as (r & c & H). rewrite (solve_product b r c H).
      destruct s as [x y|x y|]; [| |easy]; pose proof Hs as (Hx & Hy & _).
      + rewrite (solve_product _ _ _ (product_rows _ _ _ _ _ x y Hx Hy H)).
        generalize (law_step _ _ _ _ (axis_measures _ _ _) r (x, y) Hs).
        destruct (row_cost r), (row_cost (swap_places _ r)), (column_cost c); simpl; lia.
      + rewrite (solve_product _ _ _ (product_columns _ _ _ _ _ x y Hx Hy H)).
        generalize (law_step _ _ _ _ (axis_measures _ _ _) c (x, y) Hs).
        destruct (row_cost r), (column_cost c), (column_cost (swap_places _ c)); simpl; lia.
    - unfold solve. rewrite E. destruct (splits m n (after s b)) eqn:E'; [|easy].
      apply (splits_kept _ s Hs), splits_iff in E' as (r & c & H).
      rewrite (proj2 (splits_iff b)) in E; [easy|].
      exists r, c. intros i j. rewrite <- (after_twice s b). apply H.
  Qed.

  Lemma lines_descent b k : solve m n lines b = Some (S k) ->
    exists s, allowed m n lines s /\ solve m n lines (after s b) = Some k.
  Proof.
    intros E. destruct (solve_some _ _ E) as [(r & c & H)%splits_iff _].
    rewrite (solve_product b r c H) in E.
    destruct (row_cost r) as [[|kr]|] eqn:Er, (column_cost c) as [kc|] eqn:Ec; try easy;
      injection E as E; subst.
    - destruct (law_descent _ _ _ _ (axis_measures _ _ _) _ _ Ec) as ([x y] & Hs & Hlower).
      exists (Columns x y). split; auto. destruct Hs as (Hx & Hy & _).
      now rewrite (solve_product _ _ _ (product_columns _ _ _ _ _ x y Hx Hy H)), Er, Hlower.
    - destruct (law_descent _ _ _ _ (axis_measures _ _ _) _ _ Er) as ([x y] & Hs & Hlower).
      exists (Rows x y). split; auto. destruct Hs as (Hx & Hy & _).
      now rewrite (solve_product _ _ _ (product_rows _ _ _ _ _ x y Hx Hy H)), Ec, Hlower.
  Qed.

  Theorem lines_measures : measures (allowed m n lines) after (chessboard m n) (solve m n lines).
  Proof. split; [apply lines_zero|apply lines_step|apply lines_descent]. Qed.
End Board.
