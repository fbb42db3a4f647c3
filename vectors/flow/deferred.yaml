format: 1
topic: flow
vectors:
  - id: deferred/in-order
    about: Three bits, two TIPs and an interrupt, with nothing held back.
    rules: [DEF-5]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 0c                        # 401000: jz 40100e
          ff e0                        # 401002: jmp rax
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          ff d0                        # 401007: call rax
          74 03                        # 401009: jz 40100e
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          0f 05                        # 40100e: syscall
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      04                           # tnt N
      2d 04 10                     # tip 401004
      06                           # tnt T
      2d 09 10                     # tip 401009
      04                           # tnt N
      3d 0c 10                     # fup 40100c
      2d 10 10                     # tip 401010
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100b
      async ip=0x40100c to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: deferred/held
    about: The flow of deferred/in-order with both TIPs held behind one TNT. The FUP releases them.
    rules: [DEF-5, DEF-1, DEF-3]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 0c                        # 401000: jz 40100e
          ff e0                        # 401002: jmp rax
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          ff d0                        # 401007: call rax
          74 03                        # 401009: jz 40100e
          90                           # 40100b: nop
          01 d8                        # 40100c: add eax, ebx
          0f 05                        # 40100e: syscall
          90                           # 401010: nop
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      14                           # tnt NTN
      2d 04 10                     # tip 401004
      2d 09 10                     # tip 401009
      3d 0c 10                     # fup 40100c
      2d 10 10                     # tip 401010
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100b
      async ip=0x40100c to=0x401010
      insn ip=0x401010
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: deferred/one
    about: An indirect jump reached with a bit left takes the next TIP, and the bit stays in use.
    rules: [DEF-2, DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp rax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/long-tnt
    about: A TIP is held behind a long TNT.
    rules: [DEF-1, DEF-2]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp rax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      02 a3 05 00 00 00 00 00      # tnt NT
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/many-in-a-row
    about: Twelve TIPs are held between two bits.
    rules: [DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 08                        # 401000: jz 40100a
          ff e0                        # 401002: jmp rax
          90                           # 401004: nop
          ff e0                        # 401005: jmp rax
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      2d 04 10                     # tip 401004
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      2d 02 10                     # tip 401002
      2d 04 10                     # tip 401004
      2d 07 10                     # tip 401007
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x40100a
      disabled to=0xffffffff81000040

  - id: deferred/full-tnt
    about: A full TNT releases five held TIPs; the next TIP has nothing to wait for.
    rules: [DEF-3, DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 02                        # 401000: jz 401004
          ff e0                        # 401002: jmp rax
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      80                           # tnt NNNNNN
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
      2d 00 10                     # tip 401000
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
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401000
      insn ip=0x401004
      disabled

  - id: deferred/two-groups
    about: The TIPs held behind one TNT come before the next TNT and its own.
    rules: [DEF-1, DEF-3]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp rax
          75 fa                        # 401004: jnz 401000
          ff e0                        # 401006: jmp rax
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      a2                           # tnt NTNNNT
      2d 04 10                     # tip 401004
      2d 04 10                     # tip 401004
      2d 00 10                     # tip 401000
      2d 04 10                     # tip 401004
      12                           # tnt NNT
      2d 04 10                     # tip 401004
      2d 00 10                     # tip 401000
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401000
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/after-last-bit
    about: One TIP is held between bits and one follows the last bit.
    rules: [DEF-1, DEF-2]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 07                        # 401000: jz 401009
          ff e0                        # 401002: jmp rax
          74 03                        # 401004: jz 401009
          ff e0                        # 401006: jmp rax
          f4                           # 401008: hlt
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      08                           # tnt NN
      2d 04 10                     # tip 401004
      2d 09 10                     # tip 401009
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401009
      disabled

  - id: deferred/syscall
    about: The TIP of SYSCALL is held.
    rules: [DEF-2, DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          0f 05                        # 401002: syscall
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/iret
    about: The TIP of IRET is held.
    rules: [DEF-2, DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          48 cf                        # 401002: iretq
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/far-jump
    about: The TIP of a far JMP is held.
    rules: [DEF-2, DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/indirect-call
    about: The TIP of an indirect CALL is held.
    rules: [DEF-2, DEF-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff d0                        # 401002: call rax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/far-return
    about: A far RET reached with a bit left takes the held TIP and leaves the bit.
    rules: [RET-7, DEF-2, DIS-12]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 05                        # 401000: jz 401007
          cb                           # 401002: retf
          f4                           # 401003: hlt
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      2d 04 10                     # tip 401004
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401007
      disabled to=0xffffffff81000040

  - id: deferred/compressed-return
    about: >-
      An indirect CALL with a held TIP pushes, and its RET uses the next bit although a TIP is still
      to come.
    rules: [DEF-2, RET-4, RET-2]
    level: required
    needs: [flow, ret-compression, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 09                        # 401000: jz 40100b
          ff d0                        # 401002: call rax
          ff e0                        # 401004: jmp rax
          90                           # 401006: nop
          c3                           # 401007: ret
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      16                           # tnt NTT
      2d 06 10                     # tip 401006
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401004
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: deferred/uncompressed-return
    about: >-
      The TIP of an uncompressed RET comes after the pending TNT and held TIP, and later bits start
      a new TNT.
    rules: [DEF-4]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 08                        # 401000: jz 40100a
          ff d0                        # 401002: call rax
          74 04                        # 401004: jz 40100a
          f4                           # 401006: hlt
          74 01                        # 401007: jz 40100a
          c3                           # 401009: ret
          0f 05                        # 40100a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      08                           # tnt NN
      2d 07 10                     # tip 401007
      2d 04 10                     # tip 401004
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x401004
      insn ip=0x40100a
      disabled to=0xffffffff81000040

  - id: deferred/last-ip
    about: Held TIPs are compressed against each other in the order in which they are sent.
    rules: [DEF-1, IP-2]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 02                        # 401000: jz 401004
          ff e0                        # 401002: jmp rax
          0f 05                        # 401004: syscall
      - at: "0x512000"
        bytes: |
          ff e0                        # 512000: jmp rax
          74 01                        # 512002: jz 512005
          f4                           # 512004: hlt
          ff e0                        # 512005: jmp rax
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      4d 00 20 51 00               # tip 512000
      2d 02 20                     # tip 512002
      4d 04 10 40 00               # tip 401004
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x512005
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: deferred/before-psb
    about: A held TIP is sent before a PSB+.
    rules: [DEF-1, PSB-6]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 09                        # 401000: jz 40100b
          ff e0                        # 401002: jmp rax
          74 01                        # 401004: jz 401007
          f4                           # 401006: hlt
          90                           # 401007: nop
          74 01                        # 401008: jz 40100b
          f4                           # 40100a: hlt
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      2d 04 10                     # tip 401004
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 08 10 40 00 00 00         # fup 401008
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      insn ip=0x40100b
      disabled

  - id: deferred/code-32
    about: A held TIP in 32-bit code.
    rules: [DEF-2]
    level: required
    needs: [flow, code32, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp eax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 34                        # 401008: sysenter
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/after-pad
    about: PADs lie between a TNT and its held TIP.
    rules: [DEF-6, DEF-2, PKT-PAD-1]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp rax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      00 * 9                       # pad
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/after-cyc
    about: A CYC lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DIS-15]
    level: unspecified
    needs: [flow, deferred-tip, timing]
    origin: rule
    config:
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      6b                           # cyc 13
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/after-mtc
    about: An MTC lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DEF-3]
    level: unspecified
    needs: [flow, deferred-tip, timing]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      59 25                        # mtc 25
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/after-tsc
    about: A TSC lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DEF-3]
    level: unspecified
    needs: [flow, deferred-tip, timing]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
      mtc-freq: 3
      nom-freq: 30
      cpuid-0x15.eax: 1
      cpuid-0x15.ebx: 100
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      19 4d 71 00 00 20 00 00      # tsc 200000714d
      02 73 22 01 00 05 00         # tma 122, fast counter 5
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      insn ip=0x401002
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/after-cbr
    about: A CBR lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DEF-3]
    level: unspecified
    needs: [flow, deferred-tip]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      02 03 21 00                  # cbr 33
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      cbr ratio=33
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/after-mnt
    about: An MNT lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DEF-3]
    level: unspecified
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      02 c3 88 a1 99 06 23 f3 01 0d 1d  # mnt
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      mnt payload=0x1d0d01f3230699a1
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/after-mode
    about: A MODE.Exec lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DIS-42]
    level: unspecified
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0a                           # tnt NT
      99 01                        # mode.exec 64-bit
      2d 05 10                     # tip 401005
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401002
      mode.exec bits=64
      insn ip=0x401005
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: deferred/after-pip
    about: A PIP lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DIS-42]
    level: unspecified
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      02 43 00 05 00 00 00 00      # pip 5000
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      pip cr3=0x5000 nr=0
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/after-vmcs
    about: A VMCS lies between a TNT and its held TIP. The SDM does not say whether it can.
    rules: [DEF-6, DEF-3]
    level: unspecified
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff 28                        # 401002: jmp far [rax]
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
      02 c8 07 00 00 00 00         # vmcs 7000
      2d 05 10                     # tip 401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401002
      vmcs pointer=0x7000
      insn ip=0x401005
      insn ip=0x401008
      disabled

  - id: deferred/on-a-later-processor
    about: >-
      A TIP is held back although the processor is a Skylake, which by edition 092 never does so.
    rules: [DEF-7, DEF-2]
    level: recommended
    needs: [flow, deferred-tip]
    origin: rule
    config:
      cpu: "6/94"
    image:
      - at: "0x1000"
        bytes: |
          74 00                    # 1000: jz 0x1002
          ff e0                    # 1002: jmp rax
          74 00                    # 1004: jz 0x1006
          0f 05                    # 1006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec csl=1 csd=0 if=0
      7d 00 10 00 00 00 00         # fup ipbytes=3 ip=0x1000
      02 23                        # psbend
      0c                           # tnt outcomes=TN
      6d 04 10 00 00 00 00         # tip ipbytes=3 ip=0x1004
      01                           # tip.pgd ipbytes=0
    flow: |
      insn ip=0x1000
      insn ip=0x1002
      insn ip=0x1004
      insn ip=0x1006
      disabled

  - id: deferred/missing-before-tnt
    about: An indirect jump is reached with a bit left, and another TNT comes in place of its TIP.
    rules: [DEF-6, DEF-2, INS-20]
    level: required
    needs: [flow, deferred-tip, recovery]
    origin: rule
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
      06                           # tnt T
      2d 05 10                     # tip 401005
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
      error optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: deferred/missing-before-fup
    about: An indirect jump is reached with a bit left, and a FUP comes in place of its TIP.
    rules: [DEF-6, DEF-2, INS-20]
    level: required
    needs: [flow, deferred-tip, recovery]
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
      3d 05 10                     # fup 401005
      2d 08 10                     # tip 401008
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
      error optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: deferred/missing-before-psb
    about: An indirect jump is reached with a bit left, and a PSB comes in place of its TIP.
    rules: [DEF-6, DEF-2, INS-20]
    level: required
    needs: [flow, deferred-tip, recovery]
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
      error optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: deferred/lost-to-overflow
    about: An overflow swallows a held TIP. The bit left over is not used after it.
    rules: [OVF-6, DEF-2]
    level: required
    needs: [flow, deferred-tip, overflow, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp rax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
          74 fc                        # 40100a: jz 401008
          90                           # 40100c: nop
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
      0a                           # tnt NT
      02 f3                        # ovf
      7d 0a 10 40 00 00 00         # fup 40100a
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
      maybe ip=0x401002
      error optional=1
      gap
      ovf optional=1
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: deferred/lost-to-end
    about: The trace ends between a TNT and its held TIP.
    rules: [END-1, DEF-2]
    level: required
    needs: [flow, deferred-tip]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          74 06                        # 401000: jz 401008
          ff e0                        # 401002: jmp rax
          f4                           # 401004: hlt
          74 01                        # 401005: jz 401008
          f4                           # 401007: hlt
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0a                           # tnt NT
    flow: |
      insn ip=0x401000
      maybe ip=0x401002
      error optional=1
