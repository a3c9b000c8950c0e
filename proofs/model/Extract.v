(* Turns the solver and its circuit into OCaml. Coq's numbers become machine integers. *)
From Coq Require Import Extraction ExtrOcamlBasic ExtrOcamlNatInt.
From Chessboard Require Solver Circuit.

Extraction "extracted.ml" Solver.solve Circuit.line_swaps_w Circuit.cell_swaps_w.
