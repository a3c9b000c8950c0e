(* Unpacks the question that model.cpp packs, and puts it to the extracted solver. *)
open Extracted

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

let () = Callback.register "count_swaps" count_swaps
