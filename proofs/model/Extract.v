(* Turns the solver, its circuit and the check into OCaml. Coq's numbers become machine integers. *)
From Coq Require Import Extraction ExtrOcamlBasic ExtrOcamlNatInt ExtrOcamlZInt.
From Chessboard Require Solver Circuit GraphSpec Checker.

Extraction "extracted.ml" Solver.solve Circuit.line_swaps_w Circuit.cell_swaps_w
  GraphSpec.listed_pairs GraphSpec.adjacent_cells Checker.accepts.
