"""The manual: what it includes from the code, and its site."""
