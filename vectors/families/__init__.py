"""The scripts that write the suite's families of vectors. See README.md in the folder above."""
