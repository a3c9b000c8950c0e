"""A few claims of the deep proof, which is nightly. A change to the vector code may bring in an
instruction that the engine does not model, on a set that the usual proof never runs."""

import subprocess
import unittest

from support.command import BUILD


class EverySet(unittest.TestCase):
    def test_each_vector_function_is_proved_at_narrow_and_wide_rows(self):
        for claims in (", 2 x 3.", ", 3 x 4.", ", 3 x 9.", ", 2 x 17.", ", 3 x 17.", ", 3 x 1540."):
            command = [BUILD / "bin/prove_library", "--deep", "--only", claims]
            result = subprocess.run([*command, *BUILD.glob("bin/library_*.so")],
                                    capture_output=True, text=True)
            self.assertEqual(result.returncode, 0, f"{result.args}\n{result.stderr}")


if __name__ == "__main__":
    unittest.main()
