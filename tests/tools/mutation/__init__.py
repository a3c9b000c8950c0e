"""The parts of `./run mutate`: the mutants, how they are built, and what tries to kill them."""
