(* The most swaps that the classic puzzle can need, and a board that needs them. *)
From Chessboard Require Export Shape.

Lemma differences_from_both len s :
  differing_places len s (stripes false) + differing_places len s (stripes true) = len.
Proof.
  unfold differing_places. induction len; [easy|]. rewrite !ones_succ. unfold stripes at 2 4.
  destruct (s len), (odd len); simpl in *; lia.
Qed.

Lemma worst_cost_bounds len : let w := worst_cost len in
  if odd len then 2 * w <= len < 2 * w + 2 else 4 * w <= len < 4 * w + 4.
Proof.
  unfold worst_cost. rewrite <- Nat.negb_odd. destruct (odd len); cbn [negb].
  - generalize (Nat.div_mod_eq len 2), (Nat.mod_upper_bound len 2). lia.
  - generalize (Nat.div_mod_eq len 4), (Nat.mod_upper_bound len 4). lia.
Qed.

(* Puts all that is known of the two costs of s into the goal, as facts about numbers. *)
Local Ltac both_costs len s :=
  unfold axis_cost;
  generalize (free_line_cost len s (stripes false)), (free_line_cost len s (stripes true)),
             (differences_from_both len s), (ones_stripes len), (worst_cost_bounds len);
  do 2 destruct (line_cost _ _ _ _ _); destruct (odd len); cbn [least bit]; intros.

Lemma axis_bound len s k : axis_cost len false unrestricted s = Some k -> k <= worst_cost len.
Proof.
  enough (match axis_cost len false unrestricted s with
          | Some k => k <= worst_cost len
          | None => True
          end) as H by (intros E; now rewrite E in H).
  both_costs len s; lia.
Qed.

(* 0101... with each of its first few pairs turned round. *)
Definition turned (pairs : nat) : line := fun i => stripes (i <? 2 * pairs) i.

Lemma turned_counts pairs len :
  differing_places len (turned pairs) (stripes false) = min len (2 * pairs) /\
  ones len (turned pairs) = ones len (stripes false) + bit ((len <? 2 * pairs) && odd len).
Proof.
  unfold differing_places. induction len as [|len [IH1 IH2]]; [now rewrite andb_false_r|].
  rewrite !ones_succ, IH1, IH2, odd_next. clear. generalize (ones_stripes len).
  generalize (ones len (stripes false)), (ones len (stripes true)). unfold turned, stripes.
  destruct (Nat.ltb_spec len (2 * pairs)), (Nat.ltb_spec (S len) (2 * pairs)), (odd len);
    cbn [bit xorb negb andb]; lia.
Qed.

Lemma axis_bound_attained len :
  axis_cost len false unrestricted (turned (worst_cost len)) = Some (worst_cost len).
Proof.
  destruct (turned_counts (worst_cost len) len) as [Hdiffer Hones].
  rewrite (proj2 (Nat.ltb_ge _ _)) in Hones
    by (generalize (worst_cost_bounds len); destruct (odd len); simpl; lia).
  cbn [bit andb] in Hones. both_costs len (turned (worst_cost len)); try f_equal; lia.
Qed.

Section Board.
  Context {m n : nat} (Hm : 0 < m) (Hn : 0 < n).

  Lemma board_bound b k : solve m n classic b = Some k -> k <= worst_cost m + worst_cost n.
  Proof. intros (_ & x & y & ?%axis_bound & ?%axis_bound & ->)%solve_some. lia. Qed.

  Lemma board_bound_attained : exists b, solve m n classic b = Some (worst_cost m + worst_cost n).
  Proof.
    set (r := turned (worst_cost m)). set (c := turned (worst_cost n)).
    exists (fun i j => xorb (r i) (c j)). unfold classic.
    rewrite solve_product with (r := r) (c := c) by easy.
    unfold r, c. now rewrite !axis_bound_attained.
  Qed.

  Lemma bound_up_to_30 b k : m <= 30 -> n <= 30 -> solve m n classic b = Some k ->
    k <= 28 /\ (k = 28 -> m = 29 /\ n = 29).
  Proof.
    intros ? ? ?%board_bound.
    generalize (worst_cost_bounds m), (worst_cost_bounds n), (ones_stripes m), (ones_stripes n).
    destruct (odd m), (odd n); cbn [bit]; lia.
  Qed.
End Board.
