# The clock must move on between the bits of one TNT, and not only when they are used up. The
# development version of Intel's decoder moves it later, so these are only recommended.
format: 1
topic: time
vectors:
  - id: time/mtc-before-taken
    about: >-
      One TNT after an MTC holds several taken branches. What runs after the first of them is not
      older than that packet.
    rules: [TIME-3, TIME-7]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          90                           # 401012: nop
          ff e0                        # 401013: jmp rax
          f4                           # 401015: hlt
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
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      59 47                        # mtc 47
      3e                           # tnt TTTT
      2d 16 10                     # tip 401016
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      time tsc=0x12345678bb1
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: time/mtc-before-not-taken
    about: >-
      One TNT after an MTC holds several branches that are not taken. What runs after the first of
      them is not older than that packet.
    rules: [TIME-3, TIME-7]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          74 7f                        # 401006: jz 401087
          74 7f                        # 401008: jz 401089
          74 7f                        # 40100a: jz 40108b
          74 7f                        # 40100c: jz 40108d
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      59 47                        # mtc 47
      20                           # tnt NNNN
      2d 12 10                     # tip 401012
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      time tsc=0x12345678bb1
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401012
      disabled

  - id: time/mtc-before-returns
    about: >-
      One TNT after an MTC holds several compressed returns. What runs after the first of them is
      not older than that packet.
    rules: [TIME-3, TIME-7]
    level: recommended
    needs: [flow, time, timing, ret-compression]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          e8 02 00 00 00               # 401006: call 40100d
          eb 01                        # 40100b: jmp 40100e
          c3                           # 40100d: ret
          e8 02 00 00 00               # 40100e: call 401015
          eb 01                        # 401013: jmp 401016
          c3                           # 401015: ret
          e8 02 00 00 00               # 401016: call 40101d
          eb 01                        # 40101b: jmp 40101e
          c3                           # 40101d: ret
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          90                           # 401021: nop
          ff e0                        # 401022: jmp rax
          f4                           # 401024: hlt
          0f 05                        # 401025: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      59 47                        # mtc 47
      3e                           # tnt TTTT
      2d 25 10                     # tip 401025
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x12345678bb1
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x40100d
      time tsc=0x12345678bb1
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401015
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x40101b
      insn ip=0x40101e
      insn ip=0x401021
      insn ip=0x401022
      insn ip=0x401025
      disabled

  - id: time/tsc-before-taken
    about: >-
      One TNT after a TSC holds several taken branches. What runs after the first of them is not
      older than that packet.
    rules: [TIME-3, TIME-15]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          74 01                        # 401006: jz 401009
          f4                           # 401008: hlt
          74 01                        # 401009: jz 40100c
          f4                           # 40100b: hlt
          74 01                        # 40100c: jz 40100f
          f4                           # 40100e: hlt
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          90                           # 401012: nop
          ff e0                        # 401013: jmp rax
          f4                           # 401015: hlt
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
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      3e                           # tnt TTTT
      2d 16 10                     # tip 401016
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      time tsc=0x123456789de
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401012
      insn ip=0x401013
      insn ip=0x401016
      disabled

  - id: time/tsc-before-not-taken
    about: >-
      One TNT after a TSC holds several branches that are not taken. What runs after the first of
      them is not older than that packet.
    rules: [TIME-3, TIME-15]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          74 7f                        # 401006: jz 401087
          74 7f                        # 401008: jz 401089
          74 7f                        # 40100a: jz 40108b
          74 7f                        # 40100c: jz 40108d
          90                           # 40100e: nop
          ff e0                        # 40100f: jmp rax
          f4                           # 401011: hlt
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      20                           # tnt NNNN
      2d 12 10                     # tip 401012
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      time tsc=0x123456789de
      insn ip=0x401008
      insn ip=0x40100a
      insn ip=0x40100c
      insn ip=0x40100e
      insn ip=0x40100f
      insn ip=0x401012
      disabled

  - id: time/tsc-before-returns
    about: >-
      One TNT after a TSC holds several compressed returns. What runs after the first of them is
      not older than that packet.
    rules: [TIME-3, TIME-15]
    level: recommended
    needs: [flow, time, timing, ret-compression]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          e8 02 00 00 00               # 401006: call 40100d
          eb 01                        # 40100b: jmp 40100e
          c3                           # 40100d: ret
          e8 02 00 00 00               # 40100e: call 401015
          eb 01                        # 401013: jmp 401016
          c3                           # 401015: ret
          e8 02 00 00 00               # 401016: call 40101d
          eb 01                        # 40101b: jmp 40101e
          c3                           # 40101d: ret
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          90                           # 401021: nop
          ff e0                        # 401022: jmp rax
          f4                           # 401024: hlt
          0f 05                        # 401025: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00      # tsc 12345678900
      02 73 31 12 00 0b 00         # tma ctc 1231, fc b
      02 03 18 00                  # cbr 24
      02 43 00 05 00 00 00 00      # pip 5000
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 03 10                     # tip 401003
      2d 06 10                     # tip 401006
      19 de 89 67 45 23 01 00      # tsc 123456789de
      02 73 33 12 00 21 00         # tma ctc 1233, fc 21
      3e                           # tnt TTTT
      2d 25 10                     # tip 401025
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=24
      mode.exec bits=64
      pip cr3=0x5000 nr=0
      time min=0x12345678900 max=0x123456789de
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x40100d
      time tsc=0x123456789de
      insn ip=0x40100b
      insn ip=0x40100e
      insn ip=0x401015
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x40101d
      insn ip=0x40101b
      insn ip=0x40101e
      insn ip=0x401021
      insn ip=0x401022
      insn ip=0x401025
      disabled
