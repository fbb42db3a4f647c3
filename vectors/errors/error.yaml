format: 1
topic: errors
vectors:
  - id: error/missing-at-start
    about: The address in the first PSB+ has no code.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 30 40 00 00 00         # fup 403000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      maybe ip=0x403000
      error
      gap

  - id: error/missing-at-tip
    about: A TIP leads to an address with no code.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 00 30                     # tip 403000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401004
      maybe ip=0x403000
      error
      gap

  - id: error/missing-at-pge
    about: A TIP.PGE leads to an address with no code.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          01 d8                        # 401006: add eax, ebx
          75 01                        # 401008: jnz 40100b
          90                           # 40100a: nop
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
      31 00 30                     # tip.pge 403000
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401004
      disabled
      enabled ip=0x403000 optional=1
      maybe ip=0x403000
      error
      gap

  - id: error/missing-at-direct-target
    about: A direct call leads to an address with no code.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          e8 f7 1f 00 00               # 401004: call 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      maybe ip=0x403000
      error
      gap

  - id: error/missing-at-taken-target
    about: A taken branch with bits left leads to an address with no code.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 84 f9 1f 00 00            # 401001: jz near 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      1e                           # tnt TTT
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      maybe ip=0x403000
      error
      gap

  - id: error/off-the-section
    about: Straight code runs off the end of its section while a bit is pending.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          01 d8                        # 401004: add eax, ebx
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      maybe ip=0x401006
      error
      gap

  - id: error/one-byte-hole
    about: One byte is missing between two sections.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
      - at: "0x401005"
        bytes: |
          74 00                        # 401005: jz 401007
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap

  - id: error/half-an-instruction
    about: The section ends in the middle of a branch.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 03                        # 401000: jz 401005
          f4                           # 401002: hlt
          0f 05                        # 401003: syscall
          90                           # 401005: nop
          0f 85 f7 ff ff               # 401006: jnz near 401003, first part
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401005
      maybe ip=0x401006
      error
      gap

  - id: error/missing-on-the-way-to-fup
    about: The walk to a FUP leads through missing code.
    rules: [CFG-1, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          e9 f8 1f 00 00               # 401003: jmp near 403000
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      3d 08 30                     # fup 403008
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x403000
      error
      gap

  - id: error/undecodable
    about: >-
      The walk meets an opcode that does not exist in 64-bit code. A decoder that only measures
      instructions need not notice.
    rules: [INS-20, CFG-1]
    level: unspecified
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          06                           # 401004: invalid in 64-bit code
          74 00                        # 401005: jz 401007
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap

  - id: error/too-long
    about: The walk meets 16 prefixes, more than any instruction can have.
    rules: [INS-20, CFG-1, INS-23]
    level: recommended
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          66 66 66 66 66 66 66 66 66 66 66 66 66 66 66 66 90  # 401004: too long
          74 00                        # 401015: jz 401017
          0f 05                        # 401017: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap

  - id: error/far-jump-in-64-bit-code
    about: >-
      Opcode ea does not exist in 64-bit code, so it is no far jump and cannot have sent the TIP. A
      decoder that steps over it meets a conditional branch, which cannot have either.
    rules: [INS-23, INS-20]
    level: recommended
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x2fff"]
    image:
      - at: "0x1000"
        bytes: |
          74 00                    # 1000: jz 0x1002
          ea                       # 1002: (no whole instruction)
          90 * 10                  # 1003: nop
          74 00                    # 100d: jz 0x100f
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      gap
      error
      gap

  - id: error/far-call-in-64-bit-code
    about: >-
      Opcode 9a does not exist in 64-bit code, so it is no far call and cannot have sent the TIP. A
      decoder that steps over it meets a conditional branch, which cannot have either.
    rules: [INS-23, INS-20]
    level: recommended
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x2fff"]
    image:
      - at: "0x1000"
        bytes: |
          74 00                    # 1000: jz 0x1002
          9a                       # 1002: (no whole instruction)
          90 * 10                  # 1003: nop
          74 00                    # 100d: jz 0x100f
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      gap
      error
      gap

  - id: error/into-in-64-bit-code
    about: >-
      Opcode ce does not exist in 64-bit code, so it is no software interrupt and cannot have sent
      the TIP. A decoder that steps over it meets a conditional branch, which cannot have either.
    rules: [INS-23, INS-20]
    level: recommended
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0x2fff"]
    image:
      - at: "0x1000"
        bytes: |
          74 00                    # 1000: jz 0x1002
          ce                       # 1002: (no whole instruction)
          90 * 10                  # 1003: nop
          74 00                    # 100d: jz 0x100f
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      gap
      error
      gap

  - id: error/missing-at-the-last-address
    about: >-
      A TIP names the last byte of the address space, where there is no code. The end of an
      instruction there would wrap round to 0.
    rules: [INS-20, CFG-1]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x1000-0xffffffffffffffff"]
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d ff ff ff ff ff ff         # tip ipbytes=3 ip=0xffffffffffffffff
      06                           # tnt outcomes=T
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0xffffffffffffffff
      error
      gap

  - id: error/conditional-meets-tip
    about: A conditional branch is reached when the next flow packet is a TIP.
    rules: [INS-20, INS-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 01                        # 401004: jnz 401007
          90                           # 401006: nop
          0f 05                        # 401007: syscall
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
      2d 07 10                     # tip 401007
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/indirect-jump-meets-tnt
    about: A branch that needs a TIP (indirect jump) finds only TNTs.
    rules: [INS-20, INS-5]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          0f 05                        # 401006: syscall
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
      06                           # tnt T
      04                           # tnt N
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/indirect-call-meets-tnt
    about: A branch that needs a TIP (indirect call) finds only TNTs.
    rules: [INS-20, INS-6]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff d0                        # 401004: call rax
          0f 05                        # 401006: syscall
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
      06                           # tnt T
      04                           # tnt N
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/far-transfer-meets-tnt
    about: A branch that needs a TIP (far transfer) finds only TNTs.
    rules: [INS-20, INS-9]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          0f 05                        # 401004: syscall
          0f 05                        # 401006: syscall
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
      06                           # tnt T
      04                           # tnt N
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/conditional-on-the-way-to-fup
    about: The walk to a FUP meets a branch that needs a packet (conditional).
    rules: [INS-20, FUP-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 02                        # 401004: jnz 401008
          90                           # 401006: nop
          90                           # 401007: nop
          0f 05                        # 401008: syscall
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
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/indirect-jump-on-the-way-to-fup
    about: The walk to a FUP meets a branch that needs a packet (indirect jump).
    rules: [INS-20, FUP-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          90                           # 401007: nop
          0f 05                        # 401008: syscall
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
      3d 07 10                     # fup 401007
      2d 08 10                     # tip 401008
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/return-on-the-way-to-fup
    about: The walk to a FUP meets a branch that needs a packet (return).
    rules: [INS-20, FUP-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          c3                           # 401004: ret
          90                           # 401005: nop
          90                           # 401006: nop
          0f 05                        # 401007: syscall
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
      3d 06 10                     # fup 401006
      2d 07 10                     # tip 401007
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/fup-inside-an-instruction
    about: The address of a FUP lies inside an instruction, so the walk never meets it.
    rules: [INS-20, FUP-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          83 f9 07                     # 401003: cmp ecx, 7
          90                           # 401006: nop
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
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
      3d 04 10                     # fup 401004
      2d 09 10                     # tip 401009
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
      maybe ip=0x401003
      maybe ip=0x401006
      maybe ip=0x401007
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/fup-behind
    about: The address of a FUP lies behind the walk.
    rules: [INS-20, FUP-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          74 01                        # 401001: jz 401004
          f4                           # 401003: hlt
          90                           # 401004: nop
          ff e0                        # 401005: jmp rax
          0f 05                        # 401007: syscall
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
      3d 00 10                     # fup 401000
      2d 07 10                     # tip 401007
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
      insn ip=0x401001
      maybe ip=0x401004
      maybe ip=0x401005
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/fup-of-tsx-out-of-reach
    about: A conditional branch lies before the address of the FUP of a MODE.TSX.
    rules: [INS-20, FUP-2, FUP-4]
    level: required
    needs: [flow, tsx, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 07                        # 401004: jnz 40100d
          90                           # 401006: nop
          c7 f8 00 00 00 00            # 401007: xbegin 40100d
          0f 05                        # 40100d: syscall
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
      99 21                        # mode.tsx inside
      3d 07 10                     # fup 401007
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/fup-of-ptw-out-of-reach
    about: A conditional branch lies before the address of the FUP of a PTW.
    rules: [INS-20, FUP-2, FUP-6]
    level: required
    needs: [flow, ptwrite, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 05                        # 401004: jnz 40100b
          90                           # 401006: nop
          f3 0f ae e0                  # 401007: ptwrite eax
          0f 05                        # 40100b: syscall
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
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      3d 07 10                     # fup 401007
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/fup-of-exstop-out-of-reach
    about: A conditional branch lies before the address of the FUP of an EXSTOP.
    rules: [INS-20, FUP-2, FUP-7]
    level: required
    needs: [flow, power, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          75 02                        # 401004: jnz 401008
          90                           # 401006: nop
          90                           # 401007: nop
          0f 05                        # 401008: syscall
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
      02 e2                        # exstop, FUP follows
      3d 07 10                     # fup 401007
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-while-enabled
    about: A byte that is no packet comes while tracing is enabled. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      05                           # no such packet
      2d 10 10                     # tip 401010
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-while-disabled
    about: A byte that is no packet comes while tracing is disabled. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      7d 10 10 40 00 00 00         # fup 401010
      02 23                        # psbend
      01                           # tip.pgd, no address
      05                           # no such packet
      2d 10 10                     # tip 401010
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
      insn ip=0x401010
      disabled
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-after-fup
    about: A byte that is no packet comes between a FUP and its TIP. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      3d 04 10                     # fup 401004
      05                           # no such packet
      2d 10 10                     # tip 401010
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-in-psb
    about: A byte that is no packet comes inside a later PSB+. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      05                           # no such packet
      6d 10 10 40 00 00 00         # tip 401010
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-in-first-psb
    about: A byte that is no packet comes inside the first PSB+. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      05                           # no such packet
      6d 10 10 40 00 00 00         # tip 401010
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
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-after-overflow
    about: A byte that is no packet comes after an OVF. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, overflow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      02 f3                        # ovf
      05                           # no such packet
      6d 10 10 40 00 00 00         # tip 401010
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
      maybe ip=0x401003
      maybe ip=0x401004
      ovf optional=1
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-after-mode
    about: >-
      A byte that is no packet comes between a MODE.Exec and its TIP. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      99 01                        # mode.exec 64-bit
      05                           # no such packet
      2d 10 10                     # tip 401010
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-after-ptw
    about: A byte that is no packet comes between a PTW and its FUP. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, ptwrite, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      02 92 d4 c3 b2 a1            # ptw a1b2c3d4, FUP follows
      05                           # no such packet
      2d 10 10                     # tip 401010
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-in-block
    about: A byte that is no packet comes inside a block. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, blocks, errors, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      02 63 04                     # bbp type 4, 8-byte items
      05                           # no such packet
      2d 10 10                     # tip 401010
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
      maybe ip=0x401003
      maybe ip=0x401004
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-after-tip
    about: A byte that is no packet comes right after a TIP. The flow before it is kept.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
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
      2d 06 10                     # tip 401006
      05                           # no such packet
      2d 10 10                     # tip 401010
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
      insn ip=0x401004
      maybe ip=0x401006
      maybe ip=0x401007
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-after-bits
    about: All the bits before a bad byte are used.
    rules: [PKT-GEN-2, END-2]
    level: required
    needs: [flow, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff c9                        # 401000: dec ecx
          75 fc                        # 401002: jnz 401000
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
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
      7a                           # tnt TTTNT
      05                           # no such packet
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
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      maybe ip=0x401007
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-before-deferred-tip
    about: A bad byte takes the place of a held TIP.
    rules: [PKT-GEN-2, DEF-6]
    level: required
    needs: [flow, deferred-tip, errors, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp rax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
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
      0a                           # tnt NT
      05                           # no such packet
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
      maybe ip=0x401002
      error
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: error/bad-byte-last
    about: The last byte of the trace is no packet.
    rules: [PKT-GEN-2]
    level: required
    needs: [flow, errors]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 01                        # 401000: jz 401003
          f4                           # 401002: hlt
          90                           # 401003: nop
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          ff e0                        # 40100a: jmp rax
          01 d8                        # 40100c: add eax, ebx
          ff e0                        # 40100e: jmp rax
          0f 05                        # 401010: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      05                           # no such packet
    flow: |
      insn ip=0x401000
      maybe ip=0x401003
      maybe ip=0x401004
      error

  - id: error/missing-on-the-way-to-ptwrite
    about: The walk to the PTWRITE of a PTW leads through missing code.
    rules: [CFG-1, PTW-1]
    level: required
    needs: [flow, ptwrite, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          90                       # 1004: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 12 01 00 00 00            # ptw ipbit=0 payloadbytes=0 payload=0x1
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      maybe ip=0x1005
      error
      gap

  - id: error/missing-on-the-way-to-mov-cr3
    about: The walk to the MOV to CR3 of a PIP leads through missing code.
    rules: [CFG-1, PIP-1]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          90                       # 1004: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      02 43 00 02 00 00 00 00      # pip cr3=0x2000 nr=0
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      maybe ip=0x1005
      error
      gap

  - id: error/missing-on-the-way-to-trigger
    about: The instructions that a TRIG counts lead through missing code.
    rules: [CFG-1, TRIG-1]
    level: recommended
    needs: [flow, trig, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          90                       # 1003: nop
          90                       # 1004: nop
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      06                           # tnt outcomes=T
      d9 40 01 03 00               # trig ipbit=0 icntv=1 mult=0 trbv=0x1 icnt=3
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      maybe ip=0x1004
      maybe ip=0x1005
      error
      gap

  - id: error/interrupt-behind-vm-entry
    about: An interrupt is at the address after a VM entry that has sent no TIP.
    rules: [FUP-2, INS-20]
    level: required
    needs: [flow, vmx, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
          90                       # 1004: nop
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 04 10 00 00 00 00         # fup ipbytes=3 ip=0x1004
      6d 05 10 00 00 00 00         # tip ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: error/disable-far-behind-vm-entry
    about: Tracing stops two instructions after a VM entry that has sent no TIP.
    rules: [FUP-2, INS-20]
    level: required
    needs: [flow, vmx, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          0f 01 c3                 # 1001: vmresume
          90                       # 1004: nop
          0f 05                    # 1005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 05 10 00 00 00 00         # fup ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
      71 05 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1005
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: error/disable-behind-indirect-jump
    about: >-
      An interrupt stops tracing at the address after a branch (indirect jump) that has sent
      nothing.
    rules: [FUP-2, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          ff e0                    # 1001: jmp rax
          90                       # 1003: nop
          0f 05                    # 1004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 03 10 00 00 00 00         # fup ipbytes=3 ip=0x1003
      01                           # tip.pgd ipbytes=0
      71 03 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1003
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap

  - id: error/disable-behind-return
    about: An interrupt stops tracing at the address after a branch (return) that has sent nothing.
    rules: [FUP-2, INS-20]
    level: required
    needs: [flow, errors]
    origin: rule
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          c3                       # 1001: ret
          90                       # 1002: nop
          0f 05                    # 1003: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 02 10 00 00 00 00         # fup ipbytes=3 ip=0x1002
      01                           # tip.pgd ipbytes=0
      71 02 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1002
      01                           # tip.pgd ipbytes=0
    flow: |
      maybe ip=0x1000
      maybe ip=0x1001
      error
      gap
