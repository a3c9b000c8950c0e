"""The programs behind `./run`. They run from the top of the checkout."""
