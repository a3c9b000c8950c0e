(* Unpacks the questions that model.cpp packs, and puts them to the extracted code. *)
open Extracted
module List = Stdlib.List

let count_swaps m n (bits : string) =
  let position = ref 0 in
  let take length =
    let part = String.sub bits !position length in
    position := !position + length;
    (* Out of range this raises, so a solver that looked outside the board would be noticed. *)
    fun i -> part.[i] = '1'
  in
  let flag () = take 1 0 in
  let axis length =
    let swappable = flag () in
    { swappable; pinned = take length }
  in
  let board () = Array.get (Array.init m (fun _ -> take n)) in
  let start = board () in
  let rules =
    if flag () then CellSwaps (if flag () then Some (board ()) else None)
    else
      let neighbours_only = flag () in
      let rows = axis m in
      let columns = axis n in
      LineSwaps (neighbours_only, rows, columns)
  in
  Option.value (solve m n rules start) ~default:(-1)

(* A wire is a number, as model.hpp lays them out. The result is one array: how many outputs there
   are, those outputs, and then the three wires of each gate. *)
let circuit m n (flags : string) =
  let flag index = flags.[index] = '1' in
  let inputs = 2 + m * n + (if flag 0 then m * n else m + n) in
  let known = Hashtbl.create 4096 and made = ref [] in
  let choose c a b =
    if c = 1 || a = b then a
    else if c = 0 then b
    else if a = 1 && b = 0 then c
    else begin
      if not (Hashtbl.mem known (c, a, b)) then begin
        Hashtbl.add known (c, a, b) (inputs + Hashtbl.length known);
        made := b :: a :: c :: !made
      end;
      Hashtbl.find known (c, a, b)
    end
  in
  let gates = { on = 1; off = 0; choose } in
  let board first i j = first + i * n + j and rest = 2 + m * n in
  let possible, digits =
    if flag 0 then cell_swaps_w gates m n (board 2) (board rest)
    else line_swaps_w gates m n (flag 1) (flag 2, (+) rest) (flag 3, (+) (rest + m)) (board 2)
  in
  Array.of_list ((1 + List.length digits) :: possible :: digits @ List.rev !made)

let () = Callback.register "count_swaps" count_swaps
let () = Callback.register "circuit" circuit
