# The time at an MTC, for every MTC frequency. All flow comes after the last timing packet, so its
# time is exact.
format: 1
topic: time
vectors:
  - id: time/period-0-first
    about: >-
      With MTC frequency 0, the first MTC counts from the TMA. The last MTC is 1 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 0, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 b5 01 00 25 00       # tma ctc 1b5, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567893f
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-0-wrap
    about: >-
      With MTC frequency 0, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 4 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 0, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 ff 02 00 3a 00       # tma ctc 2ff, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a56
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-1-first
    about: >-
      With MTC frequency 1, the first MTC counts from the TMA. The last MTC is 1 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 1, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 6b 03 00 25 00       # tma ctc 36b, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567893f
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-1-wrap
    about: >-
      With MTC frequency 1, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 8 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 1, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 fe 05 00 3a 00       # tma ctc 5fe, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678be6
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-2-first
    about: >-
      With MTC frequency 2, the first MTC counts from the TMA. The last MTC is 3 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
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
      02 73 d5 06 00 25 00       # tma ctc 6d5, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a07
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-2-wrap
    about: >-
      With MTC frequency 2, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 14 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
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
      02 73 fe 0b 00 3a 00       # tma ctc bfe, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678e3e
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-3-first
    about: >-
      With MTC frequency 3, the first MTC counts from the TMA. The last MTC is 3 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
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
      02 73 ad 0d 00 25 00       # tma ctc dad, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a07
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-3-wrap
    about: >-
      With MTC frequency 3, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 30 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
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
      02 73 fa 17 00 3a 00       # tma ctc 17fa, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567947e
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-4-first
    about: >-
      With MTC frequency 4, the first MTC counts from the TMA. The last MTC is 3 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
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
      02 73 5d 1b 00 25 00       # tma ctc 1b5d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345678a07
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-4-wrap
    about: >-
      With MTC frequency 4, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 62 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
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
      02 73 f2 2f 00 3a 00       # tma ctc 2ff2, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567a0fe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-5-first
    about: >-
      With MTC frequency 5, the first MTC counts from the TMA. The last MTC is 19 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 5, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 ad 36 00 25 00       # tma ctc 36ad, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345679047
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-5-wrap
    about: >-
      With MTC frequency 5, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 110 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 5, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 f2 5f 00 3a 00       # tma ctc 5ff2, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567b3be
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-6-first
    about: >-
      With MTC frequency 6, the first MTC counts from the TMA. The last MTC is 19 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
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
      02 73 6d 6d 00 25 00       # tma ctc 6d6d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345679047
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-6-wrap
    about: >-
      With MTC frequency 6, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 238 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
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
      02 73 d2 bf 00 3a 00       # tma ctc bfd2, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567e5be
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-7-first
    about: >-
      With MTC frequency 7, the first MTC counts from the TMA. The last MTC is 19 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 7, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 ed da 00 25 00       # tma ctc daed, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345679047
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-7-wrap
    about: >-
      With MTC frequency 7, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 494 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 7, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 92 7f 00 3a 00       # tma ctc 7f92, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x123456849be
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-8-first
    about: >-
      With MTC frequency 8, the first MTC counts from the TMA. The last MTC is 147 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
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
      02 73 6d b5 00 25 00       # tma ctc b56d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234567c247
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-8-wrap
    about: >-
      With MTC frequency 8, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 878 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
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
      02 73 92 ff 00 3a 00       # tma ctc ff92, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234568dfbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-9-first
    about: >-
      With MTC frequency 9, the first MTC counts from the TMA. The last MTC is 403 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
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
      02 73 6d 6a 00 25 00       # tma ctc 6a6d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345682647
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-9-wrap
    about: >-
      With MTC frequency 9, the payload wraps between the TMA and the first MTC, and then one MTC is
      dropped. The last MTC is 1646 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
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
      02 73 92 ff 00 3a 00       # tma ctc ff92, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x123456a0bbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-10-first
    about: >-
      With MTC frequency 10, the first MTC counts from the TMA. The last MTC is 403 crystal ticks of
      100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 10, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 6d d6 00 25 00       # tma ctc d66d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345682647
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-10-wrap
    about: >-
      With MTC frequency 10, the payload wraps between the TMA and the first MTC, and then one MTC
      is dropped. The last MTC is 3694 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 10, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 92 fd 00 3a 00       # tma ctc fd92, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x123456d2bbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-11-first
    about: >-
      With MTC frequency 11, the first MTC counts from the TMA. The last MTC is 1427 crystal ticks
      of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 11, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 6d aa 00 25 00       # tma ctc aa6d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234569b647
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-11-wrap
    about: >-
      With MTC frequency 11, the payload wraps between the TMA and the first MTC, and then one MTC
      is dropped. The last MTC is 6766 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 11, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 92 fd 00 3a 00       # tma ctc fd92, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234571dbbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-12-first
    about: >-
      With MTC frequency 12, the first MTC counts from the TMA. The last MTC is 1427 crystal ticks
      of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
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
      02 73 6d 5a 00 25 00       # tma ctc 5a6d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234569b647
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-12-wrap
    about: >-
      With MTC frequency 12, the payload wraps between the TMA and the first MTC, and then one MTC
      is dropped. The last MTC is 14958 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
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
      02 73 92 f5 00 3a 00       # tma ctc f592, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x123457e5bbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-13-first
    about: >-
      With MTC frequency 13, the first MTC counts from the TMA. The last MTC is 1427 crystal ticks
      of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 13, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 6d ba 00 25 00       # tma ctc ba6d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234569b647
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-13-wrap
    about: >-
      With MTC frequency 13, the payload wraps between the TMA and the first MTC, and then one MTC
      is dropped. The last MTC is 31342 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 13, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 92 e5 00 3a 00       # tma ctc e592, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345975bbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-14-first
    about: >-
      With MTC frequency 14, the first MTC counts from the TMA. The last MTC is 9619 crystal ticks
      of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 14, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 6d 5a 00 25 00       # tma ctc 5a6d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345763647
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-14-wrap
    about: >-
      With MTC frequency 14, the payload wraps between the TMA and the first MTC, and then one MTC
      is dropped. The last MTC is 55918 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 14, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 92 e5 00 3a 00       # tma ctc e592, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345bcdbbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-15-first
    about: >-
      With MTC frequency 15, the first MTC counts from the TMA. The last MTC is 9619 crystal ticks
      of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-7, TIME-16, CFG-3]
    level: required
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
      02 73 6d da 00 25 00       # tma ctc da6d, fc 25
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 b6                      # mtc b6
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345763647
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/period-15-wrap
    about: >-
      With MTC frequency 15, the payload wraps between the TMA and the first MTC, and then one MTC
      is dropped. The last MTC is 121454 crystal ticks of 100 TSC ticks after the TMA.
    rules: [TIME-6, TIME-5, TIME-16]
    level: required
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
      02 73 92 a5 00 3a 00       # tma ctc a592, fc 3a
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 00                      # mtc 0
      59 01                      # mtc 1
      59 03                      # mtc 3
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1234620dbbe
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled
