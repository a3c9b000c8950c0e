(* Swaps that solve a board are a walk on the graph of its cells, or of each axis. *)
From Chessboard Require Export Potential Minimal.

(* ---- The tests are the rules ---- *)

Lemma can_swap_iff len near axis x y :
  can_swap len near axis (x, y) = true <-> may_swap len near axis x y.
Proof.
  unfold can_swap, may_swap, is_free.
  rewrite !andb_true_iff, !orb_true_iff, !negb_true_iff, !Nat.ltb_lt, Nat.eqb_neq, !Nat.eqb_eq.
  destruct near; intuition congruence.
Qed.

Lemma same_cell_iff a b : same_cell a b = true <-> a = b.
Proof.
  destruct a, b. unfold same_cell. simpl. rewrite andb_true_iff, !Nat.eqb_eq. intuition congruence.
Qed.

Lemma cells_can_swap_iff m n i1 j1 i2 j2 : cells_can_swap m n ((i1, j1), (i2, j2)) = true <->
  i1 < m /\ j1 < n /\ i2 < m /\ j2 < n /\ (i1, j1) <> (i2, j2).
Proof.
  unfold cells_can_swap. cbn [fst snd].
  rewrite !andb_true_iff, negb_true_iff, <- not_true_iff_false, same_cell_iff, !Nat.ltb_lt. tauto.
Qed.

Lemma is_joined_sound {A} same pairs (x y : A) : (forall a b, same a b = true <-> a = b) ->
  is_joined same pairs x y = true -> joined pairs x y.
Proof.
  intros Hsame. destruct pairs; [|easy]. intros ([a b] & ? & H)%existsb_exists.
  rewrite orb_true_iff, !andb_true_iff, !Hsame in H. simpl. intuition (subst; auto).
Qed.

Lemma is_allowed_sound m n g s : is_allowed m n g s = true -> allowed_on m n g s.
Proof.
  unfold is_allowed, allowed_on. destruct (loose g), s; try easy; intros [H J]%andb_true_iff;
    (split; [now apply can_swap_iff in H || now apply cells_can_swap_iff in H|]);
    refine (is_joined_sound _ _ _ _ _ J); auto using Nat.eqb_eq, same_cell_iff.
Qed.

Lemma goal_iff m n r b : goal m n r b <-> exists corner, same_board m n b (goal_board r corner).
Proof.
  destruct r as [|[]]; try apply chessboard_chequered. split; [now exists false|now intros []].
Qed.

Lemma for_both_sound test c : for_both test = true -> test c = true.
Proof. intros []%andb_true_iff. now destruct c. Qed.

Lemma joined_filter {A} (f : A * A -> bool) edges x y : f (x, y) = true -> f (y, x) = true ->
  joined (Some edges) x y -> joined (Some (filter f edges)) x y.
Proof. simpl. rewrite !filter_In. tauto. Qed.

(* ---- An axis ---- *)

Definition axis_solved len near axis pairs (s : line) (moves : list (nat * nat)) : Prop :=
  Forall (fun '(x, y) => may_swap len near axis x y /\ joined pairs x y) moves /\
  alternating len (run swap_places moves s).

Lemma axis_walk len near axis edges s moves : axis_solved len near axis (Some edges) s moves ->
  exists start, walk (seq 0 len) (filter (can_swap len near axis) edges) s (stripes start)
                     (length moves).
Proof.
  intros [Hmoves Hend]. revert s Hend. induction Hmoves as [|[x y] moves [Hmay Hedge] _ IH]; intros s Hend.
  - exists (s 0). constructor. intros x ?%in_range. now apply (alternating_stripes len).
  - destruct (IH _ Hend) as [start Hwalk]. exists start.
    refine (crossing _ _ x y _ _ _ _ _ _ _ (swap_places_swapped x y s _) Hwalk);
      try apply in_range; try apply Hmay.
    apply joined_filter; auto; apply can_swap_iff; unfold may_swap in *; intuition.
Qed.

Lemma axis_needs_sound len near axis pairs p s k moves :
  axis_needs len near axis pairs p s k = true -> axis_solved len near axis pairs s moves ->
  k <= length moves.
Proof.
  unfold axis_needs. destruct pairs as [edges|].
  - intros H [start Hwalk]%axis_walk.
    exact (needs_sound _ _ (seq_NoDup _ _) _ _ _ _ _ (for_both_sound _ start H) Hwalk).
  - intros H [Hmoves Hend].
    destruct (no_shorter_path _ _ (axis_measures len near axis) s (length moves)) as (cost & E & ?).
    + exists moves. repeat split; auto. revert Hmoves. apply Forall_impl. now intros [].
    + rewrite E in H. apply Nat.leb_le in H. lia.
Qed.

Lemma axis_ruled_out_sound len near axis pairs part s moves :
  axis_ruled_out len near axis pairs part s = true -> ~ axis_solved len near axis pairs s moves.
Proof.
  destruct pairs; [|easy]. intros H [start Hwalk]%axis_walk.
  exact (rules_out_sound _ _ (seq_NoDup _ _) _ _ _ _ (for_both_sound _ start H) Hwalk).
Qed.

Section Board.
  Context {m n : nat} (Hm : 0 < m) (Hn : 0 < n) (g : graph_rules).

  Lemma solves_loosely b swaps : solves m n g b swaps -> can_be_solved m n (loose g) b.
  Proof.
    intros [H ?]. exists (length swaps), swaps. repeat split; auto.
    revert H. apply Forall_impl. now intros ? [].
  Qed.

  Section Lines.
    Context {near rows columns} (Hloose : loose g = LineSwaps near rows columns).

    Lemma product_solved swaps : forall b r c, product m n b r c -> solves m n g b swaps ->
      axis_solved m near rows (row_pairs g) r (flat_map on_rows swaps) /\
      axis_solved n near columns (column_pairs g) c (flat_map on_columns swaps).
    Proof.
      unfold solves, axis_solved, allowed_on. rewrite Hloose.
      induction swaps as [|s swaps IH]; intros b r c Hb [Hswaps Hend].
      - apply (chessboard_product m n Hm Hn b r c Hb) in Hend as []. simpl. auto.
      - apply Forall_cons_iff in Hswaps as [[Hs Hedge] Hswaps].
        destruct s as [x y|x y|]; [| |easy]; pose proof Hs as (Hx & Hy & _).
        + destruct (IH _ _ _ (product_rows _ _ _ _ _ x y Hx Hy Hb) (conj Hswaps Hend)) as [[] ?].
          simpl. auto 6.
        + destruct (IH _ _ _ (product_columns _ _ _ _ _ x y Hx Hy Hb) (conj Hswaps Hend)) as [? []].
          simpl. auto 6.
    Qed.

    Lemma axes_solved b swaps : solves m n g b swaps ->
      axis_solved m near rows (row_pairs g) (column b 0) (flat_map on_rows swaps) /\
      axis_solved n near columns (column_pairs g) (row b 0) (flat_map on_columns swaps).
    Proof.
      intros H. pose proof (solves_loosely _ _ H) as Hsolved. rewrite Hloose in Hsolved.
      apply solved_iff in Hsolved as [k [(r & c & P)%splits_iff _]%solve_some]; auto.
      split; [apply (product_solved swaps b _ (fun j => xorb (c j) (c 0)))|
              apply (product_solved swaps b (fun i => xorb (r i) (r 0)))]; auto;
        intros i j ? ?; unfold row, column; rewrite !P by auto;
        now destruct (r i), (r 0), (c j), (c 0).
    Qed.

    Lemma swaps_by_axis swaps : Forall (allowed_on m n g) swaps ->
      length swaps = length (flat_map on_rows swaps) + length (flat_map on_columns swaps).
    Proof.
      induction 1 as [|s swaps [Hs _]]; [easy|]. rewrite Hloose in Hs. destruct s; simpl in *; lia.
    Qed.
  End Lines.

  Lemma cells_walk target edges swaps : loose g = CellSwaps target -> cell_pairs g = Some edges ->
    forall b, solves m n g b swaps ->
    exists corner, walk (cells m n) (filter (cells_can_swap m n) edges) (colour b)
                        (colour (goal_board (loose g) corner)) (length swaps).
  Proof.
    intros Hloose Hedges b [Hswaps Hend]. revert b Hend.
    induction Hswaps as [|s swaps [Hs Hedge] _ IH]; intros b Hend.
    - apply goal_iff in Hend as [corner ?]. exists corner. constructor. now apply same_board_cells.
    - destruct (IH _ Hend) as [corner Hwalk]. exists corner. rewrite Hloose in Hs.
      destruct s as [| |i1 j1 i2 j2]; [easy..|]. rewrite Hedges in Hedge. simpl in Hs.
      refine (crossing _ _ _ _ _ _ _ _ _ _ _ (cells_swapped i1 j1 i2 j2 b _) Hwalk);
        try apply in_cells; try tauto.
      apply joined_filter; auto; apply cells_can_swap_iff; intuition congruence.
  Qed.

  Theorem bound_sound b swaps p other : Forall (allowed_on m n g) swaps ->
    none_is_shorter m n g b swaps p = true -> solves m n g b other -> length swaps <= length other.
  Proof.
    intros Hswaps H Hother. unfold none_is_shorter in H.
    destruct (loose g) as [near rows columns|target] eqn:Hloose.
    - apply andb_true_iff in H as [Hrows Hcolumns].
      rewrite (swaps_by_axis Hloose swaps Hswaps), (swaps_by_axis Hloose other (proj1 Hother)).
      destruct (axes_solved Hloose b other Hother). apply Nat.add_le_mono; eauto using axis_needs_sound.
    - destruct (cell_pairs g) as [edges|] eqn:Hedges; [|easy].
      destruct (cells_walk target edges other Hloose Hedges b Hother) as [corner Hwalk].
      rewrite Hloose in Hwalk.
      exact (needs_sound _ _ (cells_distinct m n) _ _ _ _ _ (for_both_sound _ corner H) Hwalk).
  Qed.

  Theorem accepts_sound b c : accepts m n g b c = true ->
    match c with
    | Shortest swaps _ => solves m n g b swaps /\
                          forall other, solves m n g b other -> length swaps <= length other
    | _ => forall swaps, ~ solves m n g b swaps
    end.
  Proof.
    destruct c as [swaps p|part|part|]; cbv beta iota delta [accepts].
    - intros [[Hswaps (corner & _ & Hend%Nat.eqb_eq)%existsb_exists]%andb_true_iff Hbound]%andb_true_iff.
      assert (Forall (allowed_on m n g) swaps).
      { apply Forall_forall. intros. apply is_allowed_sound. rewrite forallb_forall in Hswaps. auto. }
      repeat split; eauto using bound_sound. apply goal_iff. exists corner. now apply differing_zero.
    - destruct (loose g) eqn:Hloose; [|easy].
      intros H swaps [Hrows _]%(axes_solved Hloose). revert H Hrows. apply axis_ruled_out_sound.
    - destruct (loose g) eqn:Hloose; [|easy].
      intros H swaps [_ Hcolumns]%(axes_solved Hloose). revert H Hcolumns. apply axis_ruled_out_sound.
    - destruct (solve m n (loose g) b) eqn:E; [easy|]. intros _ swaps ?%solves_loosely.
      now apply solve_impossible in E.
  Qed.
End Board.

(* The list of [adjacent_cells] is what its name says. *)
Lemma adjacent_cells_iff m n target i1 j1 i2 j2 :
  allowed_on m n (adjacent_cells m n target) (Cells i1 j1 i2 j2) <->
  i1 < m /\ j1 < n /\ i2 < m /\ j2 < n /\ (i1 - i2) + (i2 - i1) + (j1 - j2) + (j2 - j1) = 1.
Proof.
  unfold allowed_on. simpl. rewrite !in_flat_map. split.
  - intros [(? & ? & ? & ? & _) [([i j] & _ & [[=]|[[=]|[]]])|([i j] & _ & [[=]|[[=]|[]]])]]; lia.
  - intros (? & ? & ? & ? & ?). split; [repeat split; auto; intros [=]; lia|].
    assert (i2 = i1 /\ j2 = j1 + 1 \/ i2 = i1 + 1 /\ j2 = j1 \/
            i1 = i2 /\ j1 = j2 + 1 \/ i1 = i2 + 1 /\ j1 = j2) as [[-> ->]|[[-> ->]|[[-> ->]|[-> ->]]]] by lia;
      [left; exists (i1, j1)..|right; exists (i2, j2)|right; exists (i2, j2)];
      (split; [now apply in_cells|simpl; auto]).
Qed.
