(* Sums and counts over lists, lines and boards. *)
From Coq Require Export Arith Bool Lia List Nat.
From Chessboard Require Export Spec Vocabulary Solver.
Export ListNotations.

(* Splits on every comparison of numbers in the goal, dropping the cases that cannot be. *)
Ltac compare_all :=
  repeat match goal with
  | |- context [?x =? ?y] =>
      lazymatch x with context [if _ then _ else _] => fail | _ => idtac end;
      destruct (Nat.eqb_spec x y); cbn [andb]; try lia
  end.

Section Sums.
  Context {A : Type}.
  Implicit Types (f g : A -> nat) (s t : A -> bool) (l : list A).

  Lemma sum_ext f g l : (forall x, In x l -> f x = g x) -> sum f l = sum g l.
  Proof. induction l; simpl; auto. Qed.

  Lemma sum_app f l1 l2 : sum f (l1 ++ l2) = sum f l1 + sum f l2.
  Proof. induction l1; simpl; lia. Qed.

  Lemma sum_zero f l : sum f l = 0 <-> forall x, In x l -> f x = 0.
  Proof.
    rewrite <- Forall_forall. induction l; simpl; [now split|].
    rewrite Forall_cons_iff, <- IHl. lia.
  Qed.

  Lemma sum_positive f l : 0 < sum f l -> exists x, In x l /\ 0 < f x.
  Proof.
    induction l as [|y l IH]; simpl; intros H; [lia|].
    destruct (f y) eqn:E; [destruct (IH H) as (x & ? & ?); eauto|].
    exists y. split; [auto|lia].
  Qed.

  Lemma sum_except_one f g l a : NoDup l -> In a l ->
    (forall x, In x l -> x <> a -> f x = g x) -> sum f l + g a = sum g l + f a.
  Proof.
    induction 1 as [|y l Hy _ IH]; simpl; [easy|]. intros [->|Ha] H.
    - rewrite (sum_ext f g); [lia|]. intros. apply H; [auto|congruence].
    - rewrite (H y), <- !Nat.add_assoc, IH; auto. congruence.
  Qed.

  Lemma sum_except_two f g l a b : NoDup l -> In a l -> In b l -> a <> b ->
    (forall x, x <> a -> x <> b -> f x = g x) -> sum f l + (g a + g b) = sum g l + (f a + f b).
  Proof.
    intros Hl Ha Hb Hab H. induction Hl as [|y l Hy Hl IH]; simpl in *; [easy|].
    destruct Ha as [->|Ha], Hb as [E|Hb]; subst; [easy|..].
    - enough (sum f l + g b = sum g l + f b) by lia.
      apply sum_except_one; auto. intros. apply H; congruence.
    - enough (sum f l + g a = sum g l + f a) by lia.
      apply sum_except_one; auto. intros. apply H; congruence.
    - rewrite (H y) by congruence. specialize (IH Ha Hb). lia.
  Qed.

  Lemma count_ext s t l : (forall x, In x l -> s x = t x) -> count s l = count t l.
  Proof. intros H. apply sum_ext. intros. now rewrite H. Qed.

  Lemma count_positive s l : 0 < count s l -> exists x, In x l /\ s x = true.
  Proof. intros (x & ? & H)%sum_positive. exists x. now destruct (s x). Qed.

  Lemma no_difference s t l :
    count (fun x => xorb (s x) (t x)) l = 0 <-> forall x, In x l -> s x = t x.
  Proof.
    unfold count. rewrite sum_zero.
    split; intros H x Hx; specialize (H x Hx); now destruct (s x), (t x).
  Qed.

  Lemma misplaced_balance s t l : misplaced l s t + count t l = misplaced l t s + count s l.
  Proof.
    unfold misplaced, count. induction l as [|x l]; simpl; [|destruct (s x), (t x); simpl]; lia.
  Qed.

  Lemma twice_misplaced s t l : count s l = count t l ->
    count (fun x => xorb (s x) (t x)) l = 2 * misplaced l s t.
  Proof.
    pose proof (misplaced_balance s t l) as H.
    enough (count (fun x => xorb (s x) (t x)) l = misplaced l s t + misplaced l t s) by lia.
    clear. unfold misplaced, count.
    induction l as [|x l]; simpl; [|destruct (s x), (t x); simpl]; lia.
  Qed.

  (* t is s with the colours at a and b exchanged. *)
  Definition swapped (a b : A) s t : Prop :=
    a <> b /\ t a = s b /\ t b = s a /\ forall x, x <> a -> x <> b -> t x = s x.

  Lemma tally_swapped (h : A -> bool -> bool) l a b s t :
    NoDup l -> In a l -> In b l -> swapped a b s t ->
    count (fun x => h x (t x)) l + (bit (h a (s a)) + bit (h b (s b))) =
    count (fun x => h x (s x)) l + (bit (h a (s b)) + bit (h b (s a))).
  Proof.
    intros Hl Ha Hb (Hab & Ea & Eb & H). rewrite <- Ea at 2. rewrite <- Eb at 2.
    apply (sum_except_two (fun x => bit (h x (t x))) (fun x => bit (h x (s x)))); auto.
    intros. now rewrite H.
  Qed.

  Lemma count_swapped l a b s t :
    NoDup l -> In a l -> In b l -> swapped a b s t -> count t l = count s l.
  Proof.
    intros Hl Ha Hb H. pose proof (tally_swapped (fun _ c => c) l a b s t Hl Ha Hb H) as E.
    unfold count in *. lia.
  Qed.
End Sums.

(* ---- Lines ---- *)

Lemma in_range len i : In i (seq 0 len) <-> i < len.
Proof. rewrite in_seq. lia. Qed.

Lemma ones_succ len s : ones (S len) s = ones len s + bit (s len).
Proof. unfold ones, count. rewrite seq_S, sum_app. simpl. lia. Qed.

Lemma ones_ext len s t : same_line len s t -> ones len s = ones len t.
Proof. intros H. apply count_ext. intros i ?%in_range. auto. Qed.

Lemma exchange_range len x y i : x < len -> y < len -> i < len -> exchange x y i < len.
Proof. unfold exchange. compare_all. Qed.

Lemma exchange_twice x y i : exchange x y (exchange x y i) = i.
Proof. unfold exchange. compare_all. Qed.

Definition swap_places (move : nat * nat) (s : line) : line :=
  fun i => s (exchange (fst move) (snd move) i).

Lemma swap_places_swapped x y s : x <> y -> swapped x y s (swap_places (x, y) s).
Proof. unfold swapped, swap_places, exchange. simpl. repeat split; intros; now compare_all. Qed.

(* ---- Boards ---- *)

Lemma in_cells m n i j : In (i, j) (cells m n) <-> i < m /\ j < n.
Proof. unfold cells. now rewrite in_prod_iff, !in_range. Qed.

Lemma cells_distinct m n : NoDup (cells m n).
Proof.
  unfold cells. induction (seq_NoDup m 0) as [|i rows Hi _ IH]; simpl; [constructor|].
  generalize (seq_NoDup n 0). generalize (seq 0 n) at 1 2.
  induction 1 as [|j columns Hj _ IHj]; simpl; auto.
  constructor; auto. rewrite in_app_iff, in_map_iff, in_prod_iff.
  intros [(? & [= ->] & ?)|[]]; auto.
Qed.

Lemma same_board_cells m n a b :
  same_board m n a b <-> forall cell, In cell (cells m n) -> colour a cell = colour b cell.
Proof.
  split; [intros H [i j] []%in_cells; now apply H|].
  intros H i j ? ?. now apply (H (i, j)), in_cells.
Qed.

Lemma differing_zero m n a b : differing_cells m n a b = 0 <-> same_board m n a b.
Proof. rewrite same_board_cells. apply no_difference. Qed.

Lemma differing_sym m n a b : differing_cells m n a b = differing_cells m n b a.
Proof. apply count_ext. intros. apply xorb_comm. Qed.

Lemma differing_triangle m n a b c :
  differing_cells m n a c <= differing_cells m n a b + differing_cells m n b c.
Proof.
  unfold differing_cells, count. induction (cells m n) as [|x l]; simpl; [lia|].
  destruct (colour a x), (colour b x), (colour c x); simpl; lia.
Qed.
