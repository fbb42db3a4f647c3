format: 1
topic: recordings
vectors:
  - id: recordings/fork-then-exec
    about: A child runs its parent's code, and after an exec another program at the same address.
    rules: [REC-2]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches cpu-wide nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      file name=/bin/two
        31 c9                      # 0: xor ecx, ecx
        0f 05                      # 2: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      fork time=0x1020 pid=5000001 other-pid=5000000
      switch-out time=0x2000 pid=5000000 other-pid=5000001
      switch-in time=0x2020 pid=5000001 other-pid=5000000
      exec time=0x3000 pid=5000001 name=two
      mmap time=0x3020 pid=5000001 at=0x400000 size=0x1000 name=/bin/two
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 21 00 00 00 00 00    # tsc 2100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        19 00 31 00 00 00 00 00    # tsc 3100
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000001 tid=5000001 min=0x2100 max=0x21ff
      insn ip=0x400000
      insn ip=0x400001
      thread pid=5000001 tid=5000001 min=0x3100 max=0x31ff
      insn ip=0x400000
      insn ip=0x400002

  - id: recordings/mapped-over
    about: >-
      A function from a JIT compiler is mapped over the first two bytes of older code. The rest
      stays.
    rules: [REC-2]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        90                         # 1: nop
        0f 05                      # 2: syscall
      file name=/tmp/jitted.so
        31 c9                      # 0: xor ecx, ecx
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      mmap time=0x2000 pid=5000000 at=0x400000 size=0x2 name=/tmp/jitted.so
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        19 00 21 00 00 00 00 00    # tsc 2100
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001
      insn ip=0x400002
      insn ip=0x400000
      insn ip=0x400002

  - id: recordings/vdso
    about: The vDSO is found by its build id, in perf's cache.
    rules: [REC-2]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches nom-freq=10
      file name=[vdso] build-id=1
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x7f0000000000 size=0x2000 name=[vdso]
      itrace-start time=0x1000 pid=5000000
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 10 00 00 00 7f       # tip.pge 7f0000001000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x7f0000001000
      insn ip=0x7f0000001001

  - id: recordings/exec-without-time
    about: >-
      The records have no time. The AUX record before the exec says how much trace the old program
      made.
    rules: [REC-9]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf threads=1 tid=5000000 nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      file name=/bin/two
        31 c9                      # 0: xor ecx, ecx
        0f 05                      # 2: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      aux pid=5000000 size=0x1c
      exec pid=5000000 name=two
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/two
      aux pid=5000000 offset=0x1c size=0xa
      trace pid=5000000 tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001
      insn ip=0x400000
      insn ip=0x400002
