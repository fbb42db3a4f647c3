format: 1
topic: flow
vectors:
  - id: image/split-instruction
    about: An instruction starts in one section and ends in the next.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          a1 11 22 33                  # 401001: mov eax, [665544332211], first part
      - at: "0x401005"
        bytes: |
          44 55 66 00 00               # 401005: the rest of it
          74 01                        # 40100a: jz 40100d
          f4                           # 40100c: hlt
          0f 05                        # 40100d: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x40100a
      insn ip=0x40100d
      disabled to=0xffffffff81000040

  - id: image/split-branch-1
    about: A near conditional branch is split between two sections after byte 1. It runs twice.
    rules: [CFG-1, INS-19]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f                           # 401001: jnz near 401000, first part
      - at: "0x401002"
        bytes: |
          85 f9 ff ff ff               # 401002: the rest of it
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0c                           # tnt TN
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401007
      disabled to=0xffffffff81000040

  - id: image/split-branch-2
    about: A near conditional branch is split between two sections after byte 2. It runs twice.
    rules: [CFG-1, INS-19]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 85                        # 401001: jnz near 401000, first part
      - at: "0x401003"
        bytes: |
          f9 ff ff ff                  # 401003: the rest of it
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      0c                           # tnt TN
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401007
      disabled

  - id: image/split-branch-5
    about: A near conditional branch is split between two sections after byte 5. It runs twice.
    rules: [CFG-1, INS-19]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          0f 85 f9 ff ff               # 401001: jnz near 401000, first part
      - at: "0x401006"
        bytes: |
          ff                           # 401006: the rest of it
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0c                           # tnt TN
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401007
      disabled to=0xffffffff81000040

  - id: image/split-longest
    about: A 15-byte instruction has only its last byte in the next section.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          2e 67 f0 48 81 84 80 11 22 33 44 55 66 77  # 401001: lock add [eax+eax*4+44332211], 8776655, first part
      - at: "0x40100f"
        bytes: |
          08                           # 40100f: the rest of it
          74 01                        # 401010: jz 401013
          f4                           # 401012: hlt
          0f 05                        # 401013: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401010
      insn ip=0x401013
      disabled to=0xffffffff81000040

  - id: image/split-at-page
    about: A call that straddles a page and a section boundary returns to the right address.
    rules: [CFG-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401ffd"
        bytes: |
          90                           # 401ffd: nop
          e8 02                        # 401ffe: call 402005, first part
      - at: "0x402000"
        bytes: |
          00 00 00                     # 402000: the rest of it
          0f 05                        # 402003: syscall
          c3                           # 402005: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d fd 1f 40 00 00 00         # fup 401ffd
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401ffd
      insn ip=0x401ffe
      insn ip=0x402005
      insn ip=0x402003
      disabled

  - id: image/across-a-page
    about: An instruction straddles a page boundary within one section.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x402fff"]
    image:
      - at: "0x401ffb"
        bytes: |
          90                           # 401ffb: nop
          a1 11 22 33 44 55 66 00 00   # 401ffc: mov eax, [665544332211]
          74 f4                        # 402005: jz 401ffb
          0f 05                        # 402007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 fb 1f 40 00 00 00         # tip.pge 401ffb
      0c                           # tnt TN
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401ffb
      insn ip=0x401ffb
      insn ip=0x401ffc
      insn ip=0x402005
      insn ip=0x401ffb
      insn ip=0x401ffc
      insn ip=0x402005
      insn ip=0x402007
      disabled to=0xffffffff81000040

  - id: image/adjacent-sections
    about: Straight code runs on from one section into the next, twice.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
      - at: "0x401003"
        bytes: |
          90                           # 401003: nop
      - at: "0x401004"
        bytes: |
          ff c9                        # 401004: dec ecx
          75 f8                        # 401006: jnz 401000
          0f 05                        # 401008: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0c                           # tnt TN
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401004
      insn ip=0x401006
      insn ip=0x401008
      disabled to=0xffffffff81000040

  - id: image/branch-ends-section
    about: Each section ends with the last byte of a branch, and nothing is mapped after it.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x406fff"]
    image:
      - at: "0x401ffe"
        bytes: |
          ff e0                        # 401ffe: jmp rax
      - at: "0x403fff"
        bytes: |
          c3                           # 403fff: ret
      - at: "0x405ffe"
        bytes: |
          0f 05                        # 405ffe: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 fe 1f 40 00 00 00         # tip.pge 401ffe
      2d ff 3f                     # tip 403fff
      2d fe 5f                     # tip 405ffe
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401ffe
      insn ip=0x401ffe
      insn ip=0x403fff
      insn ip=0x405ffe
      disabled to=0xffffffff81000040

  - id: image/same-offset
    about: Sections whose addresses differ only in high bits hold different code. Each runs twice.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
      - at: "0x411000"
        bytes: |
          01 d8                        # 411000: add eax, ebx
          90                           # 411002: nop
          ff e0                        # 411003: jmp rax
      - at: "0x100401000"
        bytes: |
          83 f9 07                     # 100401000: cmp ecx, 7
          ff e0                        # 100401003: jmp rax
          0f 05                        # 100401005: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      4d 00 10 41 00               # tip 411000
      6d 00 10 40 00 01 00         # tip 100401000
      6d 00 10 40 00 00 00         # tip 401000
      6d 00 10 40 00 01 00         # tip 100401000
      6d 00 10 41 00 00 00         # tip 411000
      6d 05 10 40 00 01 00         # tip 100401005
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x411000
      insn ip=0x411002
      insn ip=0x411003
      insn ip=0x100401000
      insn ip=0x100401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x100401000
      insn ip=0x100401003
      insn ip=0x411000
      insn ip=0x411002
      insn ip=0x411003
      insn ip=0x100401005
      disabled

  - id: image/sections-in-any-order
    about: Sections need not be given in order of address.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x403fff"]
    image:
      - at: "0x403000"
        bytes: |
          0f 05                        # 403000: syscall
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          e9 fa 0f 00 00               # 401001: jmp near 402000
      - at: "0x402000"
        bytes: |
          0f 84 fa 0f 00 00            # 402000: jz near 403000
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x402000
      insn ip=0x403000
      disabled to=0xffffffff81000040

  - id: image/long-straight-code
    about: 70,000 instructions with no branch, more than a 16-bit count holds.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x412fff"]
    image:
      - at: "0x401000"
        bytes: |
          90 * 70000                   # 401000: nop
          74 01                        # 412170: jz 412173
          f4                           # 412172: hlt
          0f 05                        # 412173: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 70000 + 1
      insn ip=0x412170
      insn ip=0x412173
      disabled to=0xffffffff81000040

  - id: image/long-straight-code-twice
    about: A long run is walked twice, so that a cached count or distance is used.
    rules: [INS-1, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x411fff"]
    image:
      - at: "0x401000"
        bytes: |
          83 f9 07 * 23000             # 401000: cmp ecx, 7
          0f 85 72 f2 fe ff            # 411d88: jnz near 401000
          0f 05                        # 411d8e: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      0c                           # tnt TN
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 23000 + 3
      insn ip=0x411d88
      insn ip=0x401000 * 23000 + 3
      insn ip=0x411d88
      insn ip=0x411d8e
      disabled to=0xffffffff81000040

  - id: image/long-straight-code-interrupted
    about: On its second visit a run of 600 instructions is interrupted in the middle.
    rules: [FUP-2, INS-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          01 d8 * 300                  # 401000: add eax, ebx
          01 d8 * 300                  # 401258: add eax, ebx
          0f 85 4a fb ff ff            # 4014b0: jnz near 401000
          0f 05                        # 4014b6: syscall
          48 cf                        # 4014b8: iretq
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      06                           # tnt T
      3d 58 12                     # fup 401258
      2d b8 14                     # tip 4014b8
      2d 58 12                     # tip 401258
      04                           # tnt N
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000 * 300 + 2
      insn ip=0x401258 * 300 + 2
      insn ip=0x4014b0
      insn ip=0x401000 * 300 + 2
      async ip=0x401258 to=0x4014b8
      insn ip=0x4014b8
      insn ip=0x401258 * 300 + 2
      insn ip=0x4014b0
      insn ip=0x4014b6
      disabled to=0xffffffff81000040

  - id: image/entered-in-the-middle
    about: A run of code is entered at its start, its middle and its last instruction.
    rules: [CFG-1, INS-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          01 d8                        # 401001: add eax, ebx
          83 f9 07                     # 401003: cmp ecx, 7
          90                           # 401006: nop
          ff e0                        # 401007: jmp rax
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 03 10 40 00 00 00         # tip.pge 401003
      2d 00 10                     # tip 401000
      2d 07 10                     # tip 401007
      2d 03 10                     # tip 401003
      2d 00 10                     # tip 401000
      2d 09 10                     # tip 401009
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401003
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401007
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401006
      insn ip=0x401007
      insn ip=0x401009
      disabled to=0xffffffff81000040

  - id: image/one-branch-many-targets
    about: The target of an indirect branch comes from the trace on every visit.
    rules: [INS-5, CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          ff e0                        # 401001: jmp rax
          eb fb                        # 401003: jmp 401000
          01 d8                        # 401005: add eax, ebx
          eb f7                        # 401007: jmp 401000
          0f 05                        # 401009: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      02 23                        # psbend
      99 01                        # mode.exec 64-bit
      71 00 10 40 00 00 00         # tip.pge 401000
      2d 03 10                     # tip 401003
      2d 05 10                     # tip 401005
      2d 03 10                     # tip 401003
      2d 09 10                     # tip 401009
      61 40 00 00 81 ff ff         # tip.pgd ffffffff81000040
    flow: |
      mode.exec bits=64
      enabled ip=0x401000
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401005
      insn ip=0x401007
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401003
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401009
      disabled to=0xffffffff81000040

  - id: image/reused-address-a
    about: >-
      With image/reused-address-b: the same trace with other code. Nothing may be remembered between
      cases.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          90                           # 401000: nop
          90                           # 401001: nop
          90                           # 401002: nop
          74 01                        # 401003: jz 401006
          90                           # 401005: nop
          0f 05                        # 401006: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401001
      insn ip=0x401002
      insn ip=0x401003
      insn ip=0x401006
      disabled

  - id: image/reused-address-b
    about: >-
      With image/reused-address-a: the same trace with other code. Nothing may be remembered between
      cases.
    rules: [CFG-1]
    level: required
    needs: [flow]
    origin: rule
    config:
      filter: ["0x401000-0x401fff"]
    image:
      - at: "0x401000"
        bytes: |
          83 f9 07                     # 401000: cmp ecx, 7
          74 02                        # 401003: jz 401007
          90                           # 401005: nop
          90                           # 401006: nop
          0f 05                        # 401007: syscall
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401003
      insn ip=0x401007
      disabled

  - id: image/flat-32-bit-high
    about: >-
      With a CS base of zero, 32-bit code above 2 GiB has addresses that are not sign-extended.
    rules: [CFG-4, INS-19]
    level: required
    needs: [flow, code32]
    origin: rule
    image:
      - at: "0xc0001000"
        bits: 32
        bytes: |
          e8 05 00 00 00               # c0001000: call c000100a
          74 01                        # c0001005: jz c0001008
          f4                           # c0001007: hlt
          0f 34                        # c0001008: sysenter
          a1 11 22 33 44               # c000100a: mov eax, [44332211]
          c3                           # c000100f: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 02                        # mode.exec 32-bit
      5d 00 10 00 c0               # fup c0001000
      02 23                        # psbend
      2d 05 10                     # tip c0001005
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0xc0001000
      insn ip=0xc000100a
      insn ip=0xc000100f
      insn ip=0xc0001005
      insn ip=0xc0001008
      disabled

  - id: image/no-configuration
    about: With no CPU and no ranges given, one trace mixes returns with and without compression.
    rules: [CFG-2, CFG-5, RET-1]
    level: required
    needs: [flow, ret-compression]
    origin: rule
    image:
      - at: "0x401000"
        bytes: |
          e8 0c 00 00 00               # 401000: call 401011
          e8 07 00 00 00               # 401005: call 401011
          e8 02 00 00 00               # 40100a: call 401011
          0f 05                        # 40100f: syscall
          c3                           # 401011: ret
    trace: |
      02 82 02 82 02 82 02 82 02 82 02 82 02 82 02 82  # psb
      99 01                        # mode.exec 64-bit
      7d 00 10 40 00 00 00         # fup 401000
      02 23                        # psbend
      06                           # tnt T
      2d 0a 10                     # tip 40100a
      06                           # tnt T
      01                           # tip.pgd, no address
    flow: |
      insn ip=0x401000
      insn ip=0x401011
      insn ip=0x401005
      insn ip=0x401011
      insn ip=0x40100a
      insn ip=0x401011
      insn ip=0x40100f
      disabled
