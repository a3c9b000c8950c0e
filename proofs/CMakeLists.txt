# The Coq proofs are checked by coq/check.sh. The build only extracts the solver from them.
add_subdirectory(model)
add_subdirectory(smt)
