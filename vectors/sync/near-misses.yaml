# Bytes that are almost a PSB, or that run into one.
format: 1
topic: sync
vectors:
  - id: sync/each-byte-wrong
    about: >-
      Before the first PSB lie sixteen copies of it, each with another byte wrong, and so at each
      alignment.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
    trace: |
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk: byte 0 is wrong
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk: byte 1 is wrong
      02 82 06 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk: byte 2 is wrong
      02 82 02 06 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk: byte 3 is wrong
      02 82 02 82 06 82 02 82 02 82 02 82 02 82 02 82 00  # junk: byte 4 is wrong
      02 82 02 82 02 06 02 82 02 82 02 82 02 82 02 82 00  # junk: byte 5 is wrong
      02 82 02 82 02 82 06 82 02 82 02 82 02 82 02 82 00  # junk: byte 6 is wrong
      02 82 02 82 02 82 02 06 02 82 02 82 02 82 02 82 00  # junk: byte 7 is wrong
      02 82 02 82 02 82 02 82 06 82 02 82 02 82 02 82 00  # junk: byte 8 is wrong
      02 82 02 82 02 82 02 82 02 06 02 82 02 82 02 82 00  # junk: byte 9 is wrong
      02 82 02 82 02 82 02 82 02 82 06 82 02 82 02 82 00  # junk: byte 10 is wrong
      02 82 02 82 02 82 02 82 02 82 02 06 02 82 02 82 00  # junk: byte 11 is wrong
      02 82 02 82 02 82 02 82 02 82 02 82 06 82 02 82 00  # junk: byte 12 is wrong
      02 82 02 82 02 82 02 82 02 82 02 82 02 06 02 82 00  # junk: byte 13 is wrong
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 06 82 00  # junk: byte 14 is wrong
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 06 00  # junk: byte 15 is wrong
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      disabled

  - id: sync/first-pair-half-right-1
    about: >-
      At each alignment, seven pairs of the pattern follow a pair in which only the first byte is
      right.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
    trace: |
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 06 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      disabled

  - id: sync/first-pair-half-right-2
    about: >-
      At each alignment, seven pairs of the pattern follow a pair in which only the second byte is
      right.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
    trace: |
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      06 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82 00  # junk
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      disabled

  - id: sync/psb-then-mtc-82
    about: The packet after the first PSB ends in 82, as a pair of the pattern does.
    rules: [PSB-1, PSB-4]
    level: required
    needs: [flow, timing]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      59 82                        # mtc 82
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      insn ip=0x401000
      insn ip=0x401003
      disabled

  - id: sync/cut-tip-runs-into-psb
    about: >-
      Trace is lost in the middle of a TIP, whose payload then takes the first bytes of a PSB. The
      search for a PSB should go back far enough to find it.
    rules: [END-2, PSB-1, END-3]
    level: recommended
    needs: [flow, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
      - at: "0x402000"
        bytes: |
          74 01                        # 402000: jz 402003
          f4                           # 402002: hlt
          0f 05                        # 402003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d                           # junk: the start of a TIP
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 20 40 00 00 00         # tip.pge 402000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      gap
      mode.exec bits=64
      enabled ip=0x402000
      insn ip=0x402000
      insn ip=0x402003
      disabled

  - id: sync/cut-tsc-runs-into-psb
    about: >-
      Trace is lost in the middle of a TSC, whose payload then takes the first bytes of a PSB. The
      search for a PSB should go back far enough to find it.
    rules: [END-2, PSB-1, END-3]
    level: recommended
    needs: [flow, timing, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
      - at: "0x402000"
        bytes: |
          74 01                        # 402000: jz 402003
          f4                           # 402002: hlt
          0f 05                        # 402003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      19 00                        # junk: the start of a TSC
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 20 40 00 00 00         # tip.pge 402000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      gap
      mode.exec bits=64
      enabled ip=0x402000
      insn ip=0x402000
      insn ip=0x402003
      disabled
