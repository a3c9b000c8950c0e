(* Turns the solver of the main theorem into OCaml. Coq's numbers become machine integers. *)
From Coq Require Import Extraction ExtrOcamlBasic ExtrOcamlNatInt.
From Chessboard Require Solver.

Extraction "extracted.ml" Solver.solve.
