# A CBR gives the speed of the core only roughly. Here the core is steadily 2% faster, and branches
# come just before an MTC. An estimate that is neither calibrated against the MTCs nor held below
# the next one passes that MTC.
format: 1
topic: time
vectors:
  - id: time/drift-nominal
    about: The core runs at about the nominal ratio.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      77 5e                        # cyc 1518
      59 49                        # mtc 49
      07 99 02                     # cyc 6528
      59 4a                        # mtc 4a
      07 99 02                     # cyc 6528
      59 4b                        # mtc 4b
      07 99 02                     # cyc 6528
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 97 02                     # cyc 6496
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      07 02                        # cyc 32
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567f2d1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x1234567f2d1
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401010
      time min=0x1234567d9d1
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-turbo
    about: The core runs at about one and a half times the nominal ratio.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 24 00                  # cbr 36
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      37 8e                        # cyc 2278
      59 49                        # mtc 49
      07 65 04                     # cyc 9792
      59 4a                        # mtc 4a
      07 65 04                     # cyc 9792
      59 4b                        # mtc 4b
      07 65 04                     # cyc 9792
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      7f 61 04                     # cyc 9743
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      8f 02                        # cyc 49
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 65 04                     # cyc 9792
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=36
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567f2d1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x1234567f2d1
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401010
      time min=0x1234567d9d1
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-slow
    about: The core runs at about a third of the nominal ratio.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 08 00                  # cbr 8
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      d7 1e                        # cyc 506
      59 49                        # mtc 49
      07 88                        # cyc 2176
      59 4a                        # mtc 4a
      07 88                        # cyc 2176
      59 4b                        # mtc 4b
      07 88                        # cyc 2176
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      af 86                        # cyc 2165
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      5b                           # cyc 11
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 88                        # cyc 2176
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=8
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567f2d1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x1234567f2d1
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401010
      time min=0x1234567d9d1
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-short-period
    about: The MTC period is 8 crystal ticks.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      f7 2a                        # cyc 702
      59 47                        # mtc 47
      87 32                        # cyc 816
      59 48                        # mtc 48
      87 32                        # cyc 816
      59 49                        # mtc 49
      87 32                        # cyc 816
      59 4a                        # mtc 4a
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      67 32                        # cyc 812
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      23                           # cyc 4
      59 4b                        # mtc 4b
      01                           # tip.pgd, no address
      87 32                        # cyc 816
      59 4c                        # mtc 4c
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345679831
      insn ip=0x401000
      time min=0x12345679511 max=0x12345679831
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x12345679511 max=0x12345679b51
      insn ip=0x401010
      time min=0x12345679511
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-long-period
    about: The MTC period is longer than a TMA can place.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 10, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      77 87 16                     # cyc 47214
      59 05                        # mtc 5
      07 81 32                     # cyc 104448
      59 06                        # mtc 6
      07 81 32                     # cyc 104448
      59 07                        # mtc 7
      07 81 32                     # cyc 104448
      59 08                        # mtc 8
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      b7 5f 32                     # cyc 103926
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      57 20                        # cyc 522
      59 09                        # mtc 9
      01                           # tip.pgd, no address
      07 81 32                     # cyc 104448
      59 0a                        # mtc a
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x123456e7dd1
      insn ip=0x401000
      time min=0x123456cedd1 max=0x123456e7dd1
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x123456cedd1 max=0x12345700dd1
      insn ip=0x401010
      time min=0x123456cedd1
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-fractional-ratio
    about: A crystal tick is no whole number of TSC ticks.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 3, cpuid-0x15.ebx: 250}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      7f 4e                        # cyc 1263
      59 49                        # mtc 49
      07 55 02                     # cyc 5440
      59 4a                        # mtc 4a
      07 55 02                     # cyc 5440
      59 4b                        # mtc 4b
      07 55 02                     # cyc 5440
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      2f 53 02                     # cyc 5413
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      db                           # cyc 27
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 55 02                     # cyc 5440
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x123456788fa max=0x1234567e132
      insn ip=0x401000
      time min=0x1234567cc51 max=0x1234567e132
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x1234567cc51 max=0x1234567f607
      insn ip=0x401010
      time min=0x1234567cc51
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-payload-wraps
    about: The MTC that ends the period has payload 0.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 c5 3e 00 0b 00         # tma ctc 3ec5, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      b7 77 02                     # cyc 6006
      59 fc                        # mtc fc
      07 99 02                     # cyc 6528
      59 fd                        # mtc fd
      07 99 02                     # cyc 6528
      59 fe                        # mtc fe
      07 99 02                     # cyc 6528
      59 ff                        # mtc ff
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 97 02                     # cyc 6496
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      07 02                        # cyc 32
      59 00                        # mtc 0
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 01                        # mtc 1
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345680401
      insn ip=0x401000
      time min=0x1234567eb01 max=0x12345680401
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x1234567eb01 max=0x12345681d01
      insn ip=0x401010
      time min=0x1234567eb01
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-payload-wrapped
    about: The MTC that starts the period has payload 0.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 05 3f 00 0b 00         # tma ctc 3f05, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      b7 77 02                     # cyc 6006
      59 fd                        # mtc fd
      07 99 02                     # cyc 6528
      59 fe                        # mtc fe
      07 99 02                     # cyc 6528
      59 ff                        # mtc ff
      07 99 02                     # cyc 6528
      59 00                        # mtc 0
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 97 02                     # cyc 6496
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      07 02                        # cyc 32
      59 01                        # mtc 1
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 02                        # mtc 2
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345680401
      insn ip=0x401000
      time min=0x1234567eb01 max=0x12345680401
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x1234567eb01 max=0x12345681d01
      insn ip=0x401010
      time min=0x1234567eb01
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-dropped-mtc
    about: An MTC is dropped, so the stretch is two periods long.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          90                           # 401009: nop
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          74 01                        # 40100d: jz 401010
          f4                           # 40100f: hlt
          ff e0                        # 401010: jmp rax
          f4                           # 401012: hlt
          90                           # 401013: nop
          0f 05                        # 401014: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      77 5e                        # cyc 1518
      59 49                        # mtc 49
      07 99 02                     # cyc 6528
      59 4a                        # mtc 4a
      07 99 02                     # cyc 6528
      59 4b                        # mtc 4b
      07 99 02                     # cyc 6528
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      07 2f 06                     # cyc 13024
      2d 09 10                     # tip 401009
      2d 0d 10                     # tip 40100d
      06                           # tnt T
      2d 13 10                     # tip 401013
      07 02                        # cyc 32
      59 4e                        # mtc 4e
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 4f                        # mtc 4f
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345680bd1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100a
      insn ip=0x40100d
      time min=0x1234567d9d1 max=0x123456824d1
      insn ip=0x401010
      time min=0x1234567d9d1
      insn ip=0x401013
      insn ip=0x401014
      disabled

  - id: time/drift-interrupt
    about: An interrupt and an MNT come in the period.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          90                           # 401006: nop
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          f4                           # 40100a: hlt
          90                           # 40100b: nop
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          f4                           # 401014: hlt
          90                           # 401015: nop
          0f 05                        # 401016: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      77 5e                        # cyc 1518
      59 49                        # mtc 49
      07 99 02                     # cyc 6528
      59 4a                        # mtc 4a
      07 99 02                     # cyc 6528
      59 4b                        # mtc 4b
      07 99 02                     # cyc 6528
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      07 97 02                     # cyc 6496
      2d 0b 10                     # tip 40100b
      2d 0f 10                     # tip 40100f
      06                           # tnt T
      2d 15 10                     # tip 401015
      07 02                        # cyc 32
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567f2d1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x1234567f2d1
      insn ip=0x401003
      insn ip=0x401006
      async ip=0x401007 to=0x401008
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x401008
      insn ip=0x40100b
      insn ip=0x40100c
      insn ip=0x40100f
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401012
      time min=0x1234567d9d1
      insn ip=0x401015
      insn ip=0x401016
      disabled

  - id: time/drift-transaction
    about: A transaction runs in the period.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, tsx, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          c7 f8 00 00 00 00            # 401006: xbegin
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          90                           # 401012: nop
          ff e0                        # 401013: jmp rax
          f4                           # 401015: hlt
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          ff e0                        # 401019: jmp rax
          f4                           # 40101b: hlt
          90                           # 40101c: nop
          0f 05                        # 40101d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      77 5e                        # cyc 1518
      59 49                        # mtc 49
      07 99 02                     # cyc 6528
      59 4a                        # mtc 4a
      07 99 02                     # cyc 6528
      59 4b                        # mtc 4b
      07 99 02                     # cyc 6528
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      99 21                        # mode.tsx in a transaction
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside any transaction
      3d 0c 10                     # fup 40100c
      07 97 02                     # cyc 6496
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      06                           # tnt T
      2d 1c 10                     # tip 40101c
      07 02                        # cyc 32
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      mode.tsx intx=0
      time min=0x12345678900 max=0x1234567f2d1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x1234567f2d1
      insn ip=0x401003
      mode.tsx intx=1 abort=0
      insn ip=0x401006
      mode.tsx intx=0 abort=0
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401016
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401019
      time min=0x1234567d9d1
      insn ip=0x40101c
      insn ip=0x40101d
      disabled

  - id: time/drift-ptw
    about: A PTW comes in the period.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, ptwrite, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          f3 0f ae e0                  # 401006: ptwrite eax
          ff e0                        # 40100a: jmp rax
          f4                           # 40100c: hlt
          90                           # 40100d: nop
          ff e0                        # 40100e: jmp rax
          f4                           # 401010: hlt
          74 01                        # 401011: jz 401014
          f4                           # 401013: hlt
          ff e0                        # 401014: jmp rax
          f4                           # 401016: hlt
          90                           # 401017: nop
          0f 05                        # 401018: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      77 5e                        # cyc 1518
      59 49                        # mtc 49
      07 99 02                     # cyc 6528
      59 4a                        # mtc 4a
      07 99 02                     # cyc 6528
      59 4b                        # mtc 4b
      07 99 02                     # cyc 6528
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      02 92 01 c3 b2 a1            # ptw a1b2c301, FUP follows
      3d 06 10                     # fup 401006
      07 97 02                     # cyc 6496
      2d 0d 10                     # tip 40100d
      2d 11 10                     # tip 401011
      06                           # tnt T
      2d 17 10                     # tip 401017
      07 02                        # cyc 32
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567f2d1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x1234567f2d1
      insn ip=0x401003
      insn ip=0x401006
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c301 ip=0x401006
      insn ip=0x40100a
      insn ip=0x40100d
      insn ip=0x40100e
      insn ip=0x401011
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401014
      time min=0x1234567d9d1
      insn ip=0x401017
      insn ip=0x401018
      disabled

  - id: time/drift-many-cycs
    about: The cycles of the period come in several CYCs.
    rules: [TIME-18, TIME-14, TIME-10]
    level: recommended
    needs: [flow, time, timing, calibration]
    origin: rule
    config: {mtc-freq: 6, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          ff e0                        # 40100c: jmp rax
          f4                           # 40100e: hlt
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          90                           # 401012: nop
          ff e0                        # 401013: jmp rax
          f4                           # 401015: hlt
          74 01                        # 401016: jz 401019
          f4                           # 401018: hlt
          ff e0                        # 401019: jmp rax
          f4                           # 40101b: hlt
          90                           # 40101c: nop
          0f 05                        # 40101d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      77 5e                        # cyc 1518
      59 49                        # mtc 49
      07 99 02                     # cyc 6528
      59 4a                        # mtc 4a
      07 99 02                     # cyc 6528
      59 4b                        # mtc 4b
      07 99 02                     # cyc 6528
      59 4c                        # mtc 4c
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      e7 3e                        # cyc 1020
      2d 09 10                     # tip 401009
      e7 3e                        # cyc 1020
      2d 0c 10                     # tip 40100c
      e7 3e                        # cyc 1020
      2d 0f 10                     # tip 40100f
      67 d6                        # cyc 3436
      2d 12 10                     # tip 401012
      2d 16 10                     # tip 401016
      06                           # tnt T
      2d 1c 10                     # tip 40101c
      07 02                        # cyc 32
      59 4d                        # mtc 4d
      01                           # tip.pgd, no address
      07 99 02                     # cyc 6528
      59 4e                        # mtc 4e
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x1234567f2d1
      insn ip=0x401000
      time min=0x1234567d9d1 max=0x1234567f2d1
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401016
      time min=0x1234567d9d1 max=0x12345680bd1
      insn ip=0x401019
      time min=0x1234567d9d1
      insn ip=0x40101c
      insn ip=0x40101d
      disabled
