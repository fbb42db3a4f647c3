# Traces made with DisTNT, which have no outcomes of conditional branches or compressed RETs. A
# decoder may list any of what ran, and must list what a TIP names.
format: 1
topic: context
vectors:
  - id: no-tnt/conditional
    about: >-
      A conditional branch is taken, and sends nothing. The TIP comes from the jump at its target,
      not from the one behind it.
    rules: [EN-15, EN-11]
    level: recommended
    needs: [flow, dis-tnt]
    origin: rule
    config:
      dis-tnt: 1
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 03                    # 1001: jz 0x1006
          90                       # 1003: nop
          ff e0                    # 1004: jmp rax
          90                       # 1006: nop
          ff e3                    # 1007: jmp rbx
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          ff e0                    # 2001: jmp rax
          90                       # 2003: nop
          0f 05                    # 2004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 03 20 00 00 00 00         # tip ipbytes=3 ip=0x2003
      01                           # tip.pgd ipbytes=0
    flow: |
      gap ip=0x1000
      gap ip=0x1001
      gap ip=0x1006
      gap ip=0x1007
      insn ip=0x2000
      gap ip=0x2001
      insn ip=0x2003
      gap ip=0x2004
      disabled

  - id: no-tnt/compressed-return
    about: A compressed RET sends nothing either, so the TIP that comes next is not its own.
    rules: [EN-15, EN-11]
    level: recommended
    needs: [flow, dis-tnt]
    origin: rule
    config:
      dis-tnt: 1
    image:
      - at: "0x1000"
        bytes: |
          e8 03 00 00 00           # 1000: call 0x1008
          90                       # 1005: nop
          ff e0                    # 1006: jmp rax
          c3                       # 1008: ret
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          0f 05                    # 2001: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      gap ip=0x1000
      gap ip=0x1008
      gap ip=0x1005
      gap ip=0x1006
      insn ip=0x2000
      gap ip=0x2001
      disabled

  - id: no-tnt/interrupt-in-loop
    about: An interrupt comes on the second turn of a loop, and its handler is traced.
    rules: [EN-15, EN-11]
    level: recommended
    needs: [flow, dis-tnt]
    origin: rule
    config:
      dis-tnt: 1
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          75 fd                    # 1001: jnz 0x1000
          90                       # 1003: nop
          0f 05                    # 1004: syscall
      - at: "0x2000"
        bytes: |
          90                       # 2000: nop
          48 cf                    # 2001: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      7d 01 10 00 00 00 00         # fup ipbytes=3 ip=0x1001
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      6d 01 10 00 00 00 00         # tip ipbytes=3 ip=0x1001
      6d 00 20 00 00 00 00         # tip ipbytes=3 ip=0x2000
      01                           # tip.pgd ipbytes=0
    flow: |
      gap ip=0x1000
      gap ip=0x1001
      gap ip=0x1000
      async ip=0x1001 to=0x2000
      insn ip=0x2000
      gap ip=0x2001
      gap ip=0x1001
      gap ip=0x1003
      gap ip=0x1004
      insn ip=0x2000
      gap ip=0x2001
      disabled

  - id: no-tnt/pause
    about: Tracing stops and starts again behind conditional branches.
    rules: [EN-15, EN-11]
    level: recommended
    needs: [flow, dis-tnt]
    origin: rule
    config:
      dis-tnt: 1
    image:
      - at: "0x1000"
        bytes: |
          90                       # 1000: nop
          74 01                    # 1001: jz 0x1004
          f4                       # 1003: hlt
          0f 05                    # 1004: syscall
          90                       # 1006: nop
          74 01                    # 1007: jz 0x100a
          f4                       # 1009: hlt
          ff e0                    # 100a: jmp rax
          90                       # 100c: nop
          0f 05                    # 100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      01                           # tip.pgd ipbytes=0
      71 06 10 00 00 00 00         # tip.pge ipbytes=3 ip=0x1006
      6d 0c 10 00 00 00 00         # tip ipbytes=3 ip=0x100c
      01                           # tip.pgd ipbytes=0
    flow: |
      gap ip=0x1000
      gap ip=0x1001
      gap ip=0x1004
      disabled
      enabled ip=0x1006
      insn ip=0x1006
      gap ip=0x1007
      gap ip=0x100a
      insn ip=0x100c
      gap ip=0x100d
      disabled
