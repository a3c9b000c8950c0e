(* Any two free places may swap. The places are the lines of an axis, or the cells of a board. *)
From Chessboard Require Export Distance.

Section AnySwaps.
  Context {A state move : Type} (legal : move -> Prop) (step : move -> state -> state).
  Context (places : list A) (free : A -> bool) (view : state -> A -> bool) (t : A -> bool).

  Definition movable a := In a places /\ free a = true.
  Definition swaps_at x a b := forall s, swapped a b (view s) (view (step x s)).

  Let test s := forallb (fun x => free x || Bool.eqb (s x) (t x)) places &&
                (count s places =? count t places).

  Lemma any_swaps_test s : test s = true <->
    (forall x, In x places -> free x = false -> s x = t x) /\ count s places = count t places.
  Proof.
    unfold test. rewrite andb_true_iff, forallb_forall, Nat.eqb_eq.
    split; intros [H ?]; split; auto; intros x Hx; specialize (H x Hx);
      destruct (free x), (s x), (t x); intuition.
  Qed.

  Theorem any_swaps_measures : NoDup places ->
    (forall x, legal x -> exists a b, movable a /\ movable b /\ swaps_at x a b) ->
    (forall a b, movable a -> movable b -> a <> b -> exists x, legal x /\ swaps_at x a b) ->
    measures legal step (fun s => forall a, In a places -> view s a = t a)
                        (fun s => any_swaps_cost places free (view s) t).
  Proof.
    intros Hdistinct Hsound Hcomplete.
    pose proof (fun a b s s' =>
      tally_swapped (fun x c => c && negb (t x)) places a b s s' Hdistinct) as Hchange.
    apply (measures_guarded legal step _ (fun s => test (view s))); intros s;
      rewrite ?any_swaps_test.
    - split.
      + intros [[_ E%twice_misplaced] Z]. apply no_difference. lia.
      + intros H. pose proof (count_ext _ _ _ H) as E. repeat split; auto.
        apply twice_misplaced in E. apply no_difference in H. lia.
    - intros x (a & b & [Ha Fa] & [Hb Fb] & H)%Hsound. specialize (H s). split.
      + rewrite !any_swaps_test, (count_swapped _ _ _ _ _ Hdistinct Ha Hb H).
        destruct H as (_ & _ & _ & H).
        split; intros [Hfixed ?]; split; auto; intros y ? ?;
          rewrite <- Hfixed, H by congruence; reflexivity.
      + generalize (Hchange _ _ _ _ Ha Hb H). unfold misplaced.
        destruct (view s a), (view s b), (t a), (t b); simpl; lia.
    - (* A one that stands on a zero's place changes places with a zero on a one's place. *)
      intros [Hfixed E] P. pose proof (misplaced_balance (view s) t places) as B.
      assert (0 < misplaced places t (view s)) as Q by lia.
      apply count_positive in P as (a & Ha & [Sa Ta%negb_true_iff]%andb_prop).
      apply count_positive in Q as (b & Hb & [Tb Sb%negb_true_iff]%andb_prop).
      assert (Hmovable : forall y, In y places -> view s y <> t y -> movable y).
      { intros y Hy ?. split; auto. apply not_false_is_true. auto. }
      destruct (Hcomplete a b) as (x & Hx & H); try apply Hmovable; try congruence.
      exists x. split; auto. generalize (Hchange _ _ _ _ Ha Hb (H s)).
      unfold misplaced. rewrite Sa, Sb, Ta, Tb. simpl. lia.
  Qed.
End AnySwaps.

(* With nothing pinned, the cost is half the number of differences. *)
Lemma all_free_cost {A} (places : list A) s t :
  match any_swaps_cost places (fun _ => true) s t with
  | Some k => count s places = count t places /\ count (fun x => xorb (s x) (t x)) places = 2 * k
  | None => count s places <> count t places
  end.
Proof.
  unfold any_swaps_cost. rewrite (proj2 (forallb_forall _ _)) by easy. cbn [andb].
  destruct (Nat.eqb_spec (count s places) (count t places)); auto using twice_misplaced.
Qed.
