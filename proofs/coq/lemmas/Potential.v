(* Swaps along the edges of any graph. Nothing here knows what a board is. *)
From Coq Require Export ZArith.
From Chessboard Require Export Counting GraphSpec Checker.

Section Graph.
  Context {A : Type} (places : list A) (edges : list (A * A)) (Hplaces : NoDup places).

  (* k swaps, each along an edge, turn s into t. *)
  Inductive walk : (A -> bool) -> (A -> bool) -> nat -> Prop :=
  | arrived s t : (forall x, In x places -> s x = t x) -> walk s t 0
  | crossing x y s s' t k : In x places -> In y places -> joined (Some edges) x y ->
      swapped x y s s' -> walk s' t k -> walk s t (S k).

  (* Sums of whole numbers are taken apart, so that the lemmas on [sum] serve. *)
  Lemma height_split p s : height places p s =
    (Z.of_nat (sum (fun x => if s x then Z.to_nat (p x) else 0%nat) places) -
     Z.of_nat (sum (fun x => if s x then Z.to_nat (- p x) else 0%nat) places))%Z.
  Proof. clear Hplaces. induction places as [|x l IH]; simpl; [easy|]. destruct (s x); lia. Qed.

  Lemma height_swapped p x y s t : In x places -> In y places -> swapped x y s t ->
    (height places p s - height places p t = (Z.b2z (s x) - Z.b2z (s y)) * (p x - p y))%Z.
  Proof.
    intros Hx Hy (Hxy & Ex & Ey & Hrest). rewrite !height_split.
    assert (H : forall f : A -> nat,
      let weigh (s : A -> bool) z := if s z then f z else 0 in
      sum (weigh t) places + (weigh s x + weigh s y) =
      sum (weigh s) places + (weigh t x + weigh t y)).
    { intros f weigh. apply sum_except_two; auto. intros. unfold weigh. now rewrite Hrest. }
    generalize (H (fun z => Z.to_nat (p z))), (H (fun z => Z.to_nat (- p z))). cbv beta zeta.
    rewrite Ex, Ey. destruct (s x), (s y); cbn [Z.b2z]; lia.
  Qed.

  Theorem walk_is_no_shorter p s t k : gentle edges p = true -> walk s t k ->
    (height places p s - height places p t <= Z.of_nat k)%Z.
  Proof.
    unfold gentle. rewrite forallb_forall. intros Hp.
    induction 1 as [s t E|x y s s' t k Hx Hy Hedge Hswap _ IH].
    - rewrite !height_split.
      enough (H : forall f : A -> nat, sum (fun x => if s x then f x else 0) places =
                                       sum (fun x => if t x then f x else 0) places)
        by (rewrite (H (fun x => Z.to_nat (p x))), (H (fun x => Z.to_nat (- p x))); lia).
      intros f. apply sum_ext. intros. now rewrite E.
    - generalize (height_swapped p x y s s' Hx Hy Hswap).
      destruct Hedge as [?%Hp%Z.leb_le|?%Hp%Z.leb_le], (s x), (s y); cbn [Z.b2z]; lia.
  Qed.

  Lemma needs_sound p s t k other : needs places edges p s t k = true -> walk s t other -> k <= other.
  Proof. intros [Hp ?%Z.leb_le]%andb_true_iff ?%(walk_is_no_shorter p _ _ _ Hp). lia. Qed.

  Theorem rules_out_sound part s t k : rules_out places edges part s t = true -> ~ walk s t k.
  Proof.
    intros [Hclosed Hcount%negb_true_iff%Nat.eqb_neq]%andb_true_iff Hwalk. apply Hcount.
    rewrite forallb_forall in Hclosed. clear Hcount.
    induction Hwalk as [s t E|x y s s' t k Hx Hy Hedge Hswap _ <-].
    - apply count_ext. intros. now rewrite E.
    - generalize (tally_swapped (fun z c => part z && c) _ _ _ _ _ Hplaces Hx Hy Hswap).
      destruct Hedge as [->%Hclosed%eqb_prop| ->%Hclosed%eqb_prop]; lia.
  Qed.
End Graph.
