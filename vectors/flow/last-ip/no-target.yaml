# Where neither the trace nor the code says where control went, a decoder may not make it up. `to=0`
# is met by an answer with no `to`, or with 0 for unknown.
format: 1
topic: flow
vectors:
  - id: last-ip/no-target-at-syscall
    about: >-
      A TIP.PGD without an address at a SYSCALL is given no target, neither last IP nor that of
      the branch before.
    rules: [IP-3, EN-8]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          0f 05                        # 401006: syscall
          f4                           # 401008: hlt
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          90                           # 40100c: nop
          0f 05                        # 40100d: syscall
          f4                           # 40100f: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0
      enabled ip=0x401009
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      disabled to=0

  - id: last-ip/no-target-at-iret
    about: >-
      A TIP.PGD without an address at an IRET is given no target, neither last IP nor that of the
      branch before.
    rules: [IP-3, EN-8]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          48 cf                        # 401006: iretq
          f4                           # 401008: hlt
          ff e0                        # 401009: jmp rax
          f4                           # 40100b: hlt
          90                           # 40100c: nop
          48 cf                        # 40100d: iretq
          f4                           # 40100f: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 06 10                     # tip 401006
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 09 10 40 00 00 00         # tip.pge 401009
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0
      enabled ip=0x401009
      insn ip=0x401009
      insn ip=0x40100c
      insn ip=0x40100d
      disabled to=0

  - id: last-ip/no-target-at-interrupt
    about: >-
      A TIP.PGD without an address at an interrupt is given no target, neither last IP nor that of
      the branch before.
    rules: [IP-3, EN-6]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          ff e0                        # 401003: jmp rax
          f4                           # 401005: hlt
          f4                           # 401006: hlt
          ff e0                        # 401007: jmp rax
          f4                           # 401009: hlt
          90                           # 40100a: nop
          f4                           # 40100b: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 06 10                     # tip 401006
      3d 06 10                     # fup 401006
      01                           # tip.pgd, no address
      99 01                        # mode.exec 64-bit
      71 07 10 40 00 00 00         # tip.pge 401007
      2d 0a 10                     # tip 40100a
      3d 0b 10                     # fup 40100b
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      disabled ip=0x401006 to=0
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x40100a
      disabled ip=0x40100b to=0
