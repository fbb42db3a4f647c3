# Timing packets at each place in a flow. An instruction's time may be anything between the timing
# packets around it, and is exact after the last.
format: 1
topic: time
vectors:
  - id: time/mtc-before-tip
    about: MTCs between two TIPs give the time of what follows.
    rules: [TIME-7, TIME-3]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      59 47                      # mtc 47
      59 48                      # mtc 48
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678d41
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x12345678d41
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/mtc-before-tnt
    about: MTCs before a TNT give the time of what follows.
    rules: [TIME-7, TIME-3]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      59 47                      # mtc 47
      59 48                      # mtc 48
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678d41
      insn ip=0x1000
      insn ip=0x2000
      insn ip=0x3000
      time tsc=0x12345678d41
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/mtc-while-off
    about: MTCs while tracing is off give the time of what follows.
    rules: [TIME-7, TIME-3]
    level: required
    needs: [flow, time, timing]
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
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
      59 47                      # mtc 47
      59 48                      # mtc 48
      31 00 20                   # tip.pge 2000, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678d41
      insn ip=0x1000
      insn ip=0x4000
      insn ip=0x4001
      disabled
      time tsc=0x12345678d41
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/mtc-in-later-psb
    about: MTCs in a PSB+ in mid-flow give the time of what follows.
    rules: [TIME-7, TIME-3, PSB-4]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      59 47                      # mtc 47
      19 26 8a 67 45 23 01 00    # tsc 12345678a26
      02 73 38 12 00 05 00       # tma ctc 1238, fc 5
      59 48                      # mtc 48
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678d41
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x12345678d41
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/mtc-after-ovf
    about: >-
      MTCs between an OVF and its FUP give the time of what follows. They count from the TMA before
      the overflow.
    rules: [TIME-11, TIME-7, TIME-3, OVF-2]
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
      2d 00 20                   # tip 2000, low 16 bits
      02 f3                      # ovf
      59 47                      # mtc 47
      59 48                      # mtc 48
      7d 00 20 00 00 00 00       # fup 2000
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678d41
      insn ip=0x1000
      maybe ip=0x2000
      ovf
      insn ip=0x2000
      time tsc=0x12345678d41
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-before-tip
    about: A TSC and its TMA between two TIPs give the time of what follows.
    rules: [TIME-12, TIME-3]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345728549
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x12345728549
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-before-tnt
    about: A TSC and its TMA before a TNT give the time of what follows.
    rules: [TIME-12, TIME-3]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345728549
      insn ip=0x1000
      insn ip=0x2000
      insn ip=0x3000
      time tsc=0x12345728549
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-while-off
    about: A TSC and its TMA while tracing is off give the time of what follows.
    rules: [TIME-12, TIME-3]
    level: required
    needs: [flow, time, timing]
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
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      31 00 20                   # tip.pge 2000, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345728549
      insn ip=0x1000
      insn ip=0x4000
      insn ip=0x4001
      disabled
      time tsc=0x12345728549
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-in-later-psb
    about: A TSC and its TMA in a PSB+ in mid-flow give the time of what follows.
    rules: [TIME-12, TIME-3, PSB-4]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345728549
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x12345728549
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-after-ovf
    about: A TSC and its TMA between an OVF and its FUP give the time of what follows.
    rules: [TIME-12, TIME-3, OVF-2]
    level: required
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
      2d 00 20                   # tip 2000, low 16 bits
      02 f3                      # ovf
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      7d 00 20 00 00 00 00       # fup 2000
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345728549
      insn ip=0x1000
      maybe ip=0x2000
      ovf
      insn ip=0x2000
      time tsc=0x12345728549
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-and-mtc-before-tip
    about: A TSC, its TMA and an MTC between two TIPs give the time of what follows.
    rules: [TIME-6, TIME-12]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      59 cb                      # mtc cb
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123457286a1
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x123457286a1
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-and-mtc-before-tnt
    about: A TSC, its TMA and an MTC before a TNT give the time of what follows.
    rules: [TIME-6, TIME-12]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      59 cb                      # mtc cb
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123457286a1
      insn ip=0x1000
      insn ip=0x2000
      insn ip=0x3000
      time tsc=0x123457286a1
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-and-mtc-while-off
    about: A TSC, its TMA and an MTC while tracing is off give the time of what follows.
    rules: [TIME-6, TIME-12]
    level: required
    needs: [flow, time, timing]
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
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      59 cb                      # mtc cb
      31 00 20                   # tip.pge 2000, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123457286a1
      insn ip=0x1000
      insn ip=0x4000
      insn ip=0x4001
      disabled
      time tsc=0x123457286a1
      enabled ip=0x2000
      insn ip=0x2000
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-and-mtc-in-later-psb
    about: A TSC, its TMA and an MTC in a PSB+ in mid-flow give the time of what follows.
    rules: [TIME-6, TIME-12, PSB-4]
    level: required
    needs: [flow, time, timing]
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
      2d 00 20                   # tip 2000, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      59 cb                      # mtc cb
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123457286a1
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x123457286a1
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/tsc-and-mtc-after-ovf
    about: A TSC, its TMA and an MTC between an OVF and its FUP give the time of what follows.
    rules: [TIME-6, TIME-12, OVF-2]
    level: required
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
      2d 00 20                   # tip 2000, low 16 bits
      02 f3                      # ovf
      19 49 85 72 45 23 01 00    # tsc 12345728549
      02 73 54 2e 00 38 00       # tma ctc 2e54, fc 38
      59 cb                      # mtc cb
      7d 00 20 00 00 00 00       # fup 2000
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x123457286a1
      insn ip=0x1000
      maybe ip=0x2000
      ovf
      insn ip=0x2000
      time tsc=0x123457286a1
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
      disabled

  - id: time/mtc-after-fup
    about: An MTC between a FUP and its TIP counts like any other.
    rules: [TIME-7, FUP-17]
    level: required
    needs: [flow, time, timing]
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
      2d 00 40                   # tip 4000, low 16 bits
      3d 01 40                   # fup 4001, low 16 bits
      59 47                      # mtc 47
      2d 00 20                   # tip 2000, low 16 bits
      2d 00 30                   # tip 3000, low 16 bits
      06                         # tnt T
      2d 00 40                   # tip 4000, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345678a21
      insn ip=0x1000
      insn ip=0x4000
      async ip=0x4001 to=0x2000
      time tsc=0x12345678a21
      insn ip=0x2000
      insn ip=0x3000
      insn ip=0x3003
      insn ip=0x4000
      insn ip=0x4001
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
      time min=0x12345678900 max=0x12345680401
      insn ip=0x1000
      maybe ip=0x2000
      ovf
      insn ip=0x2000
      time tsc=0x12345680401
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
      time tsc=0x123457286a1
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
      time tsc=0x123457286a1
      enabled ip=0x9000
      insn ip=0x9000
      insn ip=0x9001
      insn ip=0x9004
      disabled

  - id: time/advances-with-flow
    about: >-
      With an MTC before every TIP, the time may neither lag behind the flow nor run far ahead of
      it.
    rules: [TIME-3, TIME-18]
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
      02 73 35 12 00 0b 00       # tma ctc 1235, fc b
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      59 47                      # mtc 47
      2d 02 10                   # tip 1002, low 16 bits
      59 48                      # mtc 48
      2d 04 10                   # tip 1004, low 16 bits
      59 49                      # mtc 49
      2d 06 10                   # tip 1006, low 16 bits
      59 4a                      # mtc 4a
      2d 08 10                   # tip 1008, low 16 bits
      59 4b                      # mtc 4b
      2d 0a 10                   # tip 100a, low 16 bits
      59 4c                      # mtc 4c
      2d 0c 10                   # tip 100c, low 16 bits
      59 4d                      # mtc 4d
      2d 0e 10                   # tip 100e, low 16 bits
      59 4e                      # mtc 4e
      2d 10 10                   # tip 1010, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time min=0x12345678900 max=0x12345679061
      insn ip=0x1000
      time min=0x12345678a21 max=0x12345679381
      insn ip=0x1002
      time min=0x12345678d41 max=0x123456796a1
      insn ip=0x1004
      time min=0x12345679061 max=0x123456799c1
      insn ip=0x1006
      time min=0x12345679381 max=0x12345679ce1
      insn ip=0x1008
      time min=0x123456796a1 max=0x1234567a001
      insn ip=0x100a
      time min=0x123456799c1 max=0x1234567a001
      insn ip=0x100c
      time min=0x12345679ce1 max=0x1234567a001
      insn ip=0x100e
      time min=0x1234567a001 max=0x1234567a001
      insn ip=0x1010
      disabled

  - id: time/advances-with-tscs
    about: >-
      With a PSB+ before every TIP, the time may neither lag behind the flow nor run far ahead of
      it.
    rules: [TIME-3, TIME-15]
    level: required
    needs: [flow, time, timing]
    origin: rule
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
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      2d 02 10                   # tip 1002, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 99 67 45 23 01 00    # tsc 12345679900
      99 01                      # mode.exec 64-bit
      7d 02 10 00 00 00 00       # fup 1002
      02 23                      # psbend
      2d 04 10                   # tip 1004, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 a9 67 45 23 01 00    # tsc 1234567a900
      99 01                      # mode.exec 64-bit
      7d 04 10 00 00 00 00       # fup 1004
      02 23                      # psbend
      2d 06 10                   # tip 1006, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 b9 67 45 23 01 00    # tsc 1234567b900
      99 01                      # mode.exec 64-bit
      7d 06 10 00 00 00 00       # fup 1006
      02 23                      # psbend
      2d 08 10                   # tip 1008, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 c9 67 45 23 01 00    # tsc 1234567c900
      99 01                      # mode.exec 64-bit
      7d 08 10 00 00 00 00       # fup 1008
      02 23                      # psbend
      2d 0a 10                   # tip 100a, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 d9 67 45 23 01 00    # tsc 1234567d900
      99 01                      # mode.exec 64-bit
      7d 0a 10 00 00 00 00       # fup 100a
      02 23                      # psbend
      2d 0c 10                   # tip 100c, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 e9 67 45 23 01 00    # tsc 1234567e900
      99 01                      # mode.exec 64-bit
      7d 0c 10 00 00 00 00       # fup 100c
      02 23                      # psbend
      2d 0e 10                   # tip 100e, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 f9 67 45 23 01 00    # tsc 1234567f900
      99 01                      # mode.exec 64-bit
      7d 0e 10 00 00 00 00       # fup 100e
      02 23                      # psbend
      2d 10 10                   # tip 1010, low 16 bits
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 09 68 45 23 01 00    # tsc 12345680900
      99 01                      # mode.exec 64-bit
      7d 10 10 00 00 00 00       # fup 1010
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      time min=0x12345678900 max=0x1234567a900
      insn ip=0x1000
      time min=0x12345678900 max=0x1234567b900
      insn ip=0x1002
      time min=0x12345679900 max=0x1234567c900
      insn ip=0x1004
      time min=0x1234567a900 max=0x1234567d900
      insn ip=0x1006
      time min=0x1234567b900 max=0x1234567e900
      insn ip=0x1008
      time min=0x1234567c900 max=0x1234567f900
      insn ip=0x100a
      time min=0x1234567d900 max=0x12345680900
      insn ip=0x100c
      time min=0x1234567e900 max=0x12345680900
      insn ip=0x100e
      time min=0x1234567f900 max=0x12345680900
      insn ip=0x1010
      disabled

  - id: time/not-taken-then-direct-jumps
    about: An MTC comes before a branch that is not taken. The direct jumps after that branch are no earlier than the MTC.
    rules: [TIME-3, TIME-7]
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
          74 10                    # 1000: jz 0x1012
          eb 00                    # 1002: jmp 0x1004
          eb 00                    # 1004: jmp 0x1006
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 00 00 01 00 00 00 00      # tsc tsc=0x10000
      02 73 13 00 00 05 00         # tma ctc=0x13 fc=0x5
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      59 03                        # mtc ctc=0x3
      04                           # tnt outcomes=N
      01                           # tip.pgd ipbytes=0
    flow: |
      time min=0x10000 max=0x101ef
      insn ip=0x1000
      time tsc=0x101ef
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      disabled
