# The time at a TSC packet.
format: 1
topic: time
vectors:
  - id: time/tsc-small
    about: The TSC of the first PSB+ gives the time exactly, in all its 56 bits.
    rules: [TIME-15, PKT-TSC-1]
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
      19 00 10 00 00 00 00 00    # tsc 1000
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tsc-pattern
    about: The TSC of the first PSB+ gives the time exactly, in all its 56 bits.
    rules: [TIME-15, PKT-TSC-1]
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
      19 a1 b2 c3 d4 e5 f6 97    # tsc 97f6e5d4c3b2a1
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x97f6e5d4c3b2a1
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tsc-largest
    about: The TSC of the first PSB+ gives the time exactly, in all its 56 bits.
    rules: [TIME-15, PKT-TSC-1]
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
      19 ff ff ff ff ff ff ff    # tsc ffffffffffffff
      02 03 18 00                # cbr 24
      99 01                      # mode.exec 64-bit
      7d 00 10 00 00 00 00       # fup 1000
      02 23                      # psbend
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0xffffffffffffff
      insn ip=0x1000
      insn ip=0x1001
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
      time tsc=0x12345678900
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tsc-outside-psb
    about: A TSC outside any PSB+ sets the time.
    rules: [TIME-12, TIME-15]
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
      02 23                      # psbend
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 18 00                # cbr 24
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

  - id: time/tsc-replaces-mtc
    about: A TSC after a sleep replaces the time that MTCs had reached.
    rules: [TIME-12]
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
      19 7c 90 a4 45 23 01 00    # tsc 12345a4907c
      02 73 71 ae 00 17 00       # tma ctc ae71, fc 17
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x12345a4907c
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/tsc-large-step
    about: A TSC may be more than 2^32 ticks after the one before.
    rules: [TIME-12, TIME-15]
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
      19 00 89 67 45 23 01 00    # tsc 12345678900
      02 03 18 00                # cbr 24
      02 23                      # psbend
      19 00 99 99 99 99 01 00    # tsc 19999999900
      99 01                      # mode.exec 64-bit
      71 00 10 00 00 00 00       # tip.pge 1000
      01                         # tip.pgd, no address
    flow: |
      cbr ratio=24
      time tsc=0x19999999900
      enabled ip=0x1000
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
      time min=0x12345678d2d max=0x12345678d41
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
      time min=0x100
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      disabled

  - id: time/guest-tsc-forwards
    about: A guest's TSC offset makes the time jump forwards.
    rules: [TIME-2, TIME-12]
    level: required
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
      19 00 89 67 45 23 11 00    # tsc 112345678900
      99 01                      # mode.exec 64-bit
      7d 00 20 00 00 00 00       # fup 2000
      02 23                      # psbend
      2d 02 20                   # tip 2002, low 16 bits
      2d 04 20                   # tip 2004, low 16 bits
      01                         # tip.pgd, no address
    flow: |
      time min=0x12345678900 max=0x112345678900
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x112345678900
      insn ip=0x2002
      insn ip=0x2004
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
      time min=0x5000 max=0x12345678900
      insn ip=0x1000
      insn ip=0x2000
      time tsc=0x5000
      insn ip=0x2002
      insn ip=0x2004
      disabled
