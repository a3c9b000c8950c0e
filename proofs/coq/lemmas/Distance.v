(* The one argument behind every answer. A function that is zero exactly on the goal, that no move
   changes by more than one, and that some move always lowers, is the distance to the goal.
   Nothing here knows what a board is. *)
From Chessboard Require Export Counting.

Definition close (a b : option nat) : Prop :=
  match a, b with
  | Some x, Some y => x <= y + 1 /\ y <= x + 1
  | None, None => True
  | _, _ => False
  end.

(* The order in which "impossible" is the greatest. *)
Definition at_most (a b : option nat) : Prop :=
  forall y, b = Some y -> exists x, a = Some x /\ x <= y.

Lemma at_most_antisym a b : at_most a b -> at_most b a -> a = b.
Proof.
  intros H1 H2. destruct b as [y|].
  - destruct (H1 y eq_refl) as (x & -> & ?), (H2 x eq_refl) as (? & [= <-] & ?). f_equal. lia.
  - destruct a as [x|]; [|easy]. now destruct (H2 x eq_refl).
Qed.

Lemma least_some a b k : least a b = Some k -> a = Some k \/ b = Some k.
Proof.
  destruct a as [x|], b as [y|]; simpl; auto. destruct (Nat.min_dec x y) as [-> | ->]; auto.
Qed.

Section Game.
  Context {state move : Type} (legal : move -> Prop) (step : move -> state -> state).

  Record measures (is_goal : state -> Prop) (d : state -> option nat) : Prop := {
    law_zero : forall s, d s = Some 0 <-> is_goal s;
    law_step : forall s x, legal x -> close (d s) (d (step x s));
    law_descent : forall s k, d s = Some (S k) -> exists x, legal x /\ d (step x s) = Some k
  }.

  Fixpoint run (moves : list move) (s : state) : state :=
    match moves with
    | [] => s
    | x :: rest => run rest (step x s)
    end.

  Section Measured.
    Context {is_goal d} (laws : measures is_goal d).

    Definition path s k :=
      exists moves, length moves = k /\ Forall legal moves /\ is_goal (run moves s).

    Lemma path_exists k : forall s, d s = Some k -> path s k.
    Proof.
      induction k as [|k IH]; intros s H.
      - exists []. repeat split; auto. now apply (law_zero _ _ laws).
      - destruct (law_descent _ _ laws s k H) as (x & ? & (moves & <- & ? & ?)%IH).
        exists (x :: moves). auto.
    Qed.

    Lemma no_shorter_path s k : path s k -> exists least, d s = Some least /\ least <= k.
    Proof.
      intros (moves & <- & Hlegal & Hgoal). revert s Hgoal.
      induction Hlegal as [|x moves Hx _ IH]; simpl; intros s Hgoal.
      - exists 0. split; auto. now apply (law_zero _ _ laws).
      - destruct (IH _ Hgoal) as (k & E & ?). pose proof (law_step _ _ laws s x Hx) as C.
        rewrite E in C. destruct (d s) as [k'|]; [|easy]. exists k'. simpl in C. split; [easy|lia].
    Qed.

    Theorem is_distance s k : d s = Some k <-> path s k /\ forall other, path s other -> k <= other.
    Proof.
      split.
      - intros H. split; [now apply path_exists|]. intros ? (? & ? & ?)%no_shorter_path. congruence.
      - intros [(k' & E & ?)%no_shorter_path Hleast].
        pose proof (Hleast _ (path_exists _ _ E)). rewrite E. f_equal. lia.
    Qed.

    Theorem has_path s : (exists k, path s k) <-> d s <> None.
    Proof.
      split; [now intros (? & (? & -> & _)%no_shorter_path)|].
      destruct (d s) as [k|] eqn:E; [|easy]. exists k. now apply path_exists.
    Qed.

    (* What every move keeps, a state shares with the goal that it reaches. *)
    Lemma kept_to_goal {B} (f : state -> B) s k : (forall s x, legal x -> f (step x s) = f s) ->
      d s = Some k -> exists g, is_goal g /\ f g = f s.
    Proof.
      intros Hf (moves & _ & Hlegal & Hgoal)%path_exists. exists (run moves s). split; auto.
      clear Hgoal. revert s. induction Hlegal; simpl; intros; auto. rewrite IHHlegal. auto.
    Qed.
  End Measured.

  (* The usual shape of a solver: a test that moves keep, then a count. *)
  Lemma measures_guarded (is_goal : state -> Prop) (test : state -> bool) (f : state -> nat) :
    (forall s, test s = true /\ f s = 0 <-> is_goal s) ->
    (forall s x, legal x -> (test (step x s) = true <-> test s = true) /\
                            f s <= f (step x s) + 1 /\ f (step x s) <= f s + 1) ->
    (forall s, test s = true -> 0 < f s -> exists x, legal x /\ f (step x s) < f s) ->
    measures is_goal (fun s => if test s then Some (f s) else None).
  Proof.
    intros Hzero Hstep Hdescent. split; intros s.
    - rewrite <- Hzero. destruct (test s); intuition congruence.
    - intros x Hx. destruct (Hstep s x Hx) as (->%eq_iff_eq_true & ?). now destruct (test s).
    - intros k. destruct (test s) eqn:E; intros [= Hk].
      destruct (Hdescent s E) as (x & Hx & ?); [lia|]. exists x. split; auto.
      destruct (Hstep s x Hx) as (->%eq_iff_eq_true & ?). rewrite E. f_equal. lia.
  Qed.

  (* With two goals, go to the nearer. *)
  Lemma measures_least (is_goal : state -> Prop) (goals : bool -> state -> Prop) d :
    (forall c, measures (goals c) (d c)) -> (forall s, is_goal s <-> exists c, goals c s) ->
    measures is_goal (fun s => least (d false s) (d true s)).
  Proof.
    intros laws Hgoal.
    assert (Hstep : forall s x, legal x ->
      close (least (d false s) (d true s)) (least (d false (step x s)) (d true (step x s)))).
    { intros s x Hx.
      generalize (law_step _ _ (laws false) s x Hx), (law_step _ _ (laws true) s x Hx).
      destruct (d false s), (d true s), (d false (step x s)), (d true (step x s)); simpl; lia. }
    split; auto; intros s.
    - rewrite Hgoal. split.
      + intros [H|H]%least_some; apply (law_zero _ _ (laws _)) in H; eauto.
      + intros [c H%(law_zero _ _ (laws c))].
        destruct c; rewrite H; destruct (d _ s) in |- *; simpl; f_equal; lia.
    - intros k H.
      assert (exists c, d c s = Some (S k)) as [c Hc] by (destruct (least_some _ _ _ H); eauto).
      destruct (law_descent _ _ (laws c) s k Hc) as (x & Hx & E). exists x. split; auto.
      generalize (Hstep s x Hx). rewrite H.
      destruct c; rewrite E; destruct (d _ (step x s)) in |- *; simpl; intros; f_equal; lia.
  Qed.
End Game.

(* If one game can copy each move of another, its distances are no greater. *)
Lemma simulation {S1 M1 S2 M2 legal1 step1 goal1 d1 legal2 step2 goal2 d2} (R : S1 -> S2 -> Prop) :
  @measures S1 M1 legal1 step1 goal1 d1 -> @measures S2 M2 legal2 step2 goal2 d2 ->
  (forall s t, R s t -> goal1 s -> goal2 t) ->
  (forall s t x, R s t -> legal1 x -> exists y, legal2 y /\ R (step1 x s) (step2 y t)) ->
  forall s t, R s t -> at_most (d2 t) (d1 s).
Proof.
  intros laws1 laws2 Hgoal Hcopy s t HR k (moves & <- & Hlegal & Hend)%(path_exists _ _ laws1).
  apply (no_shorter_path _ _ laws2). revert s t HR Hend.
  induction Hlegal as [|x moves Hx _ IH]; intros s t HR Hend.
  - exists []. eauto.
  - destruct (Hcopy s t x HR Hx) as (y & ? & HR'), (IH _ _ HR' Hend) as (copies & ? & ? & ?).
    exists (y :: copies). simpl. auto.
Qed.
