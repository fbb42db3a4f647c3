format: 1
topic: recordings
vectors:
  - id: recordings/snapshots
    about: The second snapshot starts with the last part of the first.
    rules: [REC-6]
    level: required
    needs: [threads, snapshots]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches snapshots nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
        31 c9                      # 3: xor ecx, ecx
        0f 05                      # 5: syscall
        90                         # 7: nop
        0f 05                      # 8: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      trace tsc=0x2800
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 21 00 00 00 00 00    # tsc 2100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 03 00 40 00 00 00       # tip.pge 400003
        01                         # tip.pgd, no address
      trace tsc=0x3800
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 21 00 00 00 00 00    # tsc 2100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 03 00 40 00 00 00       # tip.pge 400003
        01                         # tip.pgd, no address
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 31 00 00 00 00 00    # tsc 3100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 07 00 40 00 00 00       # tip.pge 400007
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001
      insn ip=0x400003
      insn ip=0x400005
      insn ip=0x400007
      insn ip=0x400008

  - id: recordings/samples
    about: The trace is in AUX samples, and the second starts with the last part of the first.
    rules: [REC-6]
    level: required
    needs: [threads, snapshots]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches samples nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
        31 c9                      # 3: xor ecx, ecx
        0f 05                      # 5: syscall
        90                         # 7: nop
        0f 05                      # 8: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      sample time=0x2800 pid=5000000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 21 00 00 00 00 00    # tsc 2100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 03 00 40 00 00 00       # tip.pge 400003
        01                         # tip.pgd, no address
      sample time=0x3800 pid=5000000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 21 00 00 00 00 00    # tsc 2100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 03 00 40 00 00 00       # tip.pge 400003
        01                         # tip.pgd, no address
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 31 00 00 00 00 00    # tsc 3100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 07 00 40 00 00 00       # tip.pge 400007
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001
      insn ip=0x400003
      insn ip=0x400005
      insn ip=0x400007
      insn ip=0x400008

  - id: recordings/lost-data
    about: >-
      The buffer was full in the middle of a packet. What comes next is not the rest of that packet.
    rules: [REC-7]
    level: recommended
    needs: [threads, errors]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
        31 c9                      # 3: xor ecx, ecx
        0f 05                      # 5: syscall
        90                         # 7: nop
        0f 05                      # 8: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      aux time=0x2000 pid=5000000 size=0x28 lost
      trace tsc=0x2020
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
        00                         # pad
        19 00 12                   # tsc, cut off
      aux time=0x4000 pid=5000000 offset=0x28 size=0x36
      trace tsc=0x4020 offset=0x28
        19 00 21 00 00 00 00 00    # tsc 2100
        99 01                      # mode.exec 64-bit
        71 03 00 40 00 00 00       # tip.pge 400003
        01                         # tip.pgd, no address
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 31 00 00 00 00 00    # tsc 3100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 07 00 40 00 00 00       # tip.pge 400007
        01                         # tip.pgd, no address
    flow: |
      error
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001
      maybe ip=0x400003
      maybe ip=0x400005
      thread pid=5000000 tid=5000000 min=0x3100 max=0x31ff
      insn ip=0x400007
      insn ip=0x400008

  - id: recordings/lost-inside-mtc
    about: >-
      The buffer was full after the first byte of an MTC. The zeros with which perf pads the piece
      are not the rest of that packet, and do not move the clock.
    rules: [REC-7]
    level: recommended
    needs: [threads, errors]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches mtc-freq=3 nom-freq=10 cpuid-0x15.eax=1 cpuid-0x15.ebx=100
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      aux time=0x2000 pid=5000000 size=0x24 lost
      trace tsc=0x2020
        02 82 * 8                  # psb
        19 00 19 00 00 00 00 00    # tsc 1900
        02 73 40 00 00 00 00       # tma
        02 23                      # psbend
        59 09                      # mtc
        59                         # mtc, cut off
      aux time=0x4000 pid=5000000 offset=0x24 size=0x2b
      trace tsc=0x4020 offset=0x24
        02 82 * 8                  # psb
        19 00 32 00 00 00 00 00    # tsc 3200
        02 73 80 00 00 00 00       # tma
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      error
      thread pid=5000000 tid=5000000 min=0x3200 max=0x4000
      insn ip=0x400000
      insn ip=0x400001

  - id: recordings/pipe
    about: perf wrote the recording into a pipe.
    rules: [REC-8]
    level: required
    needs: [threads, pipe-form]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches pipe nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001

  - id: recordings/compressed
    about: The kernel's records are compressed, as `perf record -z` does it.
    rules: [REC-8]
    level: required
    needs: [threads, compressed]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches compressed nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      trace tsc=0x9000
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001

  - id: recordings/compressed-sample
    about: An AUX sample is compressed with the other records.
    rules: [REC-8, REC-6]
    level: required
    needs: [threads, snapshots, compressed]
    origin: rule
    recording: |
      perf cpus=1 tid=5000000 time switches samples compressed nom-freq=10
      file name=/bin/one
        90                         # 0: nop
        0f 05                      # 1: syscall
      comm pid=5000000 name=one
      mmap pid=5000000 at=0x400000 size=0x1000 name=/bin/one
      itrace-start time=0x1000 pid=5000000
      sample time=0x2800 pid=5000000
        00 00 00 00                # pad
        02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
        19 00 11 00 00 00 00 00    # tsc 1100
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        71 00 00 40 00 00 00       # tip.pge 400000
        01                         # tip.pgd, no address
    flow: |
      thread pid=5000000 tid=5000000
      insn ip=0x400000
      insn ip=0x400001
