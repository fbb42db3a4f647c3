# CYC and CBR. One clock stands behind all the packets of a trace. Time from cycles is an estimate,
# so it need only lie between the exact times around it.
format: 1
topic: time
vectors:
  - id: time/cyc-nominal
    about: >-
      The core runs at the nominal ratio, and its cycles nearly fill the period between two MTCs.
      The estimate must stay inside it.
    rules: [TIME-18, TIME-9, TIME-10, TIME-14]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      a7 30                      # cyc 788
      59 47                      # mtc 47
      07 32                      # cyc 800
      59 48                      # mtc 48
      07 06                      # cyc 96
      2d 02 10                   # tip 1002, low 16 bits
      07 06                      # cyc 96
      2d 04 10                   # tip 1004, low 16 bits
      07 06                      # cyc 96
      2d 06 10                   # tip 1006, low 16 bits
      07 06                      # cyc 96
      2d 08 10                   # tip 1008, low 16 bits
      07 06                      # cyc 96
      2d 0a 10                   # tip 100a, low 16 bits
      07 06                      # cyc 96
      2d 0c 10                   # tip 100c, low 16 bits
      07 06                      # cyc 96
      2d 0e 10                   # tip 100e, low 16 bits
      07 06                      # cyc 96
      2d 10 10                   # tip 1010, low 16 bits
      63                         # cyc 12
      01                         # tip.pgd, no address
      a3                         # cyc 20
      59 49                      # mtc 49
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679254
      insn ip=0x1000
      time min=0x12345678f34 max=0x12345679254
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-nominal-before-first-mtc
    about: >-
      The core runs at the nominal ratio, and only the CBR and the TSC are known so far. The
      estimate must stay before the first MTC.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      c7 04                      # cyc 88
      2d 02 10                   # tip 1002, low 16 bits
      c7 04                      # cyc 88
      2d 04 10                   # tip 1004, low 16 bits
      c7 04                      # cyc 88
      2d 06 10                   # tip 1006, low 16 bits
      c7 04                      # cyc 88
      2d 08 10                   # tip 1008, low 16 bits
      c7 04                      # cyc 88
      2d 0a 10                   # tip 100a, low 16 bits
      c7 04                      # cyc 88
      2d 0c 10                   # tip 100c, low 16 bits
      c7 04                      # cyc 88
      2d 0e 10                   # tip 100e, low 16 bits
      c7 04                      # cyc 88
      2d 10 10                   # tip 1010, low 16 bits
      c7 02                      # cyc 56
      01                         # tip.pgd, no address
      e3                         # cyc 28
      59 47                      # mtc 47
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678c14
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-nominal-between-tscs
    about: >-
      The core runs at the nominal ratio with MTCs off. The estimate must stay between the two TSCs.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      47 3e                      # cyc 1000
      2d 02 10                   # tip 1002, low 16 bits
      47 3e                      # cyc 1000
      2d 04 10                   # tip 1004, low 16 bits
      47 3e                      # cyc 1000
      2d 06 10                   # tip 1006, low 16 bits
      47 3e                      # cyc 1000
      2d 08 10                   # tip 1008, low 16 bits
      47 3e                      # cyc 1000
      2d 0a 10                   # tip 100a, low 16 bits
      47 3e                      # cyc 1000
      2d 0c 10                   # tip 100c, low 16 bits
      47 3e                      # cyc 1000
      2d 0e 10                   # tip 100e, low 16 bits
      47 3e                      # cyc 1000
      2d 10 10                   # tip 1010, low 16 bits
      47 0c                      # cyc 200
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      c7 06                      # cyc 120
      19 80 a9 67 45 23 01 00    # tsc 1234567a980
      02 03 18 00                # cbr 24
      02 23                      # psbend
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567a980
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-turbo
    about: >-
      The core runs at twice the nominal ratio, and its cycles nearly fill the period between two
      MTCs. The estimate must stay inside it.
    rules: [TIME-18, TIME-9, TIME-10, TIME-14]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 30 00                # cbr 48
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      47 62                      # cyc 1576
      59 47                      # mtc 47
      07 64                      # cyc 1600
      59 48                      # mtc 48
      07 0c                      # cyc 192
      2d 02 10                   # tip 1002, low 16 bits
      07 0c                      # cyc 192
      2d 04 10                   # tip 1004, low 16 bits
      07 0c                      # cyc 192
      2d 06 10                   # tip 1006, low 16 bits
      07 0c                      # cyc 192
      2d 08 10                   # tip 1008, low 16 bits
      07 0c                      # cyc 192
      2d 0a 10                   # tip 100a, low 16 bits
      07 0c                      # cyc 192
      2d 0c 10                   # tip 100c, low 16 bits
      07 0c                      # cyc 192
      2d 0e 10                   # tip 100e, low 16 bits
      07 0c                      # cyc 192
      2d 10 10                   # tip 1010, low 16 bits
      c3                         # cyc 24
      01                         # tip.pgd, no address
      47 02                      # cyc 40
      59 49                      # mtc 49
    flow: |
      cbr ratio=48
      time min=0x12345678900 max=0x12345679254
      insn ip=0x1000
      time min=0x12345678f34 max=0x12345679254
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-turbo-before-first-mtc
    about: >-
      The core runs at twice the nominal ratio, and only the CBR and the TSC are known so far. The
      estimate must stay before the first MTC.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 30 00                # cbr 48
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      87 0a                      # cyc 176
      2d 02 10                   # tip 1002, low 16 bits
      87 0a                      # cyc 176
      2d 04 10                   # tip 1004, low 16 bits
      87 0a                      # cyc 176
      2d 06 10                   # tip 1006, low 16 bits
      87 0a                      # cyc 176
      2d 08 10                   # tip 1008, low 16 bits
      87 0a                      # cyc 176
      2d 0a 10                   # tip 100a, low 16 bits
      87 0a                      # cyc 176
      2d 0c 10                   # tip 100c, low 16 bits
      87 0a                      # cyc 176
      2d 0e 10                   # tip 100e, low 16 bits
      87 0a                      # cyc 176
      2d 10 10                   # tip 1010, low 16 bits
      87 06                      # cyc 112
      01                         # tip.pgd, no address
      c7 02                      # cyc 56
      59 47                      # mtc 47
    flow: |
      cbr ratio=48
      time min=0x12345678900 max=0x12345678c14
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-turbo-between-tscs
    about: >-
      The core runs at twice the nominal ratio with MTCs off. The estimate must stay between the two
      TSCs.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 30 00                # cbr 48
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      87 7c                      # cyc 2000
      2d 02 10                   # tip 1002, low 16 bits
      87 7c                      # cyc 2000
      2d 04 10                   # tip 1004, low 16 bits
      87 7c                      # cyc 2000
      2d 06 10                   # tip 1006, low 16 bits
      87 7c                      # cyc 2000
      2d 08 10                   # tip 1008, low 16 bits
      87 7c                      # cyc 2000
      2d 0a 10                   # tip 100a, low 16 bits
      87 7c                      # cyc 2000
      2d 0c 10                   # tip 100c, low 16 bits
      87 7c                      # cyc 2000
      2d 0e 10                   # tip 100e, low 16 bits
      87 7c                      # cyc 2000
      2d 10 10                   # tip 1010, low 16 bits
      87 18                      # cyc 400
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      87 0e                      # cyc 240
      19 80 a9 67 45 23 01 00    # tsc 1234567a980
      02 03 30 00                # cbr 48
      02 23                      # psbend
    flow: |
      cbr ratio=48
      time min=0x12345678900 max=0x1234567a980
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-slow
    about: >-
      The core runs at a quarter of the nominal ratio, and its cycles nearly fill the period between
      two MTCs. The estimate must stay inside it.
    rules: [TIME-18, TIME-9, TIME-10, TIME-14]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 06 00                # cbr 6
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2f 0c                      # cyc 197
      59 47                      # mtc 47
      47 0c                      # cyc 200
      59 48                      # mtc 48
      c3                         # cyc 24
      2d 02 10                   # tip 1002, low 16 bits
      c3                         # cyc 24
      2d 04 10                   # tip 1004, low 16 bits
      c3                         # cyc 24
      2d 06 10                   # tip 1006, low 16 bits
      c3                         # cyc 24
      2d 08 10                   # tip 1008, low 16 bits
      c3                         # cyc 24
      2d 0a 10                   # tip 100a, low 16 bits
      c3                         # cyc 24
      2d 0c 10                   # tip 100c, low 16 bits
      c3                         # cyc 24
      2d 0e 10                   # tip 100e, low 16 bits
      c3                         # cyc 24
      2d 10 10                   # tip 1010, low 16 bits
      1b                         # cyc 3
      01                         # tip.pgd, no address
      2b                         # cyc 5
      59 49                      # mtc 49
    flow: |
      cbr ratio=6
      time min=0x12345678900 max=0x12345679254
      insn ip=0x1000
      time min=0x12345678f34 max=0x12345679254
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-slow-before-first-mtc
    about: >-
      The core runs at a quarter of the nominal ratio, and only the CBR and the TSC are known so
      far. The estimate must stay before the first MTC.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 06 00                # cbr 6
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      b3                         # cyc 22
      2d 02 10                   # tip 1002, low 16 bits
      b3                         # cyc 22
      2d 04 10                   # tip 1004, low 16 bits
      b3                         # cyc 22
      2d 06 10                   # tip 1006, low 16 bits
      b3                         # cyc 22
      2d 08 10                   # tip 1008, low 16 bits
      b3                         # cyc 22
      2d 0a 10                   # tip 100a, low 16 bits
      b3                         # cyc 22
      2d 0c 10                   # tip 100c, low 16 bits
      b3                         # cyc 22
      2d 0e 10                   # tip 100e, low 16 bits
      b3                         # cyc 22
      2d 10 10                   # tip 1010, low 16 bits
      73                         # cyc 14
      01                         # tip.pgd, no address
      3b                         # cyc 7
      59 47                      # mtc 47
    flow: |
      cbr ratio=6
      time min=0x12345678900 max=0x12345678c14
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-slow-between-tscs
    about: >-
      The core runs at a quarter of the nominal ratio with MTCs off. The estimate must stay between
      the two TSCs.
    rules: [TIME-10, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 06 00                # cbr 6
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      d7 0e                      # cyc 250
      2d 02 10                   # tip 1002, low 16 bits
      d7 0e                      # cyc 250
      2d 04 10                   # tip 1004, low 16 bits
      d7 0e                      # cyc 250
      2d 06 10                   # tip 1006, low 16 bits
      d7 0e                      # cyc 250
      2d 08 10                   # tip 1008, low 16 bits
      d7 0e                      # cyc 250
      2d 0a 10                   # tip 100a, low 16 bits
      d7 0e                      # cyc 250
      2d 0c 10                   # tip 100c, low 16 bits
      d7 0e                      # cyc 250
      2d 0e 10                   # tip 100e, low 16 bits
      d7 0e                      # cyc 250
      2d 10 10                   # tip 1010, low 16 bits
      97 02                      # cyc 50
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      f3                         # cyc 30
      19 80 a9 67 45 23 01 00    # tsc 1234567a980
      02 03 06 00                # cbr 6
      02 23                      # psbend
    flow: |
      cbr ratio=6
      time min=0x12345678900 max=0x1234567a980
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-steady
    about: The core runs at a steady speed. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 32 02 00 0c 00       # tma ctc 232, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 48                      # mtc 48
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      87 30                      # cyc 784
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1000
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-payload-wraps
    about: >-
      The MTC payload wraps while cycles are counted. A TIP comes just before and just after each
      MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 ea 07 00 0c 00       # tma ctc 7ea, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 fe                      # mtc fe
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 ff                      # mtc ff
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      87 30                      # cyc 784
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 00                      # mtc 0
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 01                      # mtc 1
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 02                      # mtc 2
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1000
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-long-period
    about: >-
      The MTC period is above 8 while cycles are counted. A TIP comes just before and just after
      each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 10, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 80 19 00 0c 00       # tma ctc 1980, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      67 9f 1e                   # cyc 63980
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 c7                      # mtc c7
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 ff 30                   # cyc 102384
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 c8                      # mtc c8
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      87 ff 30                   # cyc 102384
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 c9                      # mtc c9
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 ff 30                   # cyc 102384
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 ca                      # mtc ca
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 ff 30                   # cyc 102384
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 cb                      # mtc cb
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123456a12f4
      insn ip=0x1000
      time min=0x12345678900 max=0x123456a12f4
      insn ip=0x1002
      time min=0x123456882f4 max=0x123456ba2f4
      insn ip=0x1004
      time min=0x123456882f4 max=0x123456ba2f4
      insn ip=0x1006
      time min=0x123456a12f4 max=0x123456d32f4
      insn ip=0x1008
      time min=0x123456a12f4 max=0x123456d32f4
      insn ip=0x100a
      time min=0x123456ba2f4 max=0x123456ec2f4
      insn ip=0x100c
      time min=0x123456ba2f4 max=0x123456ec2f4
      insn ip=0x100e
      time min=0x123456d32f4 max=0x123456ec2f4
      insn ip=0x1010
      disabled

  - id: time/cyc-fractional-ratio
    about: >-
      The TSC-to-crystal ratio is not whole while cycles are counted. A TIP comes just before and
      just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9, TIME-17]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 4, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 167}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 66 04 00 0c 00       # tma ctc 466, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      7f 32                      # cyc 815
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      47 52                      # cyc 1320
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 48                      # mtc 48
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      47 52                      # cyc 1320
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      47 52                      # cyc 1320
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      47 52                      # cyc 1320
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679174
      insn ip=0x1000
      time min=0x12345678900 max=0x12345679174
      insn ip=0x1002
      time min=0x12345678c32 max=0x123456796ac
      insn ip=0x1004
      time min=0x12345678c32 max=0x123456796ac
      insn ip=0x1006
      time min=0x1234567916a max=0x12345679be4
      insn ip=0x1008
      time min=0x1234567916a max=0x12345679be4
      insn ip=0x100a
      time min=0x123456796a2 max=0x1234567a11c
      insn ip=0x100c
      time min=0x123456796a2 max=0x1234567a11c
      insn ip=0x100e
      time min=0x12345679bda max=0x1234567a11c
      insn ip=0x1010
      disabled

  - id: time/cyc-over-psb
    about: >-
      A PSB+ with a TSC and a TMA comes while cycles are counted. A TIP comes just before and just
      after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 32 02 00 0c 00       # tma ctc 232, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 48                      # mtc 48
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      b3                         # cyc 22
      19 8a 8e 67 45 23 01 00    # tsc 12345678e8a
      02 73 40 02 00 1e 00       # tma ctc 240, fc 1e
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 08 10 00 00 00 00       # fup 1008
      02 23                      # psbend
      d7 2e                      # cyc 762
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1000
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-dropped-mtc
    about: >-
      One MTC is dropped while cycles are counted. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 32 02 00 0c 00       # tma ctc 232, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      83                         # cyc 16
      2d 08 10                   # tip 1008, low 16 bits
      87 30                      # cyc 784
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567918c
      insn ip=0x1000
      time min=0x12345678900 max=0x1234567918c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678b4c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678b4c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-steady-no-nominal
    about: >-
      The core runs at a steady speed. The nominal frequency is not given, so only calibration can
      date cycles. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 32 02 00 0c 00       # tma ctc 232, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 48                      # mtc 48
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      87 30                      # cyc 784
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1000
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-payload-wraps-no-nominal
    about: >-
      The MTC payload wraps while cycles are counted. The nominal frequency is not given, so only
      calibration can date cycles. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 ea 07 00 0c 00       # tma ctc 7ea, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 fe                      # mtc fe
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 ff                      # mtc ff
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      87 30                      # cyc 784
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 00                      # mtc 0
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 01                      # mtc 1
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 02                      # mtc 2
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1000
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-long-period-no-nominal
    about: >-
      The MTC period is above 8 while cycles are counted. The nominal frequency is not given, so
      only calibration can date cycles. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 10, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 80 19 00 0c 00       # tma ctc 1980, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      67 9f 1e                   # cyc 63980
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 c7                      # mtc c7
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 ff 30                   # cyc 102384
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 c8                      # mtc c8
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      87 ff 30                   # cyc 102384
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 c9                      # mtc c9
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 ff 30                   # cyc 102384
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 ca                      # mtc ca
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 ff 30                   # cyc 102384
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 cb                      # mtc cb
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123456a12f4
      insn ip=0x1000
      time min=0x12345678900 max=0x123456a12f4
      insn ip=0x1002
      time min=0x123456882f4 max=0x123456ba2f4
      insn ip=0x1004
      time min=0x123456882f4 max=0x123456ba2f4
      insn ip=0x1006
      time min=0x123456a12f4 max=0x123456d32f4
      insn ip=0x1008
      time min=0x123456a12f4 max=0x123456d32f4
      insn ip=0x100a
      time min=0x123456ba2f4 max=0x123456ec2f4
      insn ip=0x100c
      time min=0x123456ba2f4 max=0x123456ec2f4
      insn ip=0x100e
      time min=0x123456d32f4 max=0x123456ec2f4
      insn ip=0x1010
      disabled

  - id: time/cyc-fractional-ratio-no-nominal
    about: >-
      The TSC-to-crystal ratio is not whole while cycles are counted. The nominal frequency is not
      given, so only calibration can date cycles. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9, TIME-17]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 4, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 167}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 66 04 00 0c 00       # tma ctc 466, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      7f 32                      # cyc 815
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      47 52                      # cyc 1320
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 48                      # mtc 48
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      47 52                      # cyc 1320
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      47 52                      # cyc 1320
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      47 52                      # cyc 1320
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679174
      insn ip=0x1000
      time min=0x12345678900 max=0x12345679174
      insn ip=0x1002
      time min=0x12345678c32 max=0x123456796ac
      insn ip=0x1004
      time min=0x12345678c32 max=0x123456796ac
      insn ip=0x1006
      time min=0x1234567916a max=0x12345679be4
      insn ip=0x1008
      time min=0x1234567916a max=0x12345679be4
      insn ip=0x100a
      time min=0x123456796a2 max=0x1234567a11c
      insn ip=0x100c
      time min=0x123456796a2 max=0x1234567a11c
      insn ip=0x100e
      time min=0x12345679bda max=0x1234567a11c
      insn ip=0x1010
      disabled

  - id: time/cyc-over-psb-no-nominal
    about: >-
      A PSB+ with a TSC and a TMA comes while cycles are counted. The nominal frequency is not
      given, so only calibration can date cycles. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 32 02 00 0c 00       # tma ctc 232, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      43                         # cyc 8
      59 48                      # mtc 48
      43                         # cyc 8
      2d 08 10                   # tip 1008, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      b3                         # cyc 22
      19 8a 8e 67 45 23 01 00    # tsc 12345678e8a
      02 73 40 02 00 1e 00       # tma ctc 240, fc 1e
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 08 10 00 00 00 00       # fup 1008
      02 23                      # psbend
      d7 2e                      # cyc 762
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1000
      time min=0x12345678900 max=0x12345678e6c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678e6c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-dropped-mtc-no-nominal
    about: >-
      One MTC is dropped while cycles are counted. The nominal frequency is not given, so only
      calibration can date cycles. A TIP comes just before and just after each MTC.
    rules: [TIME-14, TIME-18, TIME-9]
    level: recommended
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 32 02 00 0c 00       # tma ctc 232, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      27 24                      # cyc 580
      2d 02 10                   # tip 1002, low 16 bits
      43                         # cyc 8
      59 47                      # mtc 47
      43                         # cyc 8
      2d 04 10                   # tip 1004, low 16 bits
      87 30                      # cyc 784
      2d 06 10                   # tip 1006, low 16 bits
      83                         # cyc 16
      2d 08 10                   # tip 1008, low 16 bits
      87 30                      # cyc 784
      2d 0a 10                   # tip 100a, low 16 bits
      43                         # cyc 8
      59 49                      # mtc 49
      43                         # cyc 8
      2d 0c 10                   # tip 100c, low 16 bits
      87 30                      # cyc 784
      2d 0e 10                   # tip 100e, low 16 bits
      43                         # cyc 8
      59 4a                      # mtc 4a
      43                         # cyc 8
      2d 10 10                   # tip 1010, low 16 bits
      87 30                      # cyc 784
      01                         # tip.pgd, no address
      43                         # cyc 8
      59 4b                      # mtc 4b
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567918c
      insn ip=0x1000
      time min=0x12345678900 max=0x1234567918c
      insn ip=0x1002
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1004
      time min=0x12345678b4c max=0x1234567918c
      insn ip=0x1006
      time min=0x12345678b4c max=0x123456794ac
      insn ip=0x1008
      time min=0x12345678b4c max=0x123456794ac
      insn ip=0x100a
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100c
      time min=0x1234567918c max=0x123456797cc
      insn ip=0x100e
      time min=0x123456794ac max=0x123456797cc
      insn ip=0x1010
      disabled

  - id: time/cyc-frequency-rises
    about: The core doubles its speed between two MTCs, so later cycles count for half as much.
    rules: [TIME-10, TIME-18]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      a7 30                      # cyc 788
      59 47                      # mtc 47
      07 32                      # cyc 800
      59 48                      # mtc 48
      47 02                      # cyc 40
      2d 02 10                   # tip 1002, low 16 bits
      02 03 30 00                # cbr 48
      47 0c                      # cyc 200
      2d 04 10                   # tip 1004, low 16 bits
      47 0c                      # cyc 200
      2d 06 10                   # tip 1006, low 16 bits
      47 0c                      # cyc 200
      2d 08 10                   # tip 1008, low 16 bits
      47 0c                      # cyc 200
      2d 0a 10                   # tip 100a, low 16 bits
      47 0c                      # cyc 200
      2d 0c 10                   # tip 100c, low 16 bits
      47 0c                      # cyc 200
      2d 0e 10                   # tip 100e, low 16 bits
      47 0c                      # cyc 200
      2d 10 10                   # tip 1010, low 16 bits
      47 02                      # cyc 40
      01                         # tip.pgd, no address
      87 04                      # cyc 80
      59 49                      # mtc 49
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679254
      insn ip=0x1000
      cbr ratio=48
      time min=0x12345678f34 max=0x12345679254
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      insn ip=0x1008
      insn ip=0x100a
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

  - id: time/cyc-then-mtc
    about: An MTC sets the time right, whatever the cycles before it suggested.
    rules: [TIME-14, TIME-7]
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
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 18 00                # cbr 24
      02 23                      # psbend
      e7 2a                      # cyc 700
      59 47                      # mtc 47
      77 2e                      # cyc 750
      59 48                      # mtc 48
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
      b7 30                      # cyc 790
      59 49                      # mtc 49
    flow: |
      cbr ratio=24
      time min=0x12345678f34 max=0x12345679254
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-in-a-row
    about: CYCs with nothing between them add up.
    rules: [TIME-9, TIME-18]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 18 00                # cbr 24
      02 23                      # psbend
      ff fe                      # cyc 4095
      ff fe                      # cyc 4095
      53                         # cyc 10
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      2b                         # cyc 5
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      ff 04                      # cyc 95
      19 6c a9 67 45 23 01 00    # tsc 1234567a96c
      02 03 18 00                # cbr 24
      02 23                      # psbend
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x1234567a96c
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-long
    about: A count of more than 32 bits does not set the time back or past the next TSC.
    rules: [TIME-9, PKT-CYC-2, TIME-18]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 18 00                # cbr 24
      02 23                      # psbend
      07 01 01 01 e0             # cyc 7516192768
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      2b                         # cyc 5
      01                         # tip.pgd, no address
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      ff 04                      # cyc 95
      19 64 89 67 05 25 01 00    # tsc 12505678964
      02 03 18 00                # cbr 24
      02 23                      # psbend
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12505678964
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-over-ovf
    about: >-
      Cycles are lost in an overflow, and the estimate after it must still lie between the MTCs.
    rules: [TIME-11, TIME-18]
    level: recommended
    needs: [flow, time, overflow, timing]
    origin: rule
    config: {mtc-freq: 3, nom-freq: 24, cpuid-0x15.eax: 2, cpuid-0x15.ebx: 200}
    image:
      - at: "0x1000"
        bytes: |
          ff e0                      # 1000: jmp rax
          ff e0                      # 1002: jmp rax
          ff e0                      # 1004: jmp rax
          ff e0                      # 1006: jmp rax
          ff e0                      # 1008: jmp rax
          ff e0                      # 100a: jmp rax
          ff e0                      # 100c: jmp rax
          ff e0                      # 100e: jmp rax
          0f 05                      # 1010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 73 30 12 00 0c 00       # tma ctc 1230, fc c
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      a7 30                      # cyc 788
      59 47                      # mtc 47
      27 06                      # cyc 100
      2d 02 10                   # tip 1002, low 16 bits
      97 02                      # cyc 50
      02 f3                      # ovf
      67 12                      # cyc 300
      59 4b                      # mtc 4b
      7d 0a 10 00 00 00 00       # fup 100a
      47 0c                      # cyc 200
      2d 0c 10                   # tip 100c, low 16 bits
      47 0c                      # cyc 200
      2d 0e 10                   # tip 100e, low 16 bits
      47 0c                      # cyc 200
      2d 10 10                   # tip 1010, low 16 bits
      27 06                      # cyc 100
      01                         # tip.pgd, no address
      27 06                      # cyc 100
      59 4c                      # mtc 4c
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679bb4
      insn ip=0x1000
      maybe ip=0x1002
      ovf
      insn ip=0x100a
      time min=0x12345679894 max=0x12345679bb4
      insn ip=0x100c
      insn ip=0x100e
      insn ip=0x1010
      disabled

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

  - id: time/lone-cbr
    about: A CBR with no other timing packet does not move the time.
    rules: [TIME-10, TIME-15]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config: {nom-freq: 24}
    image:
      - at: "0x1000"
        bytes: |
          90                         # 1000: nop
          0f 05                      # 1001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 0c 00                # cbr 12
      02 23                      # psbend
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=12
      cbr ratio=24
      time tsc=0x12345678900
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-after-last-tsc
    about: With no TSC or MTC after them, CYCs cannot take the time back.
    rules: [TIME-9, TIME-18]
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
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      02 03 0c 00                  # cbr ratio=12
      02 23                        # psbend
      47 3e                        # cyc cycles=1000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
    flow: |
      cbr ratio=12
      time min=0x100000
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-before-first-tsc
    about: Cycles counted before the first TSC do not add to it.
    rules: [TIME-12, TIME-9]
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
      02 03 0c 00                  # cbr ratio=12
      02 23                        # psbend
      47 3e                        # cyc cycles=1000
      19 00 00 10 00 00 00 00      # tsc tsc=0x100000
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
      19 10 00 10 00 00 00 00      # tsc tsc=0x100010
    flow: |
      cbr ratio=12
      time min=0x100000 max=0x100010
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-without-cbr
    about: With no CBR, time from CYC still lies between the MTCs around it.
    rules: [TIME-3, TIME-18]
    level: required
    needs: [flow, time, timing]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 24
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
      27 06                        # cyc cycles=100
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
      27 06                        # cyc cycles=100
      59 04                        # mtc ctc=0x4
    flow: |
      time min=0x100320 max=0x100640
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/cyc-of-zero
    about: No cycles pass between two MTCs.
    rules: [TIME-3, TIME-9]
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
      03                           # cyc cycles=0
      99 01                        # mode.exec csl=1 csd=0 if=0
      71 00 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1000
      01                           # tip.pgd ipbytes=0
      59 04                        # mtc ctc=0x4
    flow: |
      time min=0x100320 max=0x100640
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
      time min=0x100000
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled
