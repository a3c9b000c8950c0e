add_part(model)
add_part(smt)
