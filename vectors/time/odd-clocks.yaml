# Clocks that step back, settings that are missing, and timing packets around errors and overflows.
format: 1
topic: time
vectors:
  - id: time/cyc-without-tsc
    about: CYC and CBR with no TSC give no absolute time, and must not disturb the flow.
    rules: [TIME-9, TIME-10]
    level: required
    needs: [flow, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 03 18 00                # cbr 24
      02 23                      # psbend
      27 06                      # cyc 100
      99 01                      # mode.exec 64-bit
      0b                         # cyc 1
      71 00 10 00 00 00 00       # tip.pge 1000
      07 fa                      # cyc 4000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-then-tsc-goes-back
    about: A CYC lies before a TSC that is far behind, as after a VM entry with an offset.
    rules: [TIME-2, TIME-18]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      nom-freq: 24
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 05                    # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 01 00 00 00      # tsc tsc=0x1000000
      02 03 0c 00                  # cbr ratio=12
      02 23                        # psbend
      27 06                        # cyc cycles=100
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
    flow: |
      cbr ratio=12
      time min=0x100000  # from TSC 2 on
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/mtcs-lost-in-ovf
    about: MTCs lost in an overflow are made up for by the next one, without a new TSC.
    rules: [TIME-11, TIME-5]
    level: recommended
    needs: [flow, time, overflow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x2000"
        bytes: |
          ff e0                      # 2000: jmp rax
      - at: "0x3000"
        bytes: |
          74 01                      # 3000: jz 3003
          90                         # 3002: nop
          ff e0                      # 3003: jmp rax
      - at: "0x4000"
        bytes: |
          90                         # 4000: nop
          0f 05                      # 4001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      59 47                      # mtc 47
      2d 00 20                   # tip 2000, low 16 bits
      02 f3                      # ovf
      7d 00 20 00 00 00 00       # fup 2000
      59 6e                      # mtc 6e
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345680401  # TSC 1 to MTC 0x6e (the TSC - 11 + 315 crystal ticks of 100)
      insn ip=0x1000
      maybe ip=0x2000
      ovf
      insn ip=0x2000
      time tsc=0x12345680401  # MTC 0x6e (the TSC - 11 + 315 crystal ticks of 100)
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/in-gap
    about: >-
      Timing packets in a stretch that a decoder skips do not spoil the time after the next PSB+.
    rules: [TIME-12, END-2, PSB-7]
    level: required
    needs: [flow, time, timing, trace-stop, recovery, errors]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2d 00 20                   # tip 2000, low 16 bits
      06                         # tnt T
      59 47                      # mtc 47
      19 26 8a 67 45 23 01 00    # tsc 12345678a26
      02 73 38 12 00 05 00       # tma ctc 1238, fc 5
      02 03 18 00                # cbr 24
      59 48                      # mtc 48
      61 00 30 00 00 00 00       # tip.pgd 3000
      02 83                      # stop
      71 00 80 00 00 00 00       # tip.pge 8000
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 cb                      # mtc cb
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      insn ip=0x1000
      maybe ip=0x2000
      error
      gap
      time tsc=0x123457286a1  # MTC 0xcb (the TSC - 56 + 4 crystal ticks of 100)
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: time/after-error
    about: The TSC of the PSB+ at which a decoder recovers gives the time again.
    rules: [TIME-12, END-2, PSB-7]
    level: required
    needs: [flow, time, timing, recovery, errors]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
      - at: "0x2000"
        bytes: |
          ff e0                      # 2000: jmp rax
      - at: "0x8000"
        bytes: |
          ff e0                      # 8000: jmp rax
          0f 05                      # 8002: syscall
      - at: "0x9000"
        bytes: |
          90                         # 9000: nop
          74 01                      # 9001: jz 9004
          90                         # 9003: nop
          0f 05                      # 9004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2d 00 20                   # tip 2000, low 16 bits
      05                         # junk: no packet
      01                         # tip.pgd, no address
      71 00 80 00 00 00 00       # tip.pge 8000
      59 47                      # mtc 47
      6d 02 80 00 00 00 00       # tip 8002
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      02 03 18 00                # cbr 24
      02 23                      # psbend
      59 cb                      # mtc cb
      99 01                      # mode.exec 64-bit
      71 00 90 00 00 00 00       # tip.pge 9000
      06                         # tnt T
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      insn ip=0x1000
      maybe ip=0x2000
      error
      gap
      time tsc=0x123457286a1  # MTC 0xcb (the TSC - 56 + 4 crystal ticks of 100)
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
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
      time min=0x100000  # from TSC 1 on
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
      time min=0x10000 max=0x101f4  # TSC 1 to TSC 2
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      time tsc=0x101f4  # TSC 2
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      disabled

  - id: time/cyc-lost-before-psb
    about: >-
      A CYC of 4,000 cycles is lost just before a PSB, and no MTC with it. The short count must not
      be taken for a slower core.
    rules: [ERR-SKL168, TIME-18, TIME-20]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 7
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
      nom-freq: 24
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 73 00 10 00 00 00         # tma 1000
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 32                        # cyc 800
      59 21                        # mtc 21
      07 c8                        # cyc 3200
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 64                        # cyc 1600
      59 22                        # mtc 22
      07 96                        # cyc 2400
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      c3                           # cyc 24
      19 18 7d 00 00 20 00 00      # tsc 2000007d18
      02 73 40 11 00 18 00         # tma 1140
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 f8                        # cyc 3976
      2d 00 10                     # tip 401000
      07 96                        # cyc 2400
      59 23                        # mtc 23
      07 64                        # cyc 1600
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 c8                        # cyc 3200
      59 24                        # mtc 24
      07 32                        # cyc 800
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      2d 00 10                     # tip 401000
      07 fa                        # cyc 4000
      59 25                        # mtc 25
      2d 00 10                     # tip 401000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      c3                           # cyc 24
      19 18 fa 00 00 20 00 00      # tsc 200000fa18
      02 73 80 12 00 18 00         # tma 1280
      02 03 18 00                  # cbr 24
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      47 f8                        # cyc 3976
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      cbr ratio=24
      cbr ratio=24
      time min=0x2000000000 max=0x2000003200  # TSC 1 to MTC 0x21 (the TSC - 0 + 128 crystal ticks of 100)
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000000000 max=0x2000006400  # TSC 1 to MTC 0x22 (the TSC - 0 + 256 crystal ticks of 100)
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000003200 max=0x2000006400  # MTC 0x21 (the TSC - 0 + 128 crystal ticks of 100) to MTC 0x22 (the TSC - 0 + 256 crystal ticks of 100)
      insn ip=0x401000
      time min=0x2000003200 max=0x2000007d18  # MTC 0x21 (the TSC - 0 + 128 crystal ticks of 100) to TSC 2
      insn ip=0x401000
      insn ip=0x401000
      time min=0x2000006400 max=0x2000009600  # MTC 0x22 (the TSC - 0 + 256 crystal ticks of 100) to MTC 0x23 (the TSC - 24 + 64 crystal ticks of 100)
      insn ip=0x401000
      time min=0x2000006400 max=0x200000c800  # MTC 0x22 (the TSC - 0 + 256 crystal ticks of 100) to MTC 0x24 (the TSC - 24 + 192 crystal ticks of 100)
      insn ip=0x401000
      time min=0x2000007d18 max=0x200000c800  # TSC 2 to MTC 0x24 (the TSC - 24 + 192 crystal ticks of 100)
      insn ip=0x401000
      time min=0x2000009600 max=0x200000c800  # MTC 0x23 (the TSC - 24 + 64 crystal ticks of 100) to MTC 0x24 (the TSC - 24 + 192 crystal ticks of 100)
      insn ip=0x401000
      time min=0x2000009600 max=0x200000fa00  # MTC 0x23 (the TSC - 24 + 64 crystal ticks of 100) to MTC 0x25 (the TSC - 24 + 320 crystal ticks of 100)
      insn ip=0x401000
      insn ip=0x401000
      time min=0x200000c800 max=0x200000fa00  # MTC 0x24 (the TSC - 24 + 192 crystal ticks of 100) to MTC 0x25 (the TSC - 24 + 320 crystal ticks of 100)
      insn ip=0x401000
      time min=0x200000c800 max=0x200000fa18  # MTC 0x24 (the TSC - 24 + 192 crystal ticks of 100) to TSC 3
      insn ip=0x401000
      time min=0x200000c800  # from MTC 0x24 (the TSC - 24 + 192 crystal ticks of 100) on
      insn ip=0x401000
      time min=0x200000fa00  # from MTC 0x25 (the TSC - 24 + 320 crystal ticks of 100) on
      insn ip=0x401000
      time min=0x200000fa18  # from TSC 3 on
      insn ip=0x401002
      disabled

  - id: time/psb-tsc-goes-back
    about: >-
      With MTCs off and cycles counted, the TSC of a later PSB+ is lower: software has written it.
      The flow goes on.
    rules: [TIME-2, TIME-9]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          0f 05                        # 401002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 a0 0f 00 00 20 00 00      # tsc 2000000fa0
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 10 00 00 00 00 00      # tsc 1000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 a0 1f 00 00 00 00 00      # tsc 1fa0
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      87 7c                        # cyc 2000
      2d 00 10                     # tip 401000
      87 7c                        # cyc 2000
      2d 02 10                     # tip 401002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      disabled

  - id: time/tma-above-mtc-bits
    about: >-
      The TMA has all bits set above those that an MTC carries, and the payload wraps at the first
      MTC.
    rules: [TIME-6, TIME-7]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 00 00 20 00 00      # tsc 2000000000
      02 73 fd ff 00 05 00         # tma fffd
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      59 00                        # mtc 0
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      time tsc=0x2000000127  # MTC 0x0 (the TSC - 5 + 3 crystal ticks of 100)
      insn ip=0x401002
      insn ip=0x401004
      disabled

  - id: time/ratio-without-denominator
    about: With no denominator of the TSC-to-crystal ratio, an MTC cannot take the time back.
    rules: [CFG-3, TIME-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      59 25                        # mtc 25
      6b                           # cyc 13
      2d 02 10                     # tip 401002
      59 26                        # mtc 26
      6b                           # cyc 13
      2d 04 10                     # tip 401004
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      time min=0x20000070e9  # from TSC 1 on
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      disabled

  - id: time/steady-psb-late-in-period
    about: A TSC comes late in an MTC period. The cycles before it are not counted again after it.
    rules: [TIME-18, TIME-14, TIME-10]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 6
      nom-freq: 24
      cpuid-0x15.eax: 2
      cpuid-0x15.ebx: 200
    image:
      - at: "0x1000"
        bytes: |
          ff e0                    # 1000: jmp rax
          f4                       # 1002: hlt
          ff e0                    # 1003: jmp rax
          f4                       # 1005: hlt
          ff e0                    # 1006: jmp rax
          f4                       # 1008: hlt
          ff e0                    # 1009: jmp rax
          f4                       # 100b: hlt
          ff e0                    # 100c: jmp rax
          f4                       # 100e: hlt
          0f 05                    # 100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc tsc=0x12345678900
      02 73 00 12 00 00 00         # tma ctc=0x1200 fc=0x0
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      07 91 02                     # cyc cycles=6400
      59 49                        # mtc ctc=0x49
      07 91 02                     # cyc cycles=6400
      59 4a                        # mtc ctc=0x4a
      07 91 02                     # cyc cycles=6400
      59 4b                        # mtc ctc=0x4b
      07 19 02                     # cyc cycles=4480
      2d 03 10                     # tip ipbytes=1 ip=0x1003
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      07 28                        # cyc cycles=640
      19 00 e8 67 45 23 01 00      # tsc tsc=0x1234567e800
      02 73 f3 12 00 14 00         # tma ctc=0x12f3 fc=0x14
      02 03 18 00                  # cbr ratio=24
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      02 23                        # psbend
      07 28                        # cyc cycles=640
      2d 06 10                     # tip ipbytes=1 ip=0x1006
      2d 09 10                     # tip ipbytes=1 ip=0x1009
      2d 0c 10                     # tip ipbytes=1 ip=0x100c
      2d 0f 10                     # tip ipbytes=1 ip=0x100f
      07 28                        # cyc cycles=640
      59 4c                        # mtc ctc=0x4c
      01                           # tip.pgd ipbytes=0
      07 91 02                     # cyc cycles=6400
      59 4d                        # mtc ctc=0x4d
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567ed00  # TSC 1 to MTC 0x4c (the TSC - 20 + 13 crystal ticks of 100)
      insn ip=0x1000
      time min=0x1234567d400 max=0x1234567ed00  # MTC 0x4b (the TSC - 0 + 192 crystal ticks of 100) to MTC 0x4c (the TSC - 20 + 13 crystal ticks of 100)
      insn ip=0x1003
      time min=0x1234567e800 max=0x1234567ed00  # TSC 2 to MTC 0x4c (the TSC - 20 + 13 crystal ticks of 100)
      insn ip=0x1006
      insn ip=0x1009
      time min=0x1234567e800 max=0x12345680600  # TSC 2 to MTC 0x4d (the TSC - 20 + 77 crystal ticks of 100)
      insn ip=0x100c
      time min=0x1234567e800  # from TSC 2 on
      insn ip=0x100f
      disabled

  - id: time/tsc-after-fup
    about: A TSC that follows the FUP in its PSB+ holds from that FUP on.
    rules: [TIME-15, PSB-3]
    level: required
    needs: [flow, time, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      time tsc=0x12345678900  # TSC 1
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tsc-slightly-behind
    about: >-
      A TSC a little before the last MTC's time may set the clock back or leave it, but is no wrap.
    rules: [TIME-13, DIS-28]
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
      59 48                      # mtc 48
      19 2d 8d 67 45 23 01 00    # tsc 12345678d2d
      02 73 40 12 00 00 00       # tma ctc 1240, fc 0
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678d2d max=0x12345678d41  # TSC 2 to MTC 0x48 (the TSC - 11 + 11 crystal ticks of 100)
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tsc-wraps
    about: The 56 bits of the TSC wrap; a decoder may or may not count on above them.
    rules: [TIME-13]
    level: unspecified
    needs: [flow, time, timing]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 ff ff ff ff ff ff    # tsc ffffffffffff00
      02 03 18 00                # cbr 24
      02 23                      # psbend
      19 00 01 00 00 00 00 00    # tsc 100
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x100  # from TSC 2 on
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/guest-tsc-backwards
    about: >-
      A guest's TSC offset makes the time jump backwards, which a decoder cannot tell from a wrap.
    rules: [TIME-2, TIME-12]
    level: unspecified
    needs: [flow, time, timing, vmx]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          0f 01 c3                   # 1000: vmresume
      - at: "0x2000"
        bytes: |
          ff e0                      # 2000: jmp rax
          ff e0                      # 2002: jmp rax
          0f 05                      # 2004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 50 00 00 00 00 00    # tsc 5000
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 02 20                   # tip 2002, low 16 bits
      2d 04 20                   # tip 2004, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      time min=0x5000 max=0x12345678900  # TSC 2 to TSC 1
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x5000  # TSC 2
      insn ip=0x2002
      insn ip=0x2004
      disabled
