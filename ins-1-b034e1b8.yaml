format: 1
vectors:
  - id: capture/ins-1-b034e1b8
    about: Cut from a capture. The expectation is the reference decoder's.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: capture
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
    flow: ""
