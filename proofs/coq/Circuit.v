(* Solver.v again, as a circuit: the same steps, on wires in place of bits. The compiled library is
   compared with this circuit. Definitions only; the theorems are [line_circuit] and [cell_circuit]. *)
From Coq Require Import Bool List Nat.
From Chessboard Require Import Vocabulary Solver.
Import ListNotations.

(* A wire may be anything. The only gate is [choose c a b]: a where c is on, and b elsewhere. *)
Record gates (wire : Type) := { on : wire; off : wire; choose : wire -> wire -> wire -> wire }.
Arguments on {_}. Arguments off {_}. Arguments choose {_}.

Section Circuit.
Context {wire : Type} (g : gates wire).

Definition fixed (b : bool) := if b then on g else off g.
Definition not_w a := choose g a (off g) (on g).
Definition and_w a b := choose g a b (off g).
Definition or_w a b := choose g a (on g) b.
Definition xor_w a b := choose g a (not_w b) b.
Definition all {A} (f : A -> wire) places := fold_left (fun w x => and_w w (f x)) places (on g).

(* ---- A number is a list of binary digits, the lowest first ---- *)

Definition low (x : list wire) := hd (off g) x.
Definition width (x y : list wire) := max (length x) (length y).

Fixpoint add digits carry x y :=
  match digits with
  | 0 => [carry]
  | S rest => let differ := xor_w (low x) (low y) in
      xor_w differ carry :: add rest (choose g differ carry (low x)) (tl x) (tl y)
  end.

(* The digits of x - y, and the borrow that is left, which is on if x < y. *)
Fixpoint subtract digits borrow x y :=
  match digits with
  | 0 => ([], borrow)
  | S rest => let differ := xor_w (low x) (low y) in
      let (high, less) := subtract rest (choose g differ (low y) borrow) (tl x) (tl y) in
      (xor_w differ borrow :: high, less)
  end.

Fixpoint choose_digits digits c x y :=
  match digits with
  | 0 => []
  | S rest => choose g c (low x) (low y) :: choose_digits rest c (tl x) (tl y)
  end.

Definition plus_w x y := add (width x y) (off g) x y.
Definition minus_w x y := subtract (width x y) (off g) x y.
Definition pick c x y := choose_digits (width x y) c x y.
Definition gap x y := pick (snd (minus_w x y)) (fst (minus_w y x)) (fst (minus_w x y)).
Definition is_zero x := all not_w x.

(* Each addition makes a number one digit longer, so a long sum is taken in pairs. *)
Fixpoint in_pairs (terms : list (list wire)) :=
  match terms with
  | x :: y :: rest => plus_w x y :: in_pairs rest
  | _ => terms
  end.

Definition sum_w {A} (f : A -> list wire) places :=
  fold_right plus_w [] (Nat.iter (length places) in_pairs (map f places)).
Definition count_w {A} (f : A -> wire) := sum_w (fun p => [f p]).

(* ---- An answer is a wire that says "possible", and a number that is 0 where it is not ---- *)

Definition answer : Type := wire * list wire.
Definition only_if c x : answer := (c, pick c x []).

Definition least_w (a b : answer) : answer :=
  let second := and_w (fst b) (or_w (not_w (fst a)) (snd (minus_w (snd b) (snd a)))) in
  (or_w (fst a) (fst b), pick second (snd b) (snd a)).

Definition any_swaps_w {A} (places : list A) (free s t : A -> wire) : answer :=
  only_if (and_w (all (fun x => or_w (free x) (not_w (xor_w (s x) (t x)))) places)
                 (is_zero (gap (count_w s places) (count_w t places))))
          (count_w (fun x => and_w (s x) (not_w (t x))) places).

Definition neighbour_swaps_w len (free s t : nat -> wire) : answer :=
  let traffic k := gap (count_w s (seq 0 k)) (count_w t (seq 0 k)) in
  let open k := if (0 <? k) && (k <? len) then and_w (free (k - 1)) (free k) else off g in
  let borders := seq 0 (S len) in
  only_if (all (fun k => or_w (open k) (is_zero (traffic k))) borders) (sum_w traffic borders).

(* Whether the lines of an axis swap at all, and a wire for each that says "pinned". *)
Definition axis_wires : Type := bool * (nat -> wire).

Definition axis_w len (neighbours_only : bool) (axis : axis_wires) s : answer :=
  let free i := and_w (fixed (fst axis)) (not_w (snd axis i)) in
  let cost first := let t i := fixed (stripes first i) in
    if neighbours_only then neighbour_swaps_w len free s t else any_swaps_w (seq 0 len) free s t in
  least_w (cost false) (cost true).

Definition line_swaps_w m n neighbours_only rows columns (b : nat -> nat -> wire) : answer :=
  let splits := all (fun '(i, j) => not_w (xor_w (b i j) (xor_w (b i 0) (xor_w (b 0 j) (b 0 0)))))
                    (cells m n) in
  let down := axis_w m neighbours_only rows (fun i => b i 0) in
  let across := axis_w n neighbours_only columns (fun j => b 0 j) in
  only_if (and_w splits (and_w (fst down) (fst across))) (plus_w (snd down) (snd across)).

Definition cell_swaps_w m n (b target : nat -> nat -> wire) : answer :=
  any_swaps_w (cells m n) (fun _ => on g) (fun '(i, j) => b i j) (fun '(i, j) => target i j).

(* ---- Reading a circuit. [level] says which wires are on, for one setting of the inputs. ---- *)

Context (level : wire -> bool).

Definition gates_work : Prop :=
  level (on g) = true /\ level (off g) = false /\
  forall c a b, level (choose g c a b) = if level c then level a else level b.

Fixpoint number (x : list wire) : nat :=
  match x with
  | [] => 0
  | digit :: high => bit (level digit) + 2 * number high
  end.

Definition reading (a : answer) : option nat := if level (fst a) then Some (number (snd a)) else None.
Definition board_on (b : nat -> nat -> wire) : Spec.board := fun i j => level (b i j).
Definition axis_on (axis : axis_wires) := Spec.Build_axis_rules (fst axis) (fun i => level (snd axis i)).

End Circuit.
