format: 1
topic: context
vectors:
  - id: tsx/commit
    about: >-
      A transaction begins and commits. Each MODE.TSX owns a FUP, and the next TIP belongs to a
      branch.
    rules: [FUP-4, TSX-1, INS-16]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      06                           # tnt T
      99 20                        # mode.tsx outside
      3d 0c 10                     # fup 40100c
      2d 11 10                     # tip 401011
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/commit-32
    about: A transaction in 32-bit code.
    rules: [FUP-4, INS-16]
    level: required
    needs: [flow, code32, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bits: 32
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp eax
          0f 34                        # 401011: sysenter
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 40 00               # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      04                           # tnt N
      99 20                        # mode.tsx outside
      3d 0c 10                     # fup 40100c
      2d 11 10                     # tip 401011
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      insn ip=0x40100b
      mode.tsx intx=0
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401011
      disabled

  - id: tsx/begin-then-tip
    about: The TIP after the FUP of a begin belongs to the next indirect jump.
    rules: [FUP-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 07 00 00 00            # 401001: xbegin 40100e
          01 d8                        # 401007: add eax, ebx
          ff e0                        # 401009: jmp rax
          0f 01 d5                     # 40100b: xend
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      2d 0b 10                     # tip 40100b
      99 20                        # mode.tsx outside
      3d 0b 10                     # fup 40100b
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      insn ip=0x40100b
      insn ip=0x40100e
      disabled to=0xffffffff81000040

  - id: tsx/commit-then-disable
    about: >-
      With no branch inside it, a transaction is two FUPs in a row. The TIP.PGD after them belongs
      to the SYSCALL.
    rules: [FUP-4, EN-8]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 05 00 00 00            # 401001: xbegin 40100c
          01 d8                        # 401007: add eax, ebx
          0f 01 d5                     # 401009: xend
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 20                        # mode.tsx outside
      3d 09 10                     # fup 401009
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      mode.tsx intx=0
      insn ip=0x401009
      insn ip=0x40100c
      disabled

  - id: tsx/abort
    about: An abort owns a FUP and a TIP. The instructions before it stay listed.
    rules: [FUP-5, TSX-1]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      2d 13 10                     # tip 401013
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      async ip=0x40100b to=0x401013 abort=1
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/abort-at-once
    about: A transaction aborts before its first instruction.
    rules: [FUP-5]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 22                        # mode.tsx aborted
      3d 07 10                     # fup 401007
      2d 13 10                     # tip 401013
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      mode.tsx intx=0
      async ip=0x401007 to=0x401013 abort=1
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/abort-state-at-tip
    about: The instructions between the last branch and the abort are still inside the transaction.
    rules: [FUP-5]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0a 00 00 00            # 401001: xbegin 401011
          74 01                        # 401007: jz 40100a
          f4                           # 401009: hlt
          01 d8                        # 40100a: add eax, ebx
          90                           # 40100c: nop
          c6 f8 2a                     # 40100d: xabort 2a
          f4                           # 401010: hlt
          0f 05                        # 401011: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      06                           # tnt T
      99 22                        # mode.tsx aborted
      3d 0d 10                     # fup 40100d
      2d 11 10                     # tip 401011
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x40100a
      insn ip=0x40100c
      mode.tsx intx=0
      async ip=0x40100d to=0x401011 abort=1
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/retry
    about: A transaction aborts twice at one address and commits on the third try.
    rules: [FUP-5, FUP-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 f9 ff ff ff            # 401001: xbegin 401000
          01 d8                        # 401007: add eax, ebx
          8b 00                        # 401009: mov eax, [rax]
          0f 01 d5                     # 40100b: xend
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 22                        # mode.tsx aborted
      3d 09 10                     # fup 401009
      2d 00 10                     # tip 401000
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 22                        # mode.tsx aborted
      3d 09 10                     # fup 401009
      2d 00 10                     # tip 401000
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 20                        # mode.tsx outside
      3d 0b 10                     # fup 40100b
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      mode.tsx intx=0
      async ip=0x401009 to=0x401000 abort=1
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      mode.tsx intx=0
      async ip=0x401009 to=0x401000 abort=1
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      insn ip=0x40100b
      insn ip=0x40100e
      disabled to=0xffffffff81000040

  - id: tsx/abort-then-interrupt
    about: An interrupt aborts a transaction. The second transfer is no abort.
    rules: [FUP-5, FUP-3]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
          48 cf                        # 401019: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      2d 13 10                     # tip 401013
      3d 13 10                     # fup 401013
      2d 19 10                     # tip 401019
      2d 13 10                     # tip 401013
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      async ip=0x40100b to=0x401013 abort=1
      async ip=0x401013 to=0x401019 abort=0
      insn ip=0x401019
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/abort-then-disable
    about: >-
      An interrupt into untraced code aborts a transaction and disables tracing at the handler.
    rules: [FUP-5, EN-6]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      2d 13 10                     # tip 401013
      3d 13 10                     # fup 401013
      01                           # tip.pgd, no address
      31 13 10                     # tip.pge 401013
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      async ip=0x40100b to=0x401013 abort=1
      disabled ip=0x401013
      enabled ip=0x401013
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/abort-out-of-range
    about: The abort handler lies outside the filter range, so a TIP.PGD ends the abort.
    rules: [FUP-5, EN-6]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 f9 1f 00 00            # 401001: xbegin 403000
          01 d8                        # 401007: add eax, ebx
          8b 00                        # 401009: mov eax, [rax]
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 22                        # mode.tsx aborted
      3d 09 10                     # fup 401009
      21 00 30                     # tip.pgd 403000
      31 0b 10                     # tip.pge 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      mode.tsx intx=0
      disabled ip=0x401009 to=0x403000
      enabled ip=0x40100b
      insn ip=0x40100b
      insn ip=0x40100c
      disabled

  - id: tsx/nested
    about: An inner XBEGIN and XEND send nothing.
    rules: [TSX-1, INS-16]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0e 00 00 00            # 401001: xbegin 401015
          c7 f8 08 00 00 00            # 401007: xbegin 401015
          01 d8                        # 40100d: add eax, ebx
          0f 01 d5                     # 40100f: xend
          0f 01 d5                     # 401012: xend
          0f 05                        # 401015: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 20                        # mode.tsx outside
      3d 12 10                     # fup 401012
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x40100d
      insn ip=0x40100f
      mode.tsx intx=0
      insn ip=0x401012
      insn ip=0x401015
      disabled to=0xffffffff81000040

  - id: tsx/lock-elision
    about: Lock elision begins and commits at the prefixed instructions.
    rules: [FUP-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          f2 f0 ff 00                  # 401001: xacquire lock inc [rax]
          01 d8                        # 401005: add eax, ebx
          f3 f0 ff 08                  # 401007: xrelease lock dec [rax]
          0f 05                        # 40100b: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 20                        # mode.tsx outside
      3d 07 10                     # fup 401007
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401005
      mode.tsx intx=0
      insn ip=0x401007
      insn ip=0x40100b
      disabled to=0xffffffff81000040

  - id: tsx/any-instruction
    about: The opcode at the FUP of a begin or commit is not checked.
    rules: [FUP-20, FUP-4]
    level: recommended
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          90                           # 401002: nop
          90                           # 401003: nop
          0f 05                        # 401004: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 20                        # mode.tsx outside
      3d 03 10                     # fup 401003
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401002
      mode.tsx intx=0
      insn ip=0x401003
      insn ip=0x401004
      disabled to=0xffffffff81000040

  - id: tsx/on-turn-3
    about: Only the third turn of a loop passes an outermost XEND.
    rules: [FUP-4, FUP-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 13 00 00 00            # 401001: xbegin 40101a
          c7 f8 0d 00 00 00            # 401007: xbegin 40101a
          c7 f8 07 00 00 00            # 40100d: xbegin 40101a
          ff c9                        # 401013: dec ecx
          0f 01 d5                     # 401015: xend
          75 f9                        # 401018: jnz 401013
          0f 05                        # 40101a: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      0e                           # tnt TT
      99 20                        # mode.tsx outside
      3d 15 10                     # fup 401015
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x40100d
      insn ip=0x401013
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401013
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x401013
      mode.tsx intx=0
      insn ip=0x401015
      insn ip=0x401018
      insn ip=0x40101a
      disabled to=0xffffffff81000040

  - id: tsx/psb-inside
    about: The MODE.TSX in a PSB+ is status and owns nothing.
    rules: [FUP-13, PSB-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      04                           # tnt N
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 21                        # mode.tsx inside
      7d 0b 10 40 00 00 00         # fup 40100b
      02 23                        # psbend
      99 20                        # mode.tsx outside
      3d 0c 10                     # fup 40100c
      2d 11 10                     # tip 401011
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.exec bits=64
      mode.tsx intx=1
      insn ip=0x40100b
      mode.tsx intx=0
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/start-inside
    about: Decoding starts inside a transaction, which then aborts.
    rules: [PSB-4, FUP-5]
    level: required
    needs: [flow, tsx]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 21                        # mode.tsx inside
      99 01                        # mode.exec 64-bit
      7d 07 10 40 00 00 00         # fup 401007
      02 23                        # psbend
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      2d 13 10                     # tip 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      mode.tsx intx=1
      mode.exec bits=64
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      async ip=0x40100b to=0x401013 abort=1
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled

  - id: tsx/psb-then-interrupt
    about: A MODE.TSX that ends a PSB+ does not own the FUP after it.
    rules: [FUP-13, FUP-3]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x512fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
      - at: "0x512000"
        bytes: |
          01 d8                        # 512000: add eax, ebx
          48 cf                        # 512002: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      99 20                        # mode.tsx outside
      02 23                        # psbend
      3d 01 10                     # fup 401001
      4d 00 20 51 00               # tip 512000
      4d 01 10 40 00               # tip 401001
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      async ip=0x401001 to=0x512000 abort=0
      insn ip=0x512000
      insn ip=0x512002
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      disabled to=0xffffffff81000040

  - id: tsx/begun-while-disabled
    about: Outside the filter range MODE.TSX has no FUP. It gives the state at the TIP.PGE.
    rules: [TSX-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx inside
      31 02 10                     # tip.pge 401002
      99 20                        # mode.tsx outside
      3d 04 10                     # fup 401004
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      disabled to=0x403000
      mode.tsx intx=1
      enabled ip=0x401002
      insn ip=0x401002
      mode.tsx intx=0
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: tsx/last-one-counts
    about: Of several MODE.TSX while disabled, the last gives the state.
    rules: [TSX-2]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx inside
      99 20                        # mode.tsx outside
      99 21                        # mode.tsx inside
      99 22                        # mode.tsx aborted
      31 07 10                     # tip.pge 401007
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      disabled to=0x403000
      mode.tsx intx=1
      mode.tsx intx=0
      mode.tsx intx=1
      mode.tsx intx=0
      enabled ip=0x401007
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: tsx/disabled-then-interrupt
    about: A MODE.TSX sent while disabled does not own the first FUP after the TIP.PGE.
    rules: [TSX-2, FUP-3]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
          48 cf                        # 40100a: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx inside
      99 20                        # mode.tsx outside
      31 07 10                     # tip.pge 401007
      3d 08 10                     # fup 401008
      2d 0a 10                     # tip 40100a
      2d 08 10                     # tip 401008
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      disabled to=0x403000
      mode.tsx intx=1
      mode.tsx intx=0
      enabled ip=0x401007
      insn ip=0x401007
      async ip=0x401008 to=0x40100a abort=0
      insn ip=0x40100a
      insn ip=0x401008
      disabled

  - id: tsx/pad-before-fup
    about: PADs lie between each MODE.TSX and its FUP.
    rules: [FUP-17, FUP-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      00 * 3                       # pad
      3d 01 10                     # fup 401001
      04                           # tnt N
      99 22                        # mode.tsx aborted
      00 * 9                       # pad
      3d 0b 10                     # fup 40100b
      00                           # pad
      2d 13 10                     # tip 401013
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      async ip=0x40100b to=0x401013 abort=1
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/timing-in-abort
    about: MTC and CYC lie before an abort and between its FUP and TIP.
    rules: [FUP-17, FUP-5]
    level: required
    needs: [flow, timing, tsx]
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
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      6b                           # cyc 13
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      04                           # tnt N
      59 25                        # mtc 25
      6b                           # cyc 13
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      59 26                        # mtc 26
      6b                           # cyc 13
      2d 13 10                     # tip 401013
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      async ip=0x40100b to=0x401013 abort=1
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled

  - id: tsx/mtc-before-fup
    about: An MTC lies between a MODE.TSX and its FUP. The SDM does not settle whether it can.
    rules: [FUP-21, DIS-15]
    level: unspecified
    needs: [flow, timing, tsx]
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
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      19 e9 70 00 00 20 00 00      # tsc 20000070e9
      02 73 21 01 00 05 00         # tma 121, fast counter 5
      02 03 1e 00                  # cbr 30
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      59 25                        # mtc 25
      3d 01 10                     # fup 401001
      06                           # tnt T
      99 20                        # mode.tsx outside
      3d 0c 10                     # fup 40100c
      2d 11 10                     # tip 401011
      01                           # tip.pgd, no address
    flow: |
      cbr ratio=30
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      mode.tsx intx=0
      insn ip=0x40100c
      insn ip=0x40100f
      insn ip=0x401011
      disabled

  - id: tsx/fup-missing
    about: A MODE.TSX while enabled is followed by a TNT, not a FUP.
    rules: [FUP-4]
    level: required
    needs: [flow, tsx, recovery]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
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
      99 21                        # mode.tsx inside
      06                           # tnt T
      2d 11 10                     # tip 401011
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
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: tsx/abort-tip-missing
    about: The FUP of an abort is followed by a TNT.
    rules: [FUP-5]
    level: required
    needs: [flow, tsx, recovery]
    origin: rule
    config:
      filter: ["0x401000-0x409fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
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
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      04                           # tnt N
      99 22                        # mode.tsx aborted
      3d 0b 10                     # fup 40100b
      06                           # tnt T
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
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      gap
      mode.exec bits=64
      enabled ip=0x409005
      insn ip=0x409005
      insn ip=0x409007
      insn ip=0x40900a
      disabled

  - id: tsx/overflow-inside
    about: An overflow swallows the commit. The FUP after it belongs to the OVF.
    rules: [OVF-6, FUP-12]
    level: required
    needs: [flow, tsx, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      06                           # tnt T
      02 f3                        # ovf
      7d 13 10 40 00 00 00         # fup 401013
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      maybe ip=0x40100c
      maybe ip=0x40100f
      ovf
      insn ip=0x401013
      insn ip=0x401016
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/overflow-before-fup
    about: An overflow comes between an abort and its FUP. The next transfer is no abort.
    rules: [OVF-6, FUP-12]
    level: required
    needs: [flow, tsx, overflow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 0c 00 00 00            # 401001: xbegin 401013
          01 d8                        # 401007: add eax, ebx
          74 01                        # 401009: jz 40100c
          90                           # 40100b: nop
          0f 01 d5                     # 40100c: xend
          ff e0                        # 40100f: jmp rax
          0f 05                        # 401011: syscall
          83 f9 07                     # 401013: cmp ecx, 7
          75 f9                        # 401016: jnz 401011
          f4                           # 401018: hlt
          48 cf                        # 401019: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      06                           # tnt T
      99 22                        # mode.tsx aborted
      02 f3                        # ovf
      7d 13 10 40 00 00 00         # fup 401013
      3d 16 10                     # fup 401016
      2d 19 10                     # tip 401019
      2d 11 10                     # tip 401011
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      insn ip=0x401009
      maybe ip=0x40100c
      maybe ip=0x40100f
      ovf
      insn ip=0x401013
      async ip=0x401016 to=0x401019 abort=0
      insn ip=0x401019
      insn ip=0x401011
      disabled to=0xffffffff81000040

  - id: tsx/state-in-psb-while-disabled
    about: A PSB+ outside the filter range restates that a transaction is open.
    rules: [TSX-2, PSB-4]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          ff e0                        # 401000: jmp rax
          01 d8                        # 401002: add eax, ebx
          0f 01 d5                     # 401004: xend
          90                           # 401007: nop
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      21 00 30                     # tip.pgd 403000
      99 21                        # mode.tsx inside
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 21                        # mode.tsx inside
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 02 10 40 00 00 00         # tip.pge 401002
      99 20                        # mode.tsx outside
      3d 04 10                     # fup 401004
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      disabled to=0x403000
      mode.tsx intx=1
      mode.tsx intx=1
      mode.exec bits=64
      enabled ip=0x401002
      insn ip=0x401002
      mode.tsx intx=0
      insn ip=0x401004
      insn ip=0x401007
      insn ip=0x401008
      disabled

  - id: tsx/leaves-the-range-inside
    about: A transaction stays open over a spell outside the filter range.
    rules: [TSX-2, EN-7]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 07 00 00 00            # 401001: xbegin 40100e
          ff d0                        # 401007: call rax
          01 d8                        # 401009: add eax, ebx
          0f 01 d5                     # 40100b: xend
          0f 05                        # 40100e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      21 00 30                     # tip.pgd 403000
      31 09 10                     # tip.pge 401009
      99 20                        # mode.tsx outside
      3d 0b 10                     # fup 40100b
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      disabled to=0x403000
      enabled ip=0x401009
      insn ip=0x401009
      mode.tsx intx=0
      insn ip=0x40100b
      insn ip=0x40100e
      disabled

  - id: tsx/abort-disables-then-resumes
    about: After an abort that a TIP.PGD ends, the next interrupt is no abort.
    rules: [FUP-5, EN-6]
    level: required
    needs: [flow, tsx]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          c7 f8 f9 1f 00 00            # 401001: xbegin 403000
          01 d8                        # 401007: add eax, ebx
          8b 00                        # 401009: mov eax, [rax]
          90                           # 40100b: nop
          0f 05                        # 40100c: syscall
          48 cf                        # 40100e: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      99 20                        # mode.tsx outside
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      99 21                        # mode.tsx inside
      3d 01 10                     # fup 401001
      99 22                        # mode.tsx aborted
      3d 09 10                     # fup 401009
      21 00 30                     # tip.pgd 403000
      31 0b 10                     # tip.pge 40100b
      3d 0c 10                     # fup 40100c
      2d 0e 10                     # tip 40100e
      2d 0c 10                     # tip 40100c
      01                           # tip.pgd, no address
    flow: |
      mode.exec bits=64
      mode.tsx intx=0
      insn ip=0x401000
      mode.tsx intx=1
      insn ip=0x401001
      insn ip=0x401007
      mode.tsx intx=0
      disabled ip=0x401009 to=0x403000
      enabled ip=0x40100b
      insn ip=0x40100b
      async ip=0x40100c to=0x40100e abort=0
      insn ip=0x40100e
      insn ip=0x40100c
      disabled
