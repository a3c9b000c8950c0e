(* Unpacks the questions that model.cpp packs, and puts them to the extracted code. *)
open Extracted
module List = Stdlib.List

let puzzle m n (bits : string) =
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
  (rules, start)

let count_swaps m n bits =
  let rules, start = puzzle m n bits in
  Option.value (solve m n rules start) ~default:(-1)

(* The puzzle's bits are followed by numbers, with a space before each. A list starts with its
   length, and -1 stands for no list. *)
let accepts_claim m n (text : string) =
  let words = Queue.of_seq (List.to_seq (String.split_on_char ' ' text)) in
  let rules, start = puzzle m n (Queue.pop words) in
  let number () = int_of_string (Queue.pop words) in
  let list_of length item = Array.to_list (Array.init length (fun _ -> item ())) in
  let list item = list_of (number ()) item in
  let pair () = let a = number () in (a, number ()) in
  let pairs () = match number () with -1 -> None | length -> Some (list_of length pair) in
  let row_list = pairs () in
  let column_list = pairs () in
  let graph =
    match rules with
    | LineSwaps (near, rows, columns) -> listed_pairs near rows columns row_list column_list
    | CellSwaps target -> adjacent_cells m n target
  in
  let swap () =
    let kind = number () in
    let a, b = pair () in
    if kind = 0 then Rows (a, b)
    else if kind = 1 then Columns (a, b)
    else let c, d = pair () in Cells (a, b, c, d)
  in
  (* One list for each goal. A target is both. *)
  let for_goals () =
    let lists = list (fun () -> Array.of_list (list number)) in
    fun goal -> List.nth lists (if goal then List.length lists - 1 else 0)
  in
  let part () = let lines = for_goals () in fun goal line -> Array.mem line (lines goal) in
  let certificate =
    match number () with
    | 0 ->
        let swaps = list swap in
        let rows = for_goals () in
        let columns = for_goals () in
        let cells = for_goals () in
        Shortest (swaps, { of_rows_to = (fun goal i -> (rows goal).(i));
                           of_columns_to = (fun goal j -> (columns goal).(j));
                           of_cells_to = (fun goal (i, j) -> (cells goal).(i * n + j)) })
    | 1 -> RowParts (part ())
    | 2 -> ColumnParts (part ())
    | _ -> EvenIfLoose
  in
  accepts m n graph start certificate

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
let () = Callback.register "accepts" accepts_claim
let () = Callback.register "circuit" circuit
