# Each trace follows earlier ones over the same image, which a decoder may have cached.
# Nothing that it remembers of them may change the answer.
format: 1
topic: flow
vectors:
  - id: warm/same-path
    about: The same path again gives the same answer.
    rules: [INS-2]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/other-last-bit
    about: The path differs from the earlier one only in its last bit.
    rules: [PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0c                           # tnt TN
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1007
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/other-target
    about: The same bits lead to an indirect jump that goes elsewhere this time.
    rules: [INS-5]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 07 10                     # tip 1007
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x1007
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/fewer-bits
    about: The bits are the start of the earlier ones. An interrupt comes before the second branch.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      06                           # tnt T
      3d 05 10                     # fup 1005
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      async ip=0x1005 to=0x100a
      insn ip=0x100a
      disabled

  - id: warm/more-bits
    about: The earlier bits are the start of these.
    rules: [PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        06                         # tnt T
        3d 05 10                   # fup 1005
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/into-known-block
    about: The path enters the middle of a block that ran whole before.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 01 10                     # tip.pge 1001
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1001
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/over-known-entry
    about: The path runs through an address at which a block began before.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 01 10                   # tip.pge 1001
        0e                         # tnt TT
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/into-known-instruction
    about: The path enters the middle of an instruction that ran before. Those bytes are a branch.
    rules: [INS-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          b8 74 01 90 90           # 1000: mov eax, imm32; from 1001, jz 1004 and two nops
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        06                         # tnt T
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 01 10                     # tip.pge 1001
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1001
      insn ip=0x1001
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/interrupted-before
    about: An interrupt cut the first block short in the earlier trace, but not in this one.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        3d 01 10                   # fup 1001
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/interrupted-now
    about: An interrupt cuts short a block that ran whole before.
    rules: [FUP-2]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      3d 01 10                     # fup 1001
      2d 05 10                     # tip 1005
      06                           # tnt T
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      async ip=0x1001 to=0x1005
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/was-32-bit
    about: The same bytes ran as 32-bit code before, where they hold one more branch.
    rules: [MODE-1]
    level: required
    needs: [flow, code32, mode-exec]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          48 b8 90 90 90 90 74 01 90 90  # 1000: mov rax, imm64; in 32 bits, dec, mov, jz 1009 and two nops
          74 01                    # 100a: jz 100d
          90                       # 100c: nop
          ff e0                    # 100d: jmp rax
          0f 34                    # 100f: sysenter
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 02                      # mode.exec 32-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 0f 10                   # tip 100f
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      06                           # tnt T
      2d 0f 10                     # tip 100f
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x100a
      insn ip=0x100d
      insn ip=0x100f
      disabled

  - id: warm/was-64-bit
    about: The same bytes ran as 64-bit code before, where they hold one branch fewer.
    rules: [MODE-1]
    level: required
    needs: [flow, code32, mode-exec]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          48 b8 90 90 90 90 74 01 90 90  # 1000: mov rax, imm64; in 32 bits, dec, mov, jz 1009 and two nops
          74 01                    # 100a: jz 100d
          90                       # 100c: nop
          ff e0                    # 100d: jmp rax
          0f 34                    # 100f: sysenter
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        06                         # tnt T
        2d 0f 10                   # tip 100f
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 02                        # mode.exec 32-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 0f 10                     # tip 100f
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 bits=32
      insn ip=0x1001 bits=32
      insn ip=0x1006 bits=32
      insn ip=0x1009 bits=32
      insn ip=0x100a bits=32
      insn ip=0x100d bits=32
      insn ip=0x100f bits=32
      disabled

  - id: warm/after-bad-bytes
    about: The earlier trace ended in bytes that are no packet, with a bit still to use.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        04                         # tnt N
        02 ff                      # no packet
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0c                           # tnt TN
      3d 07 10                     # fup 1007
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      async ip=0x1007 to=0x100a
      insn ip=0x100a
      disabled

  - id: warm/after-missing-code
    about: The earlier trace went to an address with no code, and had bits left.
    rules: [PSB-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        0e                         # tnt TT
        2d 00 1f                   # tip 1f00
        08                         # tnt NN
        2d 0a 10                   # tip 100a
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0c                           # tnt TN
      3d 07 10                     # fup 1007
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      async ip=0x1007 to=0x100a
      insn ip=0x100a
      disabled

  - id: warm/after-overflow
    about: The earlier trace ended at an overflow. The FUP here is an interrupt, and does not resolve it.
    rules: [OVF-1]
    level: required
    needs: [flow, overflow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        04                         # tnt N
        02 f3                      # ovf
    trace: |
      02 82 * 8                    # psb
      99 01                        # mode.exec 64-bit
      3d 00 10                     # fup 1000
      02 23                        # psbend
      0c                           # tnt TN
      3d 07 10                     # fup 1007
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      async ip=0x1007 to=0x100a
      insn ip=0x100a
      disabled

  - id: warm/after-unused-bits
    about: The earlier trace ended right after a TNT, with tracing still on.
    rules: [END-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        04                         # tnt N
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/after-lone-fup
    about: The earlier trace ended between a FUP and its TIP. The first TIP here is a jump.
    rules: [END-1]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        3d 01 10                   # fup 1001
    trace: |
      02 82 * 8                    # psb
      99 01                        # mode.exec 64-bit
      3d 00 10                     # fup 1000
      02 23                        # psbend
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/after-cut-packet
    about: The earlier trace ended inside a TIP. The bytes here do not complete it.
    rules: [PKT-GEN-4]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          90                       # 1001: nop
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          74 01                    # 1005: jz 1008
          90                       # 1007: nop
          ff e0                    # 1008: jmp rax
          0f 05                    # 100a: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        08                         # tnt NN
        2d 0a                      # the start of a tip
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      0e                           # tnt TT
      2d 0a 10                     # tip 100a
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000
      insn ip=0x1001
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1008
      insn ip=0x100a
      disabled

  - id: warm/history-32
    about: Only the last of 32 bits differs from the earlier trace.
    rules: [PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          75 fe                    # 1000: jnz 1000
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          0f 05                    # 1007: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        fe * 5                     # tnt TTTTTT
        0a                         # tnt NT
        2d 07 10                   # tip 1007
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      fe * 5                       # tnt TTTTTT
      08                           # tnt NN
      2d 07 10                     # tip 1007
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 * 31
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1007
      disabled

  - id: warm/history-38
    about: Only the last of 38 bits differs from the earlier trace.
    rules: [PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          75 fe                    # 1000: jnz 1000
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          0f 05                    # 1007: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        fe * 6                     # tnt TTTTTT
        0a                         # tnt NT
        2d 07 10                   # tip 1007
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      fe * 6                       # tnt TTTTTT
      08                           # tnt NN
      2d 07 10                     # tip 1007
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 * 37
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1007
      disabled

  - id: warm/history-56
    about: Only the last of 56 bits differs from the earlier trace.
    rules: [PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          75 fe                    # 1000: jnz 1000
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          0f 05                    # 1007: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        fe * 9                     # tnt TTTTTT
        0a                         # tnt NT
        2d 07 10                   # tip 1007
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      fe * 9                       # tnt TTTTTT
      08                           # tnt NN
      2d 07 10                     # tip 1007
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 * 55
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1007
      disabled

  - id: warm/history-128
    about: Only the last of 128 bits differs from the earlier trace.
    rules: [PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          75 fe                    # 1000: jnz 1000
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          0f 05                    # 1007: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        fe * 21                    # tnt TTTTTT
        0a                         # tnt NT
        2d 07 10                   # tip 1007
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      fe * 21                      # tnt TTTTTT
      08                           # tnt NN
      2d 07 10                     # tip 1007
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 * 127
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1005
      insn ip=0x1007
      disabled

  - id: warm/history-one-longer
    about: The loop turns once more than in the earlier trace, so the last 64 bits are the same.
    rules: [PKT-TNT-3]
    level: required
    needs: [flow]
    origin: rule
    config: {filter: ["0x1000-0x1fff"]}
    image:
      - at: "0x1000"
        bytes: |
          75 fe                    # 1000: jnz 1000
          74 01                    # 1002: jz 1005
          90                       # 1004: nop
          ff e0                    # 1005: jmp rax
          0f 05                    # 1007: syscall
    earlier:
      - |
        02 82 * 8                  # psb
        02 23                      # psbend
        99 01                      # mode.exec 64-bit
        31 00 10                   # tip.pge 1000
        fe * 11                    # tnt TTTTTT
        0a                         # tnt NT
        2d 07 10                   # tip 1007
        01                         # tip.pgd, no address
    trace: |
      02 82 * 8                    # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      31 00 10                     # tip.pge 1000
      fe * 11                      # tnt TTTTTT
      1a                           # tnt TNT
      2d 07 10                     # tip 1007
      01                           # tip.pgd, no address
    flow: |
      enabled ip=0x1000
      insn ip=0x1000 * 68
      insn ip=0x1002
      insn ip=0x1005
      insn ip=0x1007
      disabled
