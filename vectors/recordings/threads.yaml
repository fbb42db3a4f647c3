format: 1
topic: recordings
vectors:
  - id: recordings/switch
    about: Two processes have different code at one address, and take turns on one CPU.
    rules: [REC-1, REC-2]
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
      comm pid=5000001 name=two
      mmap pid=5000001 at=0x400000 size=0x1000 name=/bin/two
      itrace-start time=0x1000 pid=5000000
      switch-out time=0x2000 pid=5000000 other-pid=5000001
      switch-in time=0x2020 pid=5000001 other-pid=5000000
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
      thread pid=5000000 tid=5000000 min=0x1100 max=0x11ff
      insn ip=0x400000
      insn ip=0x400001
      thread pid=5000001 tid=5000001 min=0x2100 max=0x21ff
      insn ip=0x400000
      insn ip=0x400002

  - id: recordings/migration
    about: A thread runs on CPU 1 and then on CPU 0. The file has the trace of CPU 0 first.
    rules: [REC-1]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=2 tid=5000000 time switches nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
        31 c9                      # 3: xor ecx, ecx
        0f 05                      # 5: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x3000 pid=5000000
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 31 00 00 00 00 00    # tsc 3100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 03 00 40 00 00 00       # tip.pge 400003
        01                         # tip.pgd, no address
      itrace-start time=0x1000 cpu=1 pid=5000000
      switch-out time=0x2000 cpu=1 pid=5000000
      trace cpu=1 tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000 min=0x1100 max=0x11ff
      insn ip=0x400000
      insn ip=0x400001
      thread pid=5000000 tid=5000000 min=0x3100 max=0x31ff
      insn ip=0x400003
      insn ip=0x400005

  - id: recordings/switch-in-after-tsc
    about: >-
      Linux turns tracing on for a thread before it writes the record of the switch. The TSC is
      earlier than that record, but the first thread has left by then.
    rules: [REC-1]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      file name=/bin/two
        31 c9                      # 0: xor ecx, ecx
        0f 05                      # 2: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      comm pid=5000001 name=two
      mmap pid=5000001 at=0x400000 size=0x1000 name=/bin/two
      itrace-start time=0x1000 pid=5000000
      switch-out time=0x2000 pid=5000000
      switch-in time=0x3020 pid=5000001
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        19 00 30 00 00 00 00 00    # tsc 3000
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000 min=0x1100 max=0x11ff
      insn ip=0x400000
      insn ip=0x400001
      thread pid=5000001 tid=5000001 min=0x3000 max=0x30ff
      insn ip=0x400000
      insn ip=0x400002

  - id: recordings/unsettled-switch
    about: >-
      No timing packet lies near the switch, so either thread may have run the two instructions.
    rules: [REC-1]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches cpu-wide nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      fork time=0x1020 pid=5000000 tid=5000001 other-pid=5000000
      switch-out time=0x2000 pid=5000000 other-pid=5000000 other-tid=5000001
      switch-in time=0x2020 pid=5000000 tid=5000001 other-pid=5000000
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 30 00 00 00 00 00    # tsc 3000
        02 23                      # psbend
    flow: |
      thread pid=5000000 tid=5000000
      maybe ip=0x400000
      maybe ip=0x400001
      thread pid=5000000 tid=5000001
      maybe ip=0x400000
      maybe ip=0x400001

  - id: recordings/per-thread
    about: Each of two threads has a buffer of its own, and the records have no time.
    rules: [REC-9]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf threads=2 tid=5000000 nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
        31 c9                      # 3: xor ecx, ecx
        0f 05                      # 5: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      comm pid=5000000 tid=5000001 name=one
      trace pid=5000000 tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
      trace pid=5000001 tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 03 00 40 00 00 00       # tip.pge 400003
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001
      thread pid=5000000 tid=5000001
      insn ip=0x400003
      insn ip=0x400005

  - id: recordings/vmx-host
    about: KVM is loaded, so the PSB+ has a VMCS packet and a PIP. No guest runs.
    rules: [REC-3]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 43 00 05 00 00 00 00    # pip 5000
        02 c8 23 01 00 00 00       # vmcs 123000
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001

  - id: recordings/cycles-with-large-tsc
    about: The TSC is above 2 to the 61st, and a few cycles must move the time by only a few ticks.
    rules: [REC-1]
    level: required
    needs: [threads]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time time-zero=0xe000000000000000 switches cycles nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      trace tsc=0x2000000000009000
        02 82 * 8                  # psb
        19 10 11 00 00 00 00 00    # tsc 1110
        02 03 0a 00                # cbr 10
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        0b                         # cyc 1
        71 00 00 40 00 00 00       # tip.pge 400000
        0b                         # cyc 1
        01                         # tip.pgd, no address
        0b                         # cyc 1
        19 13 11 00 00 00 00 00    # tsc 1113
    flow: |
      thread pid=5000000 tid=5000000 min=0x1110 max=0x1113
      insn ip=0x400000
      insn ip=0x400001
