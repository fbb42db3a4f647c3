# MTC and TMA: wraps, dropped packets and clock ratios. Where all flow comes after the last timing
# packet, its time is exact.
format: 1
topic: time
vectors:
  - id: time/example
    about: Five crystal ticks of 100 TSC ticks pass from the edge before the TSC to the MTC.
    rules: [TIME-7, TIME-1, TIME-4]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00    # tsc 1000
      02 73 13 00 00 05 00       # tma ctc 13, fc 5
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x11ef
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tma-alone
    about: A TMA does not move the time from its TSC.
    rules: [TIME-4, TIME-15]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 34 12 00 63 00       # tma ctc 1234, fc 63
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678900
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/fc-zero
    about: >-
      The TSC falls on a crystal edge. The last MTC is 3 crystal ticks of 100 TSC ticks after the
      TMA.
    rules: [TIME-4, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 00 00       # tma ctc 1235, fc 0
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a2c
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/fc-largest
    about: >-
      The fast counter uses its ninth bit. The last MTC is 3 crystal ticks of 600 TSC ticks after
      the TMA.
    rules: [TIME-4, TIME-7, PKT-TMA-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 1200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 ff 01       # tma ctc 1235, fc 1ff
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678e09
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tma-on-mtc-edge
    about: >-
      The TMA falls on an MTC edge, so a whole period passes. The last MTC is 16 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 4, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 07 00       # tma ctc 1230, fc 7
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 24                      # mtc 24
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678f39
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tma-just-before-edge
    about: >-
      The TMA falls on the last tick before an MTC. The last MTC is 1 crystal ticks of 100 TSC ticks
      after the TMA.
    rules: [TIME-6]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 4, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 3f 12 00 63 00       # tma ctc 123f, fc 63
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 24                      # mtc 24
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678901
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/ctc-wraps
    about: >-
      All 16 bits of the TMA's crystal value wrap before the first MTC. The last MTC is 257 crystal
      ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 8, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 ff ff 00 03 00       # tma ctc ffff, fc 3
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567ed61
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/payload-wraps
    about: >-
      The payload wraps from ff to 00 between two MTCs. The last MTC is 30 crystal ticks of 100 TSC
      ticks after the TMA.
    rules: [TIME-5]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 ea 07 00 0b 00       # tma ctc 7ea, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 fe                      # mtc fe
      59 ff                      # mtc ff
      59 00                      # mtc 0
      59 01                      # mtc 1
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x123456794ad
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/dropped
    about: >-
      MTCs are dropped with no OVF, and their periods still count. The last MTC is 187 crystal ticks
      of 100 TSC ticks after the TMA.
    rules: [TIME-5]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      59 4c                      # mtc 4c
      59 4d                      # mtc 4d
      59 5e                      # mtc 5e
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567d201
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/dropped-first
    about: >-
      The first MTCs after the TMA are dropped. The last MTC is 67 crystal ticks of 100 TSC ticks
      after the TMA.
    rules: [TIME-6, TIME-5]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 4f                      # mtc 4f
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567a321
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/dropped-over-wrap
    about: >-
      The payload wraps among the dropped MTCs. The last MTC is 3127 crystal ticks of 100 TSC ticks
      after the TMA.
    rules: [TIME-5]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 09 3c 00 0b 00       # tma ctc 3c09, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 f1                      # mtc f1
      59 21                      # mtc 21
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x123456c4e71
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/dropped-254
    about: >-
      A payload one less than the one before means 255 periods. The last MTC is 1023 crystal ticks
      of 100 TSC ticks after the TMA.
    rules: [TIME-5]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 2, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 8e                      # mtc 8e
      59 8d                      # mtc 8d
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345691891
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/many-wraps
    about: >-
      The payload wraps several times after one TMA. The last MTC is 410059 crystal ticks of 100 TSC
      ticks after the TMA.
    rules: [TIME-5, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 9, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 0a                      # mtc a
      59 d2                      # mtc d2
      59 9a                      # mtc 9a
      59 62                      # mtc 62
      59 2a                      # mtc 2a
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12347d93c41
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/over-32-bits-of-tsc
    about: >-
      The TSC ticks between two MTCs do not fit in 32 bits. The last MTC is 8383947 crystal ticks of
      600 TSC ticks after the TMA.
    rules: [TIME-7, TIME-5]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 15, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 1200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 01                      # mtc 1
      59 00                      # mtc 0
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x124713cdcbd
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/ratio-one
    about: >-
      The TSC runs at the crystal's speed. The last MTC is 11 crystal ticks of 1 TSC ticks after the
      TMA.
    rules: [TIME-7, TIME-1]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 2}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 00 00       # tma ctc 1235, fc 0
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      59 48                      # mtc 48
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567890b
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/over-32-bits-of-crystal
    about: More than 2^32 crystal ticks pass after one TMA, in steps of 128 periods.
    rules: [TIME-7, TIME-5]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 15, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 01                      # mtc 1
      59 81 59 01 * 520          # mtc 81 and 1
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x188d5926c41
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/ratio-250-by-3-mtc-1
    about: >-
      The ratio is not whole, so 5 crystal ticks make 416.67 TSC ticks, give or take one for each
      MTC.
    rules: [TIME-17, DIS-26, TIME-7]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 3, cpuid-0x15.ebx: 250}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 33 12 00 0b 00       # tma ctc 1233, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678a95 max=0x12345678a96
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/ratio-250-by-3-mtc-4
    about: >-
      The ratio is not whole, so 45 crystal ticks make 3750.00 TSC ticks, give or take one for each
      MTC.
    rules: [TIME-17, DIS-26, TIME-7]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 3, cpuid-0x15.ebx: 250}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 33 12 00 0b 00       # tma ctc 1233, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      59 48                      # mtc 48
      59 4b                      # mtc 4b
      59 4c                      # mtc 4c
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345679797 max=0x1234567979f
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/ratio-167-by-2-mtc-3
    about: >-
      The ratio is not whole, so 4 crystal ticks make 334.00 TSC ticks, give or take one for each
      MTC.
    rules: [TIME-17, DIS-26, TIME-7]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 0, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 167}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 33 12 00 0b 00       # tma ctc 1233, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 34                      # mtc 34
      59 36                      # mtc 36
      59 37                      # mtc 37
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678a40 max=0x12345678a46
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/ratio-1000-by-7-mtc-3
    about: >-
      The ratio is not whole, so 1605 crystal ticks make 229285.71 TSC ticks, give or take one for
      each MTC.
    rules: [TIME-17, DIS-26, TIME-7]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 7, cpuid-0x15.ebx: 1000}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 33 12 00 0b 00       # tma ctc 1233, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      59 ab                      # mtc ab
      59 0f                      # mtc f
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x123456b0898 max=0x123456b089d
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-in-first-psb
    about: An MTC inside a PSB+, after the TMA, has its usual meaning.
    rules: [PSB-4, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      59 47                      # mtc 47
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a21
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-before-tsc
    about: An MTC before the first TSC does not disturb the time after it.
    rules: [TIME-6, TIME-12, PSB-4]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      59 46                      # mtc 46
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a21
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-between-tsc-and-tma
    about: An MTC between a TSC and its TMA leaves the time at the TSC.
    rules: [TIME-8, TIME-4]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      59 46                      # mtc 46
      02 73 30 12 00 0b 00       # tma ctc 1230, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678900
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-between-then-another
    about: After an MTC between a TSC and its TMA, the next MTC counts from the TMA.
    rules: [TIME-4, TIME-8, TIME-7, TIME-19]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      59 46                      # mtc 46
      02 73 30 12 00 0b 00       # tma ctc 1230, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678c15
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-between-later-tsc-and-tma
    about: An MTC between a later TSC and its TMA does not count from the earlier TMA.
    rules: [TIME-8, TIME-12]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      19 00 89 77 45 23 01 00    # tsc 12345778900
      59 80                      # mtc 80
      02 73 00 04 00 07 00       # tma ctc 400, fc 7
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345778900
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-edge-between-tsc-and-tma
    about: >-
      An MTC whose edge falls just after a later TSC, and before its TMA is sent, still leaves the
      time at that TSC.
    rules: [TIME-8]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      19 23 8d 67 45 23 01 00    # tsc 12345678d23
      59 48                      # mtc 48
      02 73 3f 12 00 46 00       # tma ctc 123f, fc 46
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678d23
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cbr-between-tsc-and-tma
    about: A CBR between a TSC and its TMA does not part them.
    rules: [TIME-4, PSB-3]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 18 00                # cbr 24
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 23                      # psbend
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a21
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/second-tma
    about: A second TMA for one TSC has no stated meaning.
    rules: [TIME-4, DIS-24]
    level: unspecified
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 10 00 00 00 00         # tma ctc=0x10 fc=0x0
      02 23                        # psbend
      02 73 14 00 00 00 00         # tma ctc=0x14 fc=0x0
      59 03                        # mtc ctc=0x3
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x100320
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/second-tma-long-period
    about: With a period above 8, each new TMA again lacks the top bits of the MTC after it.
    rules: [TIME-6, TIME-12]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 12, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 52                      # mtc 52
      19 e2 dd 38 81 23 01 00    # tsc 1238138dde2
      02 73 56 34 00 09 00       # tma ctc 3456, fc 9
      59 e4                      # mtc e4
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x123813d6c41
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/equal-mtcs
    about: Two equal MTCs in a row may mean no time or 256 periods.
    rules: [DIS-27, TIME-5]
    level: unspecified
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      59 47                      # mtc 47
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678a21 max=0x123456aaa21
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-without-tsc
    about: MTCs with no TSC give no absolute time, and must not disturb the flow.
    rules: [TIME-3, DIS-28]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 05                      # mtc 5
      59 06                      # mtc 6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/no-clock-settings
    about: A decoder that was not told the clock settings still follows the flow.
    rules: [CFG-3, TIME-3]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 47                      # mtc 47
      97 02                      # cyc 50
      59 48                      # mtc 48
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/ratio-half-known
    about: With no numerator of the TSC-to-crystal ratio, an MTC cannot take the time back.
    rules: [CFG-3, TIME-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 10 00 00 00 00         # tma ctc=0x10 fc=0x0
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x100000
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mnt-between-mtcs
    about: An MNT among the timing packets does not move the time.
    rules: [PKT-MNT-1, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 10 00 00 00 00         # tma ctc=0x10 fc=0x0
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      02 c3 88 88 77 66 55 44 33 22 11  # mnt payload=0x1122334455667788
      59 04                        # mtc ctc=0x4
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      mnt payload=0x1122334455667788
      time tsc=0x100640
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/first-mtc-late-period-0
    about: With MTCFreq 0, the first 199 MTCs after a TMA are dropped.
    rules: [TIME-5, TIME-6, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 64 00 00 00 00         # tma ctc=0x64 fc=0x0
      02 23                        # psbend
      59 2c                        # mtc ctc=0x2c
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x104e20
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/first-mtc-late-period-3
    about: With MTCFreq 3, the first 199 MTCs after a TMA are dropped.
    rules: [TIME-5, TIME-6, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 21 03 00 00 00         # tma ctc=0x321 fc=0x0
      02 23                        # psbend
      59 2c                        # mtc ctc=0x2c
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x12709c
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/first-mtc-late-period-7
    about: With MTCFreq 7, the first 199 MTCs after a TMA are dropped.
    rules: [TIME-5, TIME-6, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 7
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 73 01 32 00 00 00         # tma ctc=0x3201 fc=0x0
      02 23                        # psbend
      59 2c                        # mtc ctc=0x2c
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      time tsc=0x370f9c
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tma-at-start-of-longest-period
    about: >-
      With MTC frequency 15, a TMA at the very start of a period is 32768 crystal ticks before the
      next MTC. That needs all 16 bits.
    rules: [TIME-6, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 15, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                           # 1000: nop
          0f 05                        # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc 10000
      02 73 00 00 00 00 00         # tma ctc 0, fc 0
      02 23                        # psbend
      59 01                        # mtc 1
      99 01                        # mode.exec 64-bit
      71 00 10 00 00 00 00         # tip.pge 1000
      01                           # tip.pgd, no address
    flow: |
      time tsc=0x330000
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtc-between-tsc-and-tma-in-later-psb
    about: An MTC between the TSC and the TMA of a later PSB+ leaves the time at that TSC.
    rules: [TIME-8, PSB-4]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          ff e0                    # 1002: jmp rax
          ff e0                    # 1004: jmp rax
          ff e0                    # 1006: jmp rax
          0f 05                    # 1008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 f4 01 01 00 00 00 00      # tsc tsc=0x101f4
      59 03                        # mtc ctc=0x3
      02 73 18 00 00 05 00         # tma ctc=0x18 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      02 23                        # psbend
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      6d 06 10 00 00 00 00         # tip ipbytes=3 ip=0x1006
      6d 08 10 00 00 00 00         # tip ipbytes=3 ip=0x1008
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x10000 max=0x101f4
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      time tsc=0x101f4
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      disabled
