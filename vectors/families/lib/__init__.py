"""What the families share: packets, code, a traced run, its clock, and the file format."""
