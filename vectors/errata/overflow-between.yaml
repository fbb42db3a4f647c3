# SKD010, APL11 and APL12 make a decoder look ahead from an OVF. The packets that it passes on the
# way still count, and a clean trace on those processors must not be taken for the erratum.
format: 1
topic: errata
vectors:
  - id: quirks/skd010-time-before-tip
    about: Timing packets between an OVF and the TIP at which the flow goes on move the clock.
    rules: [ERR-SKD010, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      59 25                        # mtc 25
      6d 06 10 40 00 00 00         # tip 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      6d 0c 10 40 00 00 00         # tip 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      6d 12 10 40 00 00 00         # tip 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      6d 18 10 40 00 00 00         # tip 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      6d 1e 10 40 00 00 00         # tip 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/skd010-time-before-pgd
    about: Timing packets between an OVF and a TIP.PGD move the clock.
    rules: [ERR-SKD010, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      59 25                        # mtc 25
      01                           # tip.pgd, no address
      71 06 10 40 00 00 00         # tip.pge 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      01                           # tip.pgd, no address
      71 0c 10 40 00 00 00         # tip.pge 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      01                           # tip.pgd, no address
      71 12 10 40 00 00 00         # tip.pge 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      01                           # tip.pgd, no address
      71 18 10 40 00 00 00         # tip.pge 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      01                           # tip.pgd, no address
      71 1e 10 40 00 00 00         # tip.pge 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      disabled optional=1
      enabled ip=0x401006
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      disabled optional=1
      enabled ip=0x40100c
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      disabled optional=1
      enabled ip=0x401012
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      disabled optional=1
      enabled ip=0x401018
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      disabled optional=1
      enabled ip=0x40101e
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/skd010-time-before-transaction
    about: >-
      Timing packets between an OVF and the MODE.TSX at whose FUP the flow goes on move the clock.
    rules: [ERR-SKD010, FUP-4, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, tsx, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      59 25                        # mtc 25
      99 20                        # mode.tsx outside
      7d 06 10 40 00 00 00         # fup 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      99 20                        # mode.tsx outside
      7d 0c 10 40 00 00 00         # fup 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      99 20                        # mode.tsx outside
      7d 12 10 40 00 00 00         # fup 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      99 20                        # mode.tsx outside
      7d 18 10 40 00 00 00         # fup 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      99 20                        # mode.tsx outside
      7d 1e 10 40 00 00 00         # fup 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      mode.tsx intx=0
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      mode.tsx intx=0
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      mode.tsx intx=0
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      mode.tsx intx=0
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      mode.tsx intx=0
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/skd010-clean-time-before-pge
    about: Timing packets between an OVF and the TIP.PGE that rightly follows it move the clock.
    rules: [OVF-3, ERR-SKD010, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, overflow]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      59 25                        # mtc 25
      71 06 10 40 00 00 00         # tip.pge 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      71 0c 10 40 00 00 00         # tip.pge 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      71 12 10 40 00 00 00         # tip.pge 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      71 18 10 40 00 00 00         # tip.pge 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      71 1e 10 40 00 00 00         # tip.pge 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      enabled ip=0x401006
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      enabled ip=0x40100c
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      enabled ip=0x401012
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      enabled ip=0x401018
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      enabled ip=0x40101e
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/apl11-time-before-pgd
    about: Timing packets between an OVF and its stray TIP.PGD move the clock.
    rules: [ERR-APL11, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, overflow, apl11]
    origin: rule
    config:
      cpu: "6/122"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      59 25                        # mtc 25
      01                           # tip.pgd, no address
      71 06 10 40 00 00 00         # tip.pge 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      01                           # tip.pgd, no address
      71 0c 10 40 00 00 00         # tip.pge 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      01                           # tip.pgd, no address
      71 12 10 40 00 00 00         # tip.pge 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      01                           # tip.pgd, no address
      71 18 10 40 00 00 00         # tip.pge 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      01                           # tip.pgd, no address
      71 1e 10 40 00 00 00         # tip.pge 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      disabled optional=1
      enabled ip=0x401006
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      disabled optional=1
      enabled ip=0x40100c
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      disabled optional=1
      enabled ip=0x401012
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      disabled optional=1
      enabled ip=0x401018
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      disabled optional=1
      enabled ip=0x40101e
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/apl12-time-before-fup
    about: Timing packets between an OVF and its stray FUP move the clock.
    rules: [ERR-APL12, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, overflow, apl12]
    origin: rule
    config:
      cpu: "6/92"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      59 25                        # mtc 25
      7d 24 10 40 00 00 00         # fup 401024
      71 06 10 40 00 00 00         # tip.pge 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      7d 24 10 40 00 00 00         # fup 401024
      71 0c 10 40 00 00 00         # tip.pge 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      7d 24 10 40 00 00 00         # fup 401024
      71 12 10 40 00 00 00         # tip.pge 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      7d 24 10 40 00 00 00         # fup 401024
      71 18 10 40 00 00 00         # tip.pge 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      7d 24 10 40 00 00 00         # fup 401024
      71 1e 10 40 00 00 00         # tip.pge 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      enabled ip=0x401006
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      enabled ip=0x40100c
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      enabled ip=0x401012
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      enabled ip=0x401018
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      enabled ip=0x40101e
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/apl12-time-after-fup
    about: Timing packets between the stray FUP of an OVF and the TIP.PGE move the clock.
    rules: [ERR-APL12, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, overflow, apl12]
    origin: rule
    config:
      cpu: "6/92"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      7d 24 10 40 00 00 00         # fup 401024
      59 25                        # mtc 25
      71 06 10 40 00 00 00         # tip.pge 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      7d 24 10 40 00 00 00         # fup 401024
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      71 0c 10 40 00 00 00         # tip.pge 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      7d 24 10 40 00 00 00         # fup 401024
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      71 12 10 40 00 00 00         # tip.pge 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      7d 24 10 40 00 00 00         # fup 401024
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      71 18 10 40 00 00 00         # tip.pge 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      7d 24 10 40 00 00 00         # fup 401024
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      71 1e 10 40 00 00 00         # tip.pge 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      enabled ip=0x401006
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      enabled ip=0x40100c
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      enabled ip=0x401012
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      enabled ip=0x401018
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      enabled ip=0x40101e
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/apl12-clean-time-before-fup
    about: Timing packets between an OVF and its true FUP move the clock.
    rules: [OVF-2, ERR-APL12, TIME-7, TIME-11]
    level: recommended
    needs: [flow, time, timing, overflow]
    origin: rule
    config:
      cpu: "6/92"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          ff e0                        # 401002: jmp rax
          ff e0                        # 401004: jmp rax
          ff e0                        # 401006: jmp rax
          ff e0                        # 401008: jmp rax
          ff e0                        # 40100a: jmp rax
          ff e0                        # 40100c: jmp rax
          ff e0                        # 40100e: jmp rax
          ff e0                        # 401010: jmp rax
          ff e0                        # 401012: jmp rax
          ff e0                        # 401014: jmp rax
          ff e0                        # 401016: jmp rax
          ff e0                        # 401018: jmp rax
          ff e0                        # 40101a: jmp rax
          ff e0                        # 40101c: jmp rax
          ff e0                        # 40101e: jmp rax
          ff e0                        # 401020: jmp rax
          ff e0                        # 401022: jmp rax
          0f 05                        # 401024: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      02 f3                        # ovf
      59 25                        # mtc 25
      7d 06 10 40 00 00 00         # fup 401006
      2d 08 10                     # tip 401008
      2d 0a 10                     # tip 40100a
      02 f3                        # ovf
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      7d 0c 10 40 00 00 00         # fup 40100c
      2d 0e 10                     # tip 40100e
      2d 10 10                     # tip 401010
      02 f3                        # ovf
      19 ed 80 00 00 20 00 00      # tsc 20000080ed
      02 73 4a 01 00 05 00         # tma 14a, fast counter 5
      59 2a                        # mtc 2a
      7d 12 10 40 00 00 00         # fup 401012
      2d 14 10                     # tip 401014
      2d 16 10                     # tip 401016
      02 f3                        # ovf
      59 2b                        # mtc 2b
      02 03 21 00                  # cbr 33
      59 2c                        # mtc 2c
      00                           # pad
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      19 29 90 00 00 20 00 00      # tsc 2000009029
      02 73 71 01 00 05 00         # tma 171, fast counter 5
      7d 18 10 40 00 00 00         # fup 401018
      2d 1a 10                     # tip 40101a
      2d 1c 10                     # tip 40101c
      02 f3                        # ovf
      59 2f                        # mtc 2f
      59 30                        # mtc 30
      7d 1e 10 40 00 00 00         # fup 40101e
      2d 20 10                     # tip 401020
      2d 24 10                     # tip 401024
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      maybe ip=0x401004
      ovf
      insn ip=0x401006
      time min=0x20000073a0 max=0x2000009600  # MTC 0x25 (the TSC - 5 + 7 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401008
      time
      maybe ip=0x40100a
      ovf
      insn ip=0x40100c
      time min=0x2000007a49 max=0x2000009600  # TSC 2 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40100e
      time
      maybe ip=0x401010
      ovf
      insn ip=0x401012
      time min=0x2000008340 max=0x2000009600  # MTC 0x2a (the TSC - 5 + 6 crystal ticks of 100) to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401014
      time
      maybe ip=0x401016
      ovf
      cbr ratio=33 optional=1
      mnt payload=0x1d0d01f3230699a1 optional=1
      insn ip=0x401018
      time min=0x2000009029 max=0x2000009600  # TSC 4 to MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x40101a
      time
      maybe ip=0x40101c
      ovf
      insn ip=0x40101e
      time tsc=0x2000009600  # MTC 0x30 (the TSC - 5 + 15 crystal ticks of 100)
      insn ip=0x401020
      insn ip=0x401024
      disabled

  - id: quirks/skd010-state-before-tip
    about: >-
      Timing, MNT, PIP and VMCS packets lie between an OVF and the TIP at which the flow goes on.
    rules: [ERR-SKD010]
    level: required
    needs: [flow, timing, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          ff e0                        # 40101c: jmp rax
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          ff e0                        # 401021: jmp rax
          74 01                        # 401023: jz 401026
          f4                           # 401025: hlt
          ff e0                        # 401026: jmp rax
          74 01                        # 401028: jz 40102b
          f4                           # 40102a: hlt
          0f 05                        # 40102b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      00 * 3                       # pad
      6d 05 10 40 00 00 00         # tip 401005
      06                           # tnt T
      02 f3                        # ovf
      6b                           # cyc 13
      6d 0a 10 40 00 00 00         # tip 40100a
      06                           # tnt T
      02 f3                        # ovf
      37 0c                        # cyc 198
      02 03 21 00                  # cbr 33
      6d 0f 10 40 00 00 00         # tip 40100f
      06                           # tnt T
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      6d 14 10 40 00 00 00         # tip 401014
      06                           # tnt T
      02 f3                        # ovf
      59 25                        # mtc 25
      6b                           # cyc 13
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      6b                           # cyc 13
      6d 19 10 40 00 00 00         # tip 401019
      06                           # tnt T
      02 f3                        # ovf
      02 43 00 06 00 00 00 00      # pip 6000
      6d 1e 10 40 00 00 00         # tip 40101e
      06                           # tnt T
      02 f3                        # ovf
      02 c8 07 00 00 00 00         # vmcs 7000
      6d 23 10 40 00 00 00         # tip 401023
      06                           # tnt T
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      6d 28 10 40 00 00 00         # tip 401028
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      cbr ratio=33 optional=1
      insn ip=0x40100f
      maybe ip=0x401012
      ovf
      mnt payload=0x1d0d01f3230699a1 optional=1
      insn ip=0x401014
      maybe ip=0x401017
      ovf
      insn ip=0x401019
      maybe ip=0x40101c
      ovf
      pip cr3=0x6000 nr=0 optional=1
      insn ip=0x40101e
      maybe ip=0x401021
      ovf
      vmcs pointer=0x7000 optional=1
      insn ip=0x401023
      maybe ip=0x401026
      ovf
      mode.exec bits=64 optional=1
      insn ip=0x401028
      insn ip=0x40102b
      disabled

  - id: quirks/skd010-events-before-tip
    about: >-
      Power and PTW packets that own no FUP lie between an OVF and the TIP at which the flow goes
      on.
    rules: [ERR-SKD010, CFG-6]
    level: recommended
    needs: [flow, overflow, ptwrite, power, skd010]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      6d 05 10 40 00 00 00         # tip 401005
      06                           # tnt T
      02 f3                        # ovf
      02 22 00 21                  # pwre state 2, sub-state 1
      02 62                        # exstop
      02 03 15 00                  # cbr 21
      02 a2 23 04 00 00 00         # pwrx last 2, deepest 3, woken by a store
      6d 0a 10 40 00 00 00         # tip 40100a
      06                           # tnt T
      02 f3                        # ovf
      02 12 d4 c3 b2 a1            # ptw a1b2c3d4
      6d 0f 10 40 00 00 00         # tip 40100f
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      pwrx last=2 deepest=3 wake=1 optional=1
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      pwre hw=0 cstate=2 substate=1 optional=1
      exstop ipbit=0 optional=1
      cbr ratio=21 optional=1
      pwrx last=2 deepest=3 wake=4 optional=1
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      ptw ipbit=0 payloadbytes=0 payload=0xa1b2c3d4 optional=1
      insn ip=0x40100f
      insn ip=0x401012
      disabled

  - id: quirks/skd010-state-before-psb
    about: Other packets lie between an OVF and a PSB+, whose FUP is the first address known.
    rules: [ERR-SKD010, PSB-5]
    level: required
    needs: [flow, timing, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          0f 05                        # 401012: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      00                           # pad
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 05 10 40 00 00 00         # fup 401005
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      59 25                        # mtc 25
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 09 74 00 00 20 00 00      # tsc 2000007409
      02 73 29 01 00 05 00         # tma 129, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 0a 10 40 00 00 00         # fup 40100a
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 6d 74 00 00 20 00 00      # tsc 200000746d
      02 73 2a 01 00 05 00         # tma 12a, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 0f 10 40 00 00 00         # fup 40100f
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      cbr ratio=30
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      cbr ratio=30
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      mnt payload=0x1d0d01f3230699a1 optional=1
      cbr ratio=30
      insn ip=0x40100f
      insn ip=0x401012
      disabled

  - id: quirks/skd010-tip-is-last-ip
    about: The TIP after the one at which the flow goes on is compressed against it.
    rules: [ERR-SKD010, IP-2]
    level: required
    needs: [flow, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
      - at: "0x7f0012345000"
        bytes: |
          ff e0                        # 7f0012345000: jmp rax
          0f 05                        # 7f0012345002: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      6d 00 50 34 12 00 7f         # tip 7f0012345000
      2d 02 50                     # tip 7f0012345002
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x7f0012345000
      insn ip=0x7f0012345002
      disabled

  - id: quirks/skd010-then-transaction
    about: Once the flow has gone on at a TIP, tracing is enabled, so a MODE.TSX owns a FUP.
    rules: [ERR-SKD010, FUP-4]
    level: required
    needs: [flow, tsx, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          c7 f8 03 00 00 00            # 401006: xbegin 40100f
          0f 01 d5                     # 40100c: xend
          0f 05                        # 40100f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      6d 05 10 40 00 00 00         # tip 401005
      99 21                        # mode.tsx inside
      3d 06 10                     # fup 401006
      99 20                        # mode.tsx outside
      3d 0c 10                     # fup 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      mode.tsx intx=1
      insn ip=0x401006
      mode.tsx intx=0
      insn ip=0x40100c
      insn ip=0x40100f
      disabled

  - id: quirks/skd010-abort
    about: The FUP after the OVF is missing, and the first packets after it are those of an abort.
    rules: [ERR-SKD010, FUP-5, CFG-6]
    level: recommended
    needs: [flow, tsx, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      99 22                        # mode.tsx aborted
      7d 05 10 40 00 00 00         # fup 401005
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      mode.tsx intx=0 optional=1
      async ip=0x401005 to=0x401006 abort=1 optional=1
      insn ip=0x401006
      disabled

  - id: quirks/skd010-pip-then-interrupt
    about: >-
      The FUP after the OVF is missing. A PIP comes first, and then the FUP and TIP of an interrupt.
    rules: [ERR-SKD010, FUP-3, CFG-6]
    level: recommended
    needs: [flow, overflow, skd010]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 43 00 06 00 00 00 00      # pip 6000
      7d 05 10 40 00 00 00         # fup 401005
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      pip cr3=0x6000 nr=0 optional=1
      async ip=0x401005 to=0x401006 optional=1
      insn ip=0x401006
      disabled

  - id: quirks/skd010-clean-while-disabled
    about: >-
      An overflow ends outside the filter range, and each packet that can come then lies before the
      TIP.PGE.
    rules: [OVF-3, EN-3, ERR-SKD010, CFG-6]
    level: recommended
    needs: [flow, tsx, overflow, trace-stop, power]
    origin: rule
    config:
      cpu: "6/94"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          ff e0                        # 40101c: jmp rax
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          ff e0                        # 401021: jmp rax
          74 01                        # 401023: jz 401026
          f4                           # 401025: hlt
          ff e0                        # 401026: jmp rax
          74 01                        # 401028: jz 40102b
          f4                           # 40102a: hlt
          ff e0                        # 40102b: jmp rax
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          ff e0                        # 401030: jmp rax
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          ff e0                        # 401035: jmp rax
          74 01                        # 401037: jz 40103a
          f4                           # 401039: hlt
          ff e0                        # 40103a: jmp rax
          74 01                        # 40103c: jz 40103f
          f4                           # 40103e: hlt
          0f 05                        # 40103f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 43 00 06 00 00 00 00      # pip 6000
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      02 f3                        # ovf
      02 c8 07 00 00 00 00         # vmcs 7000
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      02 f3                        # ovf
      99 21                        # mode.tsx inside
      99 20                        # mode.tsx outside
      71 0f 10 40 00 00 00         # tip.pge 40100f
      06                           # tnt T
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 14 10 40 00 00 00         # tip.pge 401014
      06                           # tnt T
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      71 19 10 40 00 00 00         # tip.pge 401019
      06                           # tnt T
      02 f3                        # ovf
      02 f3                        # ovf
      71 1e 10 40 00 00 00         # tip.pge 40101e
      06                           # tnt T
      02 f3                        # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 23 10 40 00 00 00         # tip.pge 401023
      06                           # tnt T
      02 f3                        # ovf
      02 62                        # exstop
      71 28 10 40 00 00 00         # tip.pge 401028
      06                           # tnt T
      02 f3                        # ovf
      02 e2                        # exstop, FUP follows
      7d 00 30 40 00 00 00         # fup 403000
      71 2d 10 40 00 00 00         # tip.pge 40102d
      06                           # tnt T
      02 f3                        # ovf
      02 22 00 21                  # pwre state 2, sub-state 1
      02 62                        # exstop
      02 03 15 00                  # cbr 21
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      02 f3                        # ovf
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      7d 00 30 40 00 00 00         # fup 403000
      02 03 15 00                  # cbr 21
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      71 37 10 40 00 00 00         # tip.pge 401037
      06                           # tnt T
      02 f3                        # ovf
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 3c 10 40 00 00 00         # tip.pge 40103c
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      pip cr3=0x6000 nr=0
      enabled ip=0x401005
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      vmcs pointer=0x7000
      enabled ip=0x40100a
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      mode.tsx intx=1
      mode.tsx intx=0
      enabled ip=0x40100f
      insn ip=0x40100f
      maybe ip=0x401012
      ovf
      mode.exec bits=64
      enabled ip=0x401014
      insn ip=0x401014
      maybe ip=0x401017
      ovf
      mnt payload=0x1d0d01f3230699a1
      enabled ip=0x401019
      insn ip=0x401019
      maybe ip=0x40101c
      ovf
      ovf
      enabled ip=0x40101e
      insn ip=0x40101e
      maybe ip=0x401021
      ovf
      mode.exec bits=64
      enabled ip=0x401023
      insn ip=0x401023
      maybe ip=0x401026
      ovf
      exstop ipbit=0
      enabled ip=0x401028
      insn ip=0x401028
      maybe ip=0x40102b
      ovf
      exstop ipbit=1 ip=0x403000
      enabled ip=0x40102d
      insn ip=0x40102d
      maybe ip=0x401030
      ovf
      pwre
      exstop ipbit=0
      cbr ratio=21
      pwrx last=2 deepest=3 wake=1
      enabled ip=0x401032
      insn ip=0x401032
      maybe ip=0x401035
      ovf
      mwait hints=0x21 ext=1 ip=0x403000
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x403000
      cbr ratio=21
      pwrx last=2 deepest=3 wake=1
      enabled ip=0x401037
      insn ip=0x401037
      maybe ip=0x40103a
      ovf
      stop
      mode.exec bits=64
      enabled ip=0x40103c
      insn ip=0x40103c
      insn ip=0x40103f
      disabled

  - id: quirks/apl11-clean-while-disabled
    about: >-
      An overflow ends outside the filter range, and each packet that can come then lies before the
      TIP.PGE.
    rules: [OVF-3, EN-3, ERR-APL11]
    level: recommended
    needs: [flow, tsx, overflow, trace-stop, power]
    origin: rule
    config:
      cpu: "6/122"
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          ff e0                        # 40101c: jmp rax
          74 01                        # 40101e: jz 401021
          f4                           # 401020: hlt
          ff e0                        # 401021: jmp rax
          74 01                        # 401023: jz 401026
          f4                           # 401025: hlt
          ff e0                        # 401026: jmp rax
          74 01                        # 401028: jz 40102b
          f4                           # 40102a: hlt
          ff e0                        # 40102b: jmp rax
          74 01                        # 40102d: jz 401030
          f4                           # 40102f: hlt
          ff e0                        # 401030: jmp rax
          74 01                        # 401032: jz 401035
          f4                           # 401034: hlt
          ff e0                        # 401035: jmp rax
          74 01                        # 401037: jz 40103a
          f4                           # 401039: hlt
          ff e0                        # 40103a: jmp rax
          74 01                        # 40103c: jz 40103f
          f4                           # 40103e: hlt
          0f 05                        # 40103f: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      02 43 00 06 00 00 00 00      # pip 6000
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      02 f3                        # ovf
      02 c8 07 00 00 00 00         # vmcs 7000
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      02 f3                        # ovf
      99 21                        # mode.tsx inside
      99 20                        # mode.tsx outside
      71 0f 10 40 00 00 00         # tip.pge 40100f
      06                           # tnt T
      02 f3                        # ovf
      99 01                        # mode.exec 64-bit
      71 14 10 40 00 00 00         # tip.pge 401014
      06                           # tnt T
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      71 19 10 40 00 00 00         # tip.pge 401019
      06                           # tnt T
      02 f3                        # ovf
      02 f3                        # ovf
      71 1e 10 40 00 00 00         # tip.pge 40101e
      06                           # tnt T
      02 f3                        # ovf
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 23 10 40 00 00 00         # tip.pge 401023
      06                           # tnt T
      02 f3                        # ovf
      02 62                        # exstop
      71 28 10 40 00 00 00         # tip.pge 401028
      06                           # tnt T
      02 f3                        # ovf
      02 e2                        # exstop, FUP follows
      7d 00 30 40 00 00 00         # fup 403000
      71 2d 10 40 00 00 00         # tip.pge 40102d
      06                           # tnt T
      02 f3                        # ovf
      02 22 00 21                  # pwre state 2, sub-state 1
      02 62                        # exstop
      02 03 15 00                  # cbr 21
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      71 32 10 40 00 00 00         # tip.pge 401032
      06                           # tnt T
      02 f3                        # ovf
      02 c2 21 00 00 00 01 00 00 00  # mwait hints 21, extensions 1
      02 22 00 21                  # pwre state 2, sub-state 1
      02 e2                        # exstop, FUP follows
      7d 00 30 40 00 00 00         # fup 403000
      02 03 15 00                  # cbr 21
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      71 37 10 40 00 00 00         # tip.pge 401037
      06                           # tnt T
      02 f3                        # ovf
      02 83                        # stop
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 3c 10 40 00 00 00         # tip.pge 40103c
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      pip cr3=0x6000 nr=0
      enabled ip=0x401005
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      vmcs pointer=0x7000
      enabled ip=0x40100a
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      mode.tsx intx=1
      mode.tsx intx=0
      enabled ip=0x40100f
      insn ip=0x40100f
      maybe ip=0x401012
      ovf
      mode.exec bits=64
      enabled ip=0x401014
      insn ip=0x401014
      maybe ip=0x401017
      ovf
      mnt payload=0x1d0d01f3230699a1
      enabled ip=0x401019
      insn ip=0x401019
      maybe ip=0x40101c
      ovf
      ovf
      enabled ip=0x40101e
      insn ip=0x40101e
      maybe ip=0x401021
      ovf
      mode.exec bits=64
      enabled ip=0x401023
      insn ip=0x401023
      maybe ip=0x401026
      ovf
      exstop ipbit=0
      enabled ip=0x401028
      insn ip=0x401028
      maybe ip=0x40102b
      ovf
      exstop ipbit=1 ip=0x403000
      enabled ip=0x40102d
      insn ip=0x40102d
      maybe ip=0x401030
      ovf
      pwre
      exstop ipbit=0
      cbr ratio=21
      pwrx last=2 deepest=3 wake=1
      enabled ip=0x401032
      insn ip=0x401032
      maybe ip=0x401035
      ovf
      mwait hints=0x21 ext=1 ip=0x403000
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=1 ip=0x403000
      cbr ratio=21
      pwrx last=2 deepest=3 wake=1
      enabled ip=0x401037
      insn ip=0x401037
      maybe ip=0x40103a
      ovf
      stop
      mode.exec bits=64
      enabled ip=0x40103c
      insn ip=0x40103c
      insn ip=0x40103f
      disabled

  - id: quirks/apl11-packets-before-pgd
    about: PAD, timing and MNT packets lie between an OVF and its stray TIP.PGD.
    rules: [ERR-APL11]
    level: recommended
    needs: [flow, timing, overflow, apl11]
    origin: rule
    config:
      cpu: "6/122"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      00 * 3                       # pad
      01                           # tip.pgd, no address
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      02 f3                        # ovf
      6b                           # cyc 13
      01                           # tip.pgd, no address
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      02 f3                        # ovf
      37 0c                        # cyc 198
      02 03 21 00                  # cbr 33
      01                           # tip.pgd, no address
      71 0f 10 40 00 00 00         # tip.pge 40100f
      06                           # tnt T
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      01                           # tip.pgd, no address
      71 14 10 40 00 00 00         # tip.pge 401014
      06                           # tnt T
      02 f3                        # ovf
      59 25                        # mtc 25
      6b                           # cyc 13
      19 49 7a 00 00 20 00 00      # tsc 2000007a49
      02 73 39 01 00 05 00         # tma 139, fast counter 5
      6b                           # cyc 13
      01                           # tip.pgd, no address
      71 19 10 40 00 00 00         # tip.pge 401019
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      disabled optional=1
      enabled ip=0x401005
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      disabled optional=1
      enabled ip=0x40100a
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      cbr ratio=33 optional=1
      disabled optional=1
      enabled ip=0x40100f
      insn ip=0x40100f
      maybe ip=0x401012
      ovf
      mnt payload=0x1d0d01f3230699a1 optional=1
      disabled optional=1
      enabled ip=0x401014
      insn ip=0x401014
      maybe ip=0x401017
      ovf
      disabled optional=1
      enabled ip=0x401019
      insn ip=0x401019
      insn ip=0x40101c
      disabled

  - id: quirks/apl11-then-transaction
    about: After the stray TIP.PGD tracing is disabled, so a MODE.TSX owns no FUP.
    rules: [ERR-APL11, TSX-2]
    level: recommended
    needs: [flow, tsx, overflow, apl11]
    origin: rule
    config:
      cpu: "6/122"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          0f 01 d5                     # 401006: xend
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      01                           # tip.pgd, no address
      99 21                        # mode.tsx inside
      71 05 10 40 00 00 00         # tip.pge 401005
      99 20                        # mode.tsx outside
      3d 06 10                     # fup 401006
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      disabled optional=1
      mode.tsx intx=1
      enabled ip=0x401005
      insn ip=0x401005
      mode.tsx intx=0
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: quirks/apl12-packets-before-pge
    about: Packets that can come while tracing is disabled lie around the stray FUP of an OVF.
    rules: [ERR-APL12, EN-3]
    level: recommended
    needs: [flow, timing, tsx, overflow, power, apl12]
    origin: rule
    config:
      cpu: "6/92"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          ff e0                        # 401008: jmp rax
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          ff e0                        # 40100d: jmp rax
          74 01                        # 40100f: jz 401012
          f4                           # 401011: hlt
          ff e0                        # 401012: jmp rax
          74 01                        # 401014: jz 401017
          f4                           # 401016: hlt
          ff e0                        # 401017: jmp rax
          74 01                        # 401019: jz 40101c
          f4                           # 40101b: hlt
          0f 05                        # 40101c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      00 * 2                       # pad
      7d 1c 10 40 00 00 00         # fup 40101c
      02 43 00 06 00 00 00 00      # pip 6000
      71 05 10 40 00 00 00         # tip.pge 401005
      06                           # tnt T
      02 f3                        # ovf
      6b                           # cyc 13
      7d 1c 10 40 00 00 00         # fup 40101c
      02 c8 07 00 00 00 00         # vmcs 7000
      71 0a 10 40 00 00 00         # tip.pge 40100a
      06                           # tnt T
      02 f3                        # ovf
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      7d 1c 10 40 00 00 00         # fup 40101c
      99 21                        # mode.tsx inside
      99 20                        # mode.tsx outside
      71 0f 10 40 00 00 00         # tip.pge 40100f
      06                           # tnt T
      02 f3                        # ovf
      02 03 21 00                  # cbr 33
      7d 1c 10 40 00 00 00         # fup 40101c
      99 01                        # mode.exec 64-bit
      71 14 10 40 00 00 00         # tip.pge 401014
      06                           # tnt T
      02 f3                        # ovf
      37 0c                        # cyc 198
      7d 1c 10 40 00 00 00         # fup 40101c
      02 22 00 21                  # pwre state 2, sub-state 1
      02 62                        # exstop
      02 03 15 00                  # cbr 21
      02 a2 23 01 00 00 00         # pwrx last 2, deepest 3, woken by an interrupt
      71 19 10 40 00 00 00         # tip.pge 401019
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      pip cr3=0x6000 nr=0
      enabled ip=0x401005
      insn ip=0x401005
      maybe ip=0x401008
      ovf
      vmcs pointer=0x7000
      enabled ip=0x40100a
      insn ip=0x40100a
      maybe ip=0x40100d
      ovf
      mnt payload=0x1d0d01f3230699a1 optional=1
      mode.tsx intx=1
      mode.tsx intx=0
      enabled ip=0x40100f
      insn ip=0x40100f
      maybe ip=0x401012
      ovf
      cbr ratio=33 optional=1
      mode.exec bits=64
      enabled ip=0x401014
      insn ip=0x401014
      maybe ip=0x401017
      ovf
      pwre hw=0 cstate=2 substate=1
      exstop ipbit=0
      cbr ratio=21
      pwrx last=2 deepest=3 wake=1
      enabled ip=0x401019
      insn ip=0x401019
      insn ip=0x40101c
      disabled

  - id: quirks/apl12-clean-each-packet
    about: >-
      After the true FUP of an OVF comes a long TNT, a PTW, a PIP, a pause, a transaction or an
      interrupt.
    rules: [OVF-2, ERR-APL12]
    level: recommended
    needs: [flow, tsx, overflow, ptwrite, power]
    origin: rule
    config:
      cpu: "6/92"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f3 0f ae e0                  # 401005: ptwrite eax
          eb f5                        # 401009: jmp 401000
          0f 22 d8                     # 40100b: mov cr3, rax
          eb f0                        # 40100e: jmp 401000
          c7 f8 ea ff ff ff            # 401010: xbegin 401000
          0f 01 d5                     # 401016: xend
          eb e5                        # 401019: jmp 401000
          0f 05                        # 40101b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 00 10 40 00 00 00         # fup 401000
      02 a3 03 00 00 00 00 00      # tnt T
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 05 10                     # fup 401005
      06                           # tnt T
      02 f3                        # ovf
      7d 0b 10 40 00 00 00         # fup 40100b
      02 43 00 06 00 00 00 00      # pip 6000
      06                           # tnt T
      02 f3                        # ovf
      7d 00 10 40 00 00 00         # fup 401000
      02 e2                        # exstop, FUP follows
      3d 00 10                     # fup 401000
      06                           # tnt T
      02 f3                        # ovf
      7d 10 10 40 00 00 00         # fup 401010
      99 21                        # mode.tsx inside
      3d 10 10                     # fup 401010
      99 20                        # mode.tsx outside
      3d 16 10                     # fup 401016
      06                           # tnt T
      02 f3                        # ovf
      7d 03 10 40 00 00 00         # fup 401003
      3d 03 10                     # fup 401003
      2d 1b 10                     # tip 40101b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      ptw ipbit=1 payloadbytes=0 payload=0xa1b2c3d4 ip=0x401005
      insn ip=0x401009
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x40100b
      pip cr3=0x6000 nr=0
      insn ip=0x40100e
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      exstop ipbit=1 ip=0x401000
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      mode.tsx intx=1
      insn ip=0x401010
      mode.tsx intx=0
      insn ip=0x401016
      insn ip=0x401019
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      async ip=0x401003 to=0x40101b abort=0
      insn ip=0x40101b
      disabled

  - id: quirks/apl12-clean-overflow-again
    about: A second OVF follows the true FUP of the first.
    rules: [OVF-2, ERR-APL12]
    level: recommended
    needs: [flow, overflow, power]
    origin: rule
    config:
      cpu: "6/92"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          90                           # 401006: nop
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      02 e2                        # exstop, FUP follows
      3d 06 10                     # fup 401006
      02 f3                        # ovf
      71 05 10 40 00 00 00         # tip.pge 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      exstop ipbit=1 ip=0x401006
      maybe ip=0x401006
      maybe ip=0x401007
      ovf
      enabled ip=0x401005
      insn ip=0x401005
      insn ip=0x401006
      insn ip=0x401007
      disabled

  - id: quirks/apl12-clean-at-end
    about: The trace ends after the true FUP of an OVF and that of an EXSTOP.
    rules: [OVF-2, ERR-APL12, END-1]
    level: recommended
    needs: [flow, overflow, power]
    origin: rule
    config:
      cpu: "6/92"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          90                           # 401005: nop
          01 d8                        # 401006: add eax, ebx
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      02 e2                        # exstop, FUP follows
      3d 08 10                     # fup 401008
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      ovf
      insn ip=0x401005
      insn ip=0x401006
      exstop ipbit=1 ip=0x401008
      maybe ip=0x401008

  - id: quirks/skd010-clean-at-end
    about: The trace ends with timing packets after an OVF.
    rules: [OVF-3, END-1, ERR-SKD010]
    level: required
    needs: [flow, timing, overflow]
    origin: rule
    config:
      cpu: "6/94"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      59 25                        # mtc 25
      6b                           # cyc 13
    flow: |
      cbr ratio=30
      insn ip=0x401000
      maybe ip=0x401003
      ovf

  - id: quirks/apl11-clean-at-end
    about: The trace ends with timing packets after an OVF.
    rules: [OVF-3, END-1, ERR-APL11]
    level: required
    needs: [flow, timing, overflow]
    origin: rule
    config:
      cpu: "6/122"
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      02 f3                        # ovf
      59 25                        # mtc 25
      6b                           # cyc 13
    flow: |
      cbr ratio=30
      insn ip=0x401000
      maybe ip=0x401003
      ovf

  - id: quirks/skd010-bad-byte
    about: A decoder that looks ahead from an OVF meets a bad byte.
    rules: [PKT-GEN-2, ERR-SKD010]
    level: required
    needs: [flow, overflow, errors, recovery]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          ff e0                        # 401005: jmp rax
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 05 10                     # tip 401005
      02 f3                        # ovf
      00                           # pad
      05                           # undefined
      6d 05 10 40 00 00 00         # tip 401005
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x401005
      gap
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: quirks/apl12-bad-byte
    about: A decoder that looks ahead from an OVF meets a bad byte.
    rules: [PKT-GEN-2, ERR-APL12]
    level: required
    needs: [flow, overflow, errors, recovery]
    origin: rule
    config:
      cpu: "6/92"
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          ff e0                        # 401005: jmp rax
      - at: "0x409000"
        bytes: |
          90                           # 409000: nop
          ff e0                        # 409001: jmp rax
          0f 05                        # 409003: syscall
          01 d8                        # 409005: add eax, ebx
          74 01                        # 409007: jz 40900a
          90                           # 409009: nop
          0f 05                        # 40900a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 05 10                     # tip 401005
      02 f3                        # ovf
      7d 05 10 40 00 00 00         # fup 401005
      00                           # pad
      05                           # undefined
      2d 05 10                     # tip 401005
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 90 40 00 00 00         # fup 409000
      02 23                        # psbend
      2d 03 90                     # tip 409003
      01                           # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 05 90 40 00 00 00         # tip.pge 409005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      maybe ip=0x401005
      gap
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled
